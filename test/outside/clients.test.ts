// The unit tests run these exchanges in their own process. Here they go through the pipes of the built command.
import { test } from 'vitest';
import { runExchange } from '../protocol/exchanges.js';
import { readCases } from '../support/cases.js';
import { spawnEngine } from '../support/conversation.js';

const cases = readCases(new URL('../protocol/clients.txt', import.meta.url));

test.for(cases)('$title', ({ steps }) => runExchange(spawnEngine(), steps));
