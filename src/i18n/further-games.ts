import type { Catalogue } from './translate.js';

export const FURTHER = {
  menu: ['More, by name:', '其他棋種（輸入名稱）：', '其他棋种（输入名称）：'],
  count: [
    '{count} more go by name, such as shogi and makruk: bianqi variants lists them.',
    '另有 {count} 種棋可以輸入名稱，如將棋、泰國象棋；完整列表見 bianqi variants。',
    '另有 {count} 种棋可以输入名称，如将棋、泰国象棋；完整列表见 bianqi variants。',
  ],
  list: [
    'Further games, under their Fairy-Stockfish names:',
    '其他棋種（沿用 Fairy-Stockfish 的名稱）：',
    '其他棋种（沿用 Fairy-Stockfish 的名称）：',
  ],
  zones: ['Zones', '地形'],
} as const satisfies Catalogue;
