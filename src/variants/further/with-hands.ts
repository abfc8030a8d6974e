import type { FurtherGames } from './entry.js';

/** Chess with pieces in hand. */
export const WITH_HANDS: FurtherGames = {
  crazyhouse: {
    name: ['Crazyhouse', '瘋狂屋', '疯狂屋'],
    summary: [
      'Chess in which a captured piece may be dropped by its captor.',
      '吃掉的棋子可以再打入棋盤的西洋棋。',
      '吃掉的棋子可以再打入棋盘的西洋棋。',
    ],
    parent: 'chess',
    keys: 'pieceDrops = true | capturesToHand = true | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1',
  },
  loop: {
    name: ['Loop chess', '循環西洋棋', '循环西洋棋'],
    summary: [
      'Crazyhouse in which a promoted pawn stays promoted when it is captured.',
      '升變的兵被吃後不還原的瘋狂屋。',
      '升变的兵被吃后不还原的疯狂屋。',
    ],
    parent: 'crazyhouse',
    keys: 'dropLoop = true',
  },
  chessgi: {
    name: ['Chessgi', '西洋將棋', '西洋将棋'],
    summary: [
      'Loop chess in which a pawn may be dropped on the first rank.',
      '兵可以打入己方底線的循環西洋棋。',
      '兵可以打入己方底线的循环西洋棋。',
    ],
    parent: 'loop',
    keys: 'firstRankPawnDrops = true',
  },
  capahouse: {
    name: ['Capahouse', '卡帕布蘭卡瘋狂屋', '卡帕布兰卡疯狂屋'],
    summary: [
      'Capablanca chess with the drops of crazyhouse.',
      '可以打入棋子的卡帕布蘭卡西洋棋。',
      '可以打入棋子的卡帕布兰卡西洋棋。',
    ],
    parent: 'capablanca',
    keys: `pieceDrops = true | capturesToHand = true
      startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1`,
  },
  pocketknight: {
    name: ['Pocket knight chess', '口袋馬西洋棋', '口袋马西洋棋'],
    summary: [
      'Chess in which each side has a third knight in hand.',
      '每方手中多一個馬的西洋棋。',
      '每方手中多一个马的西洋棋。',
    ],
    parent: 'chess',
    keys: 'pieceDrops = true | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1',
  },
  dragon: {
    name: ['Dragon chess', '飛龍西洋棋', '飞龙西洋棋'],
    summary: [
      'Chess in which each side may drop an archbishop (bishop and knight) on its first rank.',
      '每方可以在己方底線打入一個象馬合一的棋子。',
      '每方可以在己方底线打入一个象马合一的棋子。',
    ],
    parent: 'chess',
    keys: `archbishop = d | promotionPieceTypes = dqrbn | pieceDrops = true | dropRegionWhite = *1 | dropRegionBlack = *8
      startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Dd] w KQkq - 0 1`,
  },
  placement: {
    name: ['Placement chess', '自由佈陣西洋棋', '自由布阵西洋棋'],
    summary: [
      'Chess that begins with the sides placing the pieces of their first ranks, one at a time.',
      '雙方先輪流擺放底線棋子的西洋棋。',
      '双方先轮流摆放底线棋子的西洋棋。',
    ],
    parent: 'chess',
    keys: `pieceDrops = true | mustDrop = true | dropRegionWhite = *1 | dropRegionBlack = *8 | dropOppositeColoredBishop = true
      castlingDroppedPiece = true | startFen = 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1`,
  },
};
