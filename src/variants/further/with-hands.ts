import type { FurtherGames } from './entry.js';

/** Chess, xiangqi and janggi with pieces in hand. */
export const WITH_HANDS: FurtherGames = {
  crazyhouse: {
    name: ['Crazyhouse', '瘋狂屋', '疯狂屋'],
    summary: [
      'Chess in which a captured piece may be dropped by its captor.',
      '吃掉的棋子可以再打入棋盤的西洋棋。',
      '吃掉的棋子可以再打入棋盘的国际象棋。',
    ],
    parent: 'chess',
    keys: 'pieceDrops = true | capturesToHand = true | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1',
  },
  loop: {
    name: ['Loop chess', '循環西洋棋', '循环国际象棋'],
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
      '兵可以打入己方底线的循环国际象棋。',
    ],
    parent: 'loop',
    keys: 'firstRankPawnDrops = true',
  },
  capahouse: {
    name: ['Capahouse', '卡帕布蘭卡瘋狂屋', '卡帕布兰卡疯狂屋'],
    summary: [
      'Capablanca chess with the drops of crazyhouse.',
      '可以打入棋子的卡帕布蘭卡西洋棋。',
      '可以打入棋子的卡帕布兰卡国际象棋。',
    ],
    parent: 'capablanca',
    keys: `pieceDrops = true | capturesToHand = true
      startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1`,
  },
  pocketknight: {
    name: ['Pocket knight chess', '口袋馬西洋棋', '口袋马国际象棋'],
    summary: [
      'Chess in which each side has a third knight in hand.',
      '每方手中多一個馬的西洋棋。',
      '每方手中多一个马的国际象棋。',
    ],
    parent: 'chess',
    keys: 'pieceDrops = true | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1',
  },
  dragon: {
    name: ['Dragon chess', '飛龍西洋棋', '飞龙国际象棋'],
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
    name: ['Placement chess', '自由佈陣西洋棋', '自由布阵国际象棋'],
    summary: [
      'Chess that begins with the sides placing the pieces of their first ranks, one at a time.',
      '雙方先輪流擺放底線棋子的西洋棋。',
      '双方先轮流摆放底线棋子的国际象棋。',
    ],
    parent: 'chess',
    keys: `pieceDrops = true | mustDrop = true | dropRegionWhite = *1 | dropRegionBlack = *8 | dropOppositeColoredBishop = true
      castlingDroppedPiece = true | startFen = 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1`,
  },
  synochess: {
    name: ['Synochess', '中西合璧象棋'],
    summary: [
      "Chess's army against one after xiangqi's, which has two soldiers in hand. A king also wins by reaching the last rank.",
      '西洋棋的軍隊對仿照象棋的軍隊，後者手中有兩個卒。王到達底線也算勝。',
      '国际象棋的军队对仿照象棋的军队，后者手中有两个卒。王到达底线也算胜。',
    ],
    parent: 'chess',
    pieces: { E: ['elephant', '相'], A: ['advisor', '士'], C: ['cannon', '包'] },
    keys: `horse = h | soldier = s | janggiCannon = c | fersAlfil = e | commoner = a | flyingGeneral = true
      pieceDrops = true | dropRegionBlack = *5 | flagPiece = k | flagRegionWhite = *8 | flagRegionBlack = *1
      perpetualCheckIllegal = true | stalemateValue = loss
      startFen = rneakenr/8/1c4c1/1ss2ss1/8/8/PPPPPPPP/RNBQKBNR[ss] w KQ - 0 1`,
  },
  xiangqihouse: {
    name: ['Xiangqihouse', '打入象棋'],
    summary: [
      'Xiangqi in which a captured piece may be dropped in its new half, but not to give check.',
      '吃掉的棋子可以打入己方半場的象棋，但打入時不能將軍。',
      '吃掉的棋子可以打入己方半场的象棋，但打入时不能将军。',
    ],
    parent: 'xiangqi',
    keys: `pieceDrops = true | capturesToHand = true | dropChecks = false
      dropRegionWhite = *1 *2 *3 *4 *5 | dropRegionBlack = *6 *7 *8 *9 *10
      mobilityRegionWhiteFers = d1 d3 e2 f1 f3 | mobilityRegionBlackFers = d10 d8 e9 f10 f8
      mobilityRegionWhiteElephant = a3 c1 c5 e3 g1 g5 i3 | mobilityRegionBlackElephant = a8 c10 c6 e8 g10 g6 i8
      mobilityRegionWhiteSoldier = *6 *7 *8 *9 *10 a4 c4 e4 g4 i4 a5 c5 e5 g5 i5
      mobilityRegionBlackSoldier = *5 *4 *3 *2 *1 a7 c7 e7 g7 i7 a6 c6 e6 g6 i6`,
  },
  janggihouse: {
    name: ['Janggihouse', '打入朝鮮象棋', '打入朝鲜象棋'],
    summary: [
      'Janggi in which a captured piece may be dropped by its captor.',
      '吃掉的棋子可以再打入棋盤的朝鮮象棋。',
      '吃掉的棋子可以再打入棋盘的朝鲜象棋。',
    ],
    parent: 'janggi',
    keys: 'pieceDrops = true | capturesToHand = true',
  },
};
