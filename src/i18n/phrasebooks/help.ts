// The commands' help.
import type { Phrasebook } from '../translator.js';

export const HELP_TEXTS: Phrasebook = [];
