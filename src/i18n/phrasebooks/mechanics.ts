// What the mechanics say on a rule page.
import type { Phrasebook } from '../translator.js';

export const MECHANIC_SUMMARIES: Phrasebook = [];
