import type { FurtherGames } from './entry.js';

/** Chess on smaller and larger boards. */
export const OTHER_BOARDS: FurtherGames = {
  gardner: {
    name: ["Gardner's minichess", '加德納小西洋棋', '加德纳小国际象棋'],
    summary: ['Chess on five files and five ranks.', '五路棋盤上的西洋棋。', '五路棋盘上的国际象棋。'],
    parent: 'chess',
    keys: `maxFile = 5 | maxRank = 5 | promotionRank = 5 | doubleStep = false | castling = false
      startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1`,
  },
  losalamos: {
    name: ['Los Alamos chess', '洛斯阿拉莫斯西洋棋', '洛斯阿拉莫斯国际象棋'],
    summary: [
      'Chess on six files and six ranks, without bishops.',
      '六路棋盤上的西洋棋，沒有象。',
      '六路棋盘上的国际象棋，没有象。',
    ],
    parent: 'gardner',
    keys: `maxFile = 6 | maxRank = 6 | promotionRank = 6 | bishop = -
      startFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1`,
  },
  capablanca: {
    name: ['Capablanca chess', '卡帕布蘭卡西洋棋', '卡帕布兰卡国际象棋'],
    summary: [
      'Chess on ten files, with an archbishop (bishop and knight) and a chancellor (rook and knight).',
      '棋盤有十條直線，每方多一個象馬合一和一個車馬合一的棋子。',
      '棋盘有十条直线，每方多一个象马合一和一个车马合一的棋子。',
    ],
    parent: 'chess',
    keys: `maxFile = 10 | archbishop = a | chancellor = c | promotionPieceTypes = acqrbn | castlingKingsideFile = i
      startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1`,
  },
  gothic: {
    name: ['Gothic chess', '哥德西洋棋', '哥特国际象棋'],
    summary: [
      'Capablanca chess with the chancellor and the archbishop beside the king.',
      '卡帕布蘭卡西洋棋的另一種佈陣，兩個新棋子在王的兩側。',
      '卡帕布兰卡国际象棋的另一种布阵，两个新棋子在王的两侧。',
    ],
    parent: 'capablanca',
    keys: 'startFen = rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1',
  },
  embassy: {
    name: ['Embassy chess', '使者西洋棋', '使者国际象棋'],
    summary: [
      'Capablanca chess with the king on the e-file, and both new pieces on its right.',
      '卡帕布蘭卡西洋棋的另一種佈陣，兩個新棋子都在王翼。',
      '卡帕布兰卡国际象棋的另一种布阵，两个新棋子都在王翼。',
    ],
    parent: 'capablanca',
    keys: `castlingKingsideFile = h | castlingQueensideFile = b
      startFen = rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1`,
  },
  janus: {
    name: ['Janus chess', '雅努斯西洋棋', '雅努斯国际象棋'],
    summary: [
      'Chess on ten files, with two pieces a side that move as bishop or knight.',
      '棋盤有十條直線，每方多兩個象馬合一的棋子。',
      '棋盘有十条直线，每方多两个象马合一的棋子。',
    ],
    parent: 'capablanca',
    keys: `chancellor = - | archbishop = j | castlingQueensideFile = b
      startFen = rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1`,
    pieces: { J: 'janus' },
  },
  centaur: {
    name: ['Centaur chess', '半人馬西洋棋', '半人马国际象棋'],
    summary: [
      'Chess on ten files, with two pieces a side that move as king or knight.',
      '棋盤有十條直線，每方多兩個兼有王、馬走法的棋子。',
      '棋盘有十条直线，每方多两个兼有王、马走法的棋子。',
    ],
    parent: 'capablanca',
    keys: `archbishop = - | centaur = c | promotionPieceTypes = cqrbn
      startFen = rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1`,
  },
  chancellor: {
    name: ['Chancellor chess', '首相西洋棋', '首相国际象棋'],
    summary: [
      'Chess on nine files and nine ranks, with a piece that moves as rook or knight.',
      '九路棋盤，每方多一個車馬合一的棋子。',
      '九路棋盘，每方多一个车马合一的棋子。',
    ],
    parent: 'chess',
    keys: `maxFile = 9 | maxRank = 9 | promotionRank = 9 | doubleStepRank = 2 | chancellor = c
      promotionPieceTypes = cqrbn | startFen = rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1`,
  },
  modern: {
    name: ['Modern chess', '現代西洋棋', '现代国际象棋'],
    summary: [
      'Chess on nine files and nine ranks, with a piece that moves as bishop or knight.',
      '九路棋盤，每方多一個象馬合一的棋子。',
      '九路棋盘，每方多一个象马合一的棋子。',
    ],
    parent: 'chancellor',
    keys: `chancellor = - | archbishop = m | promotionPieceTypes = mqrbn
      startFen = rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1`,
    pieces: { M: 'minister' },
  },
  gustav3: {
    name: ["Gustav III's chess", '古斯塔夫三世西洋棋', '古斯塔夫三世国际象棋'],
    summary: [
      'The board has four extra corner squares, each with a piece that moves as queen or knight.',
      '棋盤四角各多一格，上面有后馬合一的棋子。',
      '棋盘四角各多一格，上面有后马合一的棋子。',
    ],
    parent: 'chess',
    keys: `maxFile = 10 | amazon = a | promotionPieceTypes = aqrbn | castlingKingsideFile = h
      castlingQueensideFile = d | startFen = arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA w KQkq - 0 1`,
  },
  grand: {
    name: ['Grand chess', '大西洋棋', '大国际象棋'],
    summary: [
      'Chess on ten files and ten ranks with two new pieces. A pawn promotes only to a piece that its side has lost.',
      '十路棋盤，每方多兩個棋子。兵只能升變為己方已失去的棋子。',
      '十路棋盘，每方多两个棋子。兵只能升变为己方已失去的棋子。',
    ],
    parent: 'chess',
    keys: `maxFile = 10 | maxRank = 10 | doubleStepRegionWhite = *3 | doubleStepRegionBlack = *8 | archbishop = a
      chancellor = c | castling = false | promotionRank = 8 | promotionPieceTypes = acqrbn
      promotionLimit = a:1 c:1 q:1 r:2 b:2 n:2 | mandatoryPawnPromotion = false | immobilityIllegal = true
      startFen = r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1`,
  },
  opulent: {
    name: ['Opulent chess', '豪華西洋棋', '豪华国际象棋'],
    summary: [
      'Grand chess with wizards, lions, and knights that also step orthogonally.',
      '大西洋棋加上巫師和獅，馬也可以直走一格。',
      '大国际象棋加上巫师和狮，马也可以直走一格。',
    ],
    parent: 'grand',
    keys: `customPiece1 = n:NW | customPiece2 = w:CF | customPiece3 = l:FDH | promotionPieceTypes = acqrbnwl
      promotionLimit = n:2 w:2 l:2
      startFen = rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR w - - 0 1`,
    pieces: { N: 'knight', W: 'wizard', L: 'lion' },
  },
  tencubed: {
    name: ['TenCubed chess', '十立方西洋棋', '十立方国际象棋'],
    summary: ['Ten kinds of piece on ten files and ten ranks.', '十路棋盤上有十種棋子。', '十路棋盘上有十种棋子。'],
    parent: 'chess',
    keys: `maxFile = 10 | maxRank = 10 | archbishop = a | chancellor = m | customPiece1 = c:DAW
      customPiece2 = w:CF | castling = false | promotionRank = 10 | promotionPieceTypes = amq
      doubleStepRegionWhite = *3 | doubleStepRegionBlack = *8
      startFen = 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1`,
    pieces: { C: 'champion', W: 'wizard', M: 'marshal' },
  },
  shako: {
    name: ['Shako', '沙科棋'],
    summary: [
      'Chess on ten files and ten ranks, with cannons and elephants.',
      '十路棋盤的西洋棋，加上炮和相。',
      '十路棋盘的国际象棋，加上炮和相。',
    ],
    parent: 'chess',
    keys: `maxFile = 10 | maxRank = 10 | doubleStepRegionWhite = *3 | doubleStepRegionBlack = *8 | fersAlfil = e
      cannon = c | promotionRank = 10 | promotionPieceTypes = qrbnce | castlingRank = 2 | castlingKingsideFile = h
      castlingQueensideFile = d | castlingRookKingsideFile = i | castlingRookQueensideFile = b
      startFen = c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1`,
    pieces: { E: 'elephant' },
  },
  omicron: {
    name: ['Omicron chess', '歐米克戎西洋棋', '欧米克戎国际象棋'],
    summary: [
      'Chess on ten files with champions, and with wizards on four extra corner squares.',
      '棋盤有十條直線，加上勇士，四角各多一格擺巫師。',
      '棋盘有十条直线，加上勇士，四角各多一格摆巫师。',
    ],
    parent: 'chess',
    keys: `maxFile = 12 | maxRank = 10 | customPiece1 = c:DAW | customPiece2 = w:CF | promotionRank = 9
      promotionPieceTypes = qrbncw | doubleStepRegionWhite = *3 | doubleStepRegionBlack = *8 | castlingRank = 2
      castlingKingsideFile = i | castlingQueensideFile = e
      startFen = w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1`,
    pieces: { C: 'champion', W: 'wizard' },
  },
  troitzky: {
    name: ['Troitzky chess', '特羅伊茨基西洋棋', '特罗伊茨基国际象棋'],
    summary: [
      'Chess on a rounded board, whose far edge promotes.',
      '棋盤近似圓形，兵到對面的邊上升變。',
      '棋盘近似圆形，兵到对面的边上升变。',
    ],
    parent: 'chess',
    keys: `maxFile = 10 | maxRank = 10 | castling = false | doubleStepRegionWhite = *3 | doubleStepRegionBlack = *8
      promotionRegionWhite = a6 b8 c9 d9 e10 f10 g9 h9 i8 j6 | promotionRegionBlack = a5 b3 c2 d2 e1 f1 g2 h2 i3 j5
      startFen = ****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK**** w - - 0 1`,
  },
  wolf: {
    name: ['Wolf chess', '狼棋'],
    summary: [
      'Chess on ten ranks, with a wolf, a fox, a nightrider and sergeants.',
      '棋盤有十條橫線，加上狼、狐、夜騎士和軍士。',
      '棋盘有十条横线，加上狼、狐、夜骑士和军士。',
    ],
    parent: 'chess',
    keys: `maxRank = 10 | castling = false | chancellor = w | archbishop = f | customPiece1 = s:fKifmnD
      customPiece2 = n:NN | customPiece3 = e:NNQ | promotionRank = 10 | promotionPawnTypes = ps
      promotionPieceTypes = qwfrb | promotedPieceType = p:e | nMoveRuleTypes = ps | enPassantTypes = p
      doubleStepRegionWhite = *2 b3 c3 f3 g3 | doubleStepRegionBlack = *9 b8 c8 f8 g8
      startFen = qwfrbbnk/pssppssp/1pp2pp1/8/8/8/8/1PP2PP1/PSSPPSSP/KNBBRFWQ w - - 0 1`,
    pieces: { W: 'wolf', F: 'fox', S: 'sergeant', N: 'nightrider', E: 'elephant' },
  },
  caparandom: {
    name: ['Capablanca random chess', '卡帕布蘭卡任意制西洋棋', '卡帕布兰卡任意制国际象棋'],
    summary: [
      'Capablanca chess with a shuffled back rank.',
      '底線棋子任意排列的卡帕布蘭卡西洋棋。',
      '底线棋子任意排列的卡帕布兰卡国际象棋。',
    ],
    parent: 'capablanca',
    keys: 'chess960 = true',
    shuffles: true,
  },
};
