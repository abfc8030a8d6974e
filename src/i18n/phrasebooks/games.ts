// What each built-in game is.
import type { Phrasebook } from '../translator.js';

export const GAME_SUMMARIES: Phrasebook = [];
