// Errors and warnings in game records.
import type { Phrasebook } from '../translator.js';

export const RECORD_ERRORS: Phrasebook = [];
