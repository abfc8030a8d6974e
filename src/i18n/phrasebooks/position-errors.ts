// Errors in positions and moves.
import type { Phrasebook } from '../translator.js';

export const POSITION_ERRORS: Phrasebook = [];
