// The sentences of rule pages and of the list of games.
import type { Phrasebook } from '../translator.js';

export const RULE_PAGE: Phrasebook = [];
