// The caption of a picture, and the errors of its options.
import type { Catalogue } from './translate.js';

export const CAPTION = {
  toMove: ['{seat} to move', '輪到{seat}', '轮到{seat}'],
  owns: ['{seat} owns {armies}', '{seat}執{armies}', '{seat}执{armies}'],
} as const satisfies Catalogue;

export const PICTURE = {
  badArrow: [
    '{text} is no arrow in {game}: give two cells as in h3e3, or one for a ring, with R, B or Y first for a colour',
    '{text} 不是 {game} 的箭頭：請寫兩個位置，如 h3e3，或寫一個位置來畫圈；前面加 R、B 或 Y 可以改顏色',
    '{text} 不是 {game} 的箭头：请写两个位置，如 h3e3，或写一个位置来画圈；前面加 R、B 或 Y 可以改颜色',
  ],
  needsPicture: [
    '--{option} is for a picture: name the output .svg, or use --to svg',
    '--{option} 只用於圖片：請把輸出命名為 .svg，或使用 --to svg',
    '--{option} 只用于图片：请把输出命名为 .svg，或使用 --to svg',
  ],
} as const satisfies Catalogue;
