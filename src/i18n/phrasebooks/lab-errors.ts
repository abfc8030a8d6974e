// Errors in perft runs, matches, training and weights.
import type { Phrasebook } from '../translator.js';

export const LAB_ERRORS: Phrasebook = [];
