import type { Phrasebook } from '../translator.js';

export const LABELS: Phrasebook = [];
