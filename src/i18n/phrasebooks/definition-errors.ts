// Errors in ini files, and in any game's definition.
import type { Phrasebook } from '../translator.js';

export const DEFINITION_ERRORS: Phrasebook = [];
