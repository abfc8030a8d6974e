// Errors in command lines, names, files and saved games.
import type { Phrasebook } from '../translator.js';

export const GENERAL_ERRORS: Phrasebook = [];
