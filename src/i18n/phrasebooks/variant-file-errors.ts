// Errors in variant files.
import type { Phrasebook } from '../translator.js';

export const VARIANT_FILE_ERRORS: Phrasebook = [];
