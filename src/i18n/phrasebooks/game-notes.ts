// Where the built-in games' rules come from.
import type { Phrasebook } from '../translator.js';

export const GAME_NOTES: Phrasebook = [];
