// What the house rules do, and our rulings on them.
import type { Phrasebook } from '../translator.js';

export const HOUSE_RULE_TEXTS: Phrasebook = [];
