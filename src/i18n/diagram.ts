// The caption of a picture.
import type { Catalogue } from './translate.js';

export const CAPTION = {
  toMove: ['{seat} to move', '輪到{seat}', '轮到{seat}'],
  owns: ['{seat} owns {armies}', '{seat}執{armies}', '{seat}执{armies}'],
} as const satisfies Catalogue;
