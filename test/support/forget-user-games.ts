// Test files share their modules, so the games that one has loaded must not reach the next.
import { afterAll } from 'vitest';
import { setUserFiles } from '../../src/variants/registry.js';

afterAll(() => setUserFiles([]));
