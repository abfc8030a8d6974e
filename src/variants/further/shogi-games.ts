import type { FurtherGames } from './entry.js';

/** The rules that the shogi games share. */
const COMMON = `pieceDrops = true | capturesToHand = true | doubleStep = false | castling = false | nMoveRule = 0
  immobilityIllegal = true | stalemateValue = loss | perpetualCheckIllegal = true`;

/** Shogi and its relatives. */
export const SHOGI_GAMES: FurtherGames = {
  minishogi: {
    name: ['Minishogi', '五五將棋', '五五将棋'],
    summary: [
      'Shogi on five files and five ranks. The first player loses by repetition.',
      '五路棋盤上的將棋，千日手時先手負。',
      '五路棋盘上的将棋，千日手时先手负。',
    ],
    aliases: ['mini'],
    keys: `${COMMON} | maxFile = 5 | maxRank = 5 | shogiPawn = p | silver = s | gold = g | bishop = b | rook = r | king = k | dragonHorse = h
      bers = d | promotionRegionWhite = *5 | promotionRegionBlack = *1 | promotedPieceType = p:g s:g b:h r:d
      dropNoDoubled = p | shogiPawnDropMateIllegal = true | nFoldRule = 4 | nFoldValue = loss | nFoldValueAbsolute = true
      startFen = rbsgk/4p/5/P4/KGSBR[] w - - 0 1`,
  },
  gorogoro: {
    name: ['Goro-goro shogi', '五六將棋', '五六将棋'],
    summary: [
      'Shogi on five files and six ranks, with only kings, golds, silvers and pawns.',
      '五路六段的將棋，只有王將、金將、銀將和步兵。',
      '五路六段的将棋，只有王将、金将、银将和步兵。',
    ],
    parent: 'minishogi',
    keys: `maxRank = 6 | promotionRank = 5 | nFoldValue = draw | nFoldValueAbsolute = false
      startFen = sgkgs/5/1ppp1/1PPP1/5/SGKGS[] w - - 0 1`,
  },
  judkins: {
    name: ['Judkins shogi', '六六將棋', '六六将棋'],
    summary: ['Shogi on six files and six ranks.', '六路棋盤上的將棋。', '六路棋盘上的将棋。'],
    parent: 'gorogoro',
    keys: 'maxFile = 6 | shogiKnight = n | promotedPieceType = n:g | startFen = rbnsgk/5p/6/6/P5/KGSNBR[] w - - 0 1',
  },
  shogi: {
    name: ['Shogi', '將棋', '将棋'],
    summary: [
      'Japanese chess, in which captured pieces return to the board on the other side.',
      '日本將棋，吃掉的棋子可以再打入棋盤。',
      '日本将棋，吃掉的棋子可以再打入棋盘。',
    ],
    parent: 'judkins',
    keys: `maxFile = 9 | maxRank = 9 | promotionRank = 7 | lance = l | promotedPieceType = l:g
      startFen = lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1`,
  },
  checkshogi: {
    name: ['Check shogi', '王手將棋', '王手将棋'],
    summary: ['Shogi in which the first check wins.', '先將軍者勝的將棋。', '先将军者胜的将棋。'],
    parent: 'shogi',
    keys: 'checkCounting = true',
  },
  euroshogi: {
    name: ['EuroShogi', '歐洲將棋', '欧洲将棋'],
    summary: [
      'Shogi on a chess board, with compulsory promotion and a knight that also steps sideways.',
      '八路棋盤上的將棋，必須升變，桂馬還可以橫走一步。',
      '八路棋盘上的将棋，必须升变，桂马还可以横走一步。',
    ],
    parent: 'gorogoro',
    pieces: { N: ['knight', '桂'] },
    keys: `maxFile = 8 | maxRank = 8 | promotionRank = 6 | customPiece1 = n:fNsW | promotedPieceType = n:g
      mandatoryPiecePromotion = true | startFen = 1nbgkgn1/1r4b1/pppppppp/8/8/PPPPPPPP/1B4R1/1NGKGBN1[] w - - 0 1`,
  },
  okisakishogi: {
    name: ['Okisaki shogi', '御妃將棋', '御妃将棋'],
    summary: [
      'Shogi on ten files and ten ranks, with a queen, chess knights and lances that also go back.',
      '十路棋盤上的將棋，有皇后和西洋棋的馬，香車可以後退。',
      '十路棋盘上的将棋，有皇后和国际象棋的马，香车可以后退。',
    ],
    parent: 'gorogoro',
    pieces: { L: ['lance', '香'], N: ['knight', '跳'], Q: ['queen', '妃'] },
    keys: `maxFile = 10 | maxRank = 10 | promotionRank = 8 | customPiece1 = l:vR | knight = n | queen = q | promotedPieceType = l:g n:g
      startFen = lnsgkqgsnl/1r6b1/pppppppppp/10/10/10/10/PPPPPPPPPP/1B6R1/LNSGQKGSNL[] w - - 0 1`,
  },
  dobutsu: {
    name: ['Dobutsu shogi', '動物將棋', '动物将棋'],
    summary: [
      'Shogi for children, on three files and four ranks. Capture the lion, or bring your own safely to the last rank.',
      '三路四段的兒童將棋。吃掉對方的獅子，或讓自己的獅子安全到達底線者勝。',
      '三路四段的儿童将棋。吃掉对方的狮子，或让自己的狮子安全到达底线者胜。',
    ],
    pieces: {
      L: ['lion', '獅', '狮'],
      G: ['giraffe', '鹿'],
      E: ['elephant', '象'],
      C: ['chick', '雛', '雏'],
      H: ['hen', '雞', '鸡'],
    },
    keys: `pieceDrops = true | capturesToHand = true | doubleStep = false | castling = false | maxFile = 3 | maxRank = 4
      commoner = l | wazir = g | fers = e | shogiPawn = c | gold = h | promotionRank = 4 | promotedPieceType = c:h
      mandatoryPiecePromotion = true | extinctionValue = loss | extinctionPieceTypes = l | stalemateValue = loss
      flagPiece = l | flagRegionWhite = *4 | flagRegionBlack = *1 | flagPieceSafe = true | nMoveRule = 0 | nFoldRule = 4
      startFen = gle/1c1/1C1/ELG[] w - - 0 1`,
  },
  kyotoshogi: {
    name: ['Kyoto shogi', '京都將棋', '京都将棋'],
    summary: [
      'Shogi on five files and five ranks, in which a piece turns over each time that it moves.',
      '五路棋盤上的將棋，棋子每走一步就翻面。',
      '五路棋盘上的将棋，棋子每走一步就翻面。',
    ],
    parent: 'gorogoro',
    keys: `maxRank = 5 | lance = l | shogiKnight = n | promotionRegion = * | mandatoryPiecePromotion = true | pieceDemotion = true
      dropPromoted = true | promotedPieceType = l:g s:b n:g p:r b:- r:- | immobilityIllegal = false
      shogiPawnDropMateIllegal = false | dropNoDoubled = - | startFen = p+nks+l/5/5/5/+LSK+NP[] w - - 0 1`,
  },
  micro: {
    name: ['Micro shogi', '五分摩訶將棋', '五分摩诃将棋'],
    summary: [
      'Shogi on four files and five ranks, in which a piece turns over each time that it captures.',
      '四路五段的將棋，棋子每吃一子就翻面。',
      '四路五段的将棋，棋子每吃一子就翻面。',
    ],
    parent: 'kyotoshogi',
    keys: `maxFile = 4 | piecePromotionOnCapture = true | promotedPieceType = l:s b:g r:g p:n s:- n:-
      startFen = kb+r+l/p3/4/3P/+L+RBK[] w - - 0 1`,
  },
  torishogi: {
    name: ['Tori shogi', '禽將棋', '禽将棋'],
    summary: [
      'Shogi on seven files and seven ranks, with pieces named after birds.',
      '七路棋盤上的將棋，棋子都以鳥命名。',
      '七路棋盘上的将棋，棋子都以鸟命名。',
    ],
    pieces: {
      K: ['phoenix', '鵬', '鹏'],
      S: ['swallow', '燕'],
      F: ['falcon', '鷹', '鹰'],
      C: ['crane', '鶴', '鹤'],
      L: ['left quail', '左'],
      R: ['right quail', '右'],
      P: ['pheasant', '雉'],
      G: ['goose', '雁'],
      E: ['eagle', '鵰', '雕'],
    },
    keys: `${COMMON} | maxFile = 7 | maxRank = 7 | shogiPawn = s | king = k | customPiece1 = f:FsfW | customPiece2 = c:FvW
      customPiece3 = l:fRrbBlbF | customPiece4 = r:fRlbBrbF | customPiece5 = p:bFfD | customPiece6 = g:fAbD
      customPiece7 = e:KbRfBbF2 | promotionRank = 6 | promotedPieceType = s:g f:e | mandatoryPiecePromotion = true
      dropNoDoubled = s | dropNoDoubledCount = 2 | shogiPawnDropMateIllegal = true | nFoldRule = 4 | nFoldValue = win
      startFen = rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR[] w - - 0 1`,
  },
  yarishogi: {
    name: ['Yari shogi', '槍將棋', '枪将棋'],
    summary: [
      'Shogi on seven files and nine ranks, in which most pieces also move forward as a lance does.',
      '七路九段的將棋，多數棋子還能像香車一樣直進。',
      '七路九段的将棋，多数棋子还能像香车一样直进。',
    ],
    pieces: {
      L: ['rook', '車', '车'],
      N: ['yari knight', '桂'],
      B: ['yari bishop', '角'],
      R: ['yari rook', '飛', '飞'],
      G: ['yari gold', '金'],
      S: ['yari silver', '銀', '银'],
    },
    keys: `${COMMON} | maxFile = 7 | maxRank = 9 | shogiPawn = p | king = k | rook = l | customPiece1 = n:fRffN | customPiece2 = b:fFfR
      customPiece3 = r:frlR | customPiece4 = g:WfFbR | customPiece5 = s:fKbR | promotionRank = 7
      promotedPieceType = p:s n:g b:g r:l | dropNoDoubled = p
      startFen = rnnkbbr/7/ppppppp/7/7/7/PPPPPPP/7/RBBKNNR[] w - - 0 1`,
  },
};
