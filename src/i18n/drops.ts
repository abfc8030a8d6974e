import type { Catalogue } from './translate.js';

/** Why a drop from the hand is illegal. */
export const DROPS = {
  notHeld: [
    'that piece is not in hand, which holds: {held}',
    '手中沒有這個棋子，只有：{held}',
    '手中没有这个棋子，只有：{held}',
  ],
  outside: ['the {name} may not be dropped on {at}', '{name}不能打入{at}'],
  doubled: [
    'no further {name} may be dropped on the file of {pieces}',
    '這一路已有{pieces}，不能再打入{name}',
    '这一路已有{pieces}，不能再打入{name}',
  ],
  checks: ['a drop may not give check', '打入的棋子不能將軍', '打入的棋子不能将军'],
} as const satisfies Catalogue;
