// The labels of zones, lines and limits on moves.
import type { Phrasebook } from '../translator.js';

export const LABELS: Phrasebook = [];
