import type { Phrasebook } from '../translator.js';

export const MECHANIC_SUMMARIES: Phrasebook = [];
