import type { Catalogue } from './translate.js';

export const FURTHER = {
  menu: ['More, by name:', '其他棋種（輸入名稱）：', '其他棋种（输入名称）：'],
  list: [
    'Further games, under their Fairy-Stockfish names:',
    '其他棋種（沿用 Fairy-Stockfish 的名稱）：',
    '其他棋种（沿用 Fairy-Stockfish 的名称）：',
  ],
  zones: ['Zones', '地形'],
} as const satisfies Catalogue;
