import type { FurtherGames } from './entry.js';

/** Chess on its own board, with other pieces. */
export const FAIRY_PIECES: FurtherGames = {
  fairy: {
    name: ['Fairy chess', '異子西洋棋', '异子国际象棋'],
    summary: [
      'Chess in which a position may also hold five kinds of fairy piece.',
      '局面中還可以擺上五種特殊棋子。',
      '局面中还可以摆上五种特殊棋子。',
    ],
    parent: 'chess',
    keys: 'silver = s | fers = f | archbishop = a | chancellor = c | commoner = m',
  },
  almost: {
    name: ['Almost chess', '車馬后西洋棋', '车马后国际象棋'],
    summary: [
      'Each queen is replaced by a chancellor, which moves as rook or knight.',
      '后換成兼有車、馬走法的棋子。',
      '后换成兼有车、马走法的棋子。',
    ],
    parent: 'chess',
    keys: `queen = - | chancellor = c | promotionPieceTypes = crbn
      startFen = rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1`,
  },
  sortofalmost: {
    name: ['Sort of almost chess', '單方車馬后西洋棋', '单方车马后国际象棋'],
    summary: [
      'White has a chancellor, which moves as rook or knight, in place of the queen.',
      '白方的后換成兼有車、馬走法的棋子。',
      '白方的后换成兼有车、马走法的棋子。',
    ],
    parent: 'chess',
    keys: `chancellor = c | promotionPieceTypesWhite = crbn
      startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1`,
  },
  chigorin: {
    name: ['Chigorin chess', '奇戈林西洋棋', '奇戈林国际象棋'],
    summary: [
      "White's knights and chancellor play against Black's bishops and queen.",
      '白方以馬為主，黑方以象為主。',
      '白方以马为主，黑方以象为主。',
    ],
    parent: 'sortofalmost',
    keys: `promotionPieceTypesWhite = crn | promotionPieceTypesBlack = qrb
      startFen = rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1`,
  },
  amazon: {
    name: ['Amazon chess', '亞馬遜西洋棋', '亚马逊国际象棋'],
    summary: ['The queen also moves as a knight.', '后兼有馬的走法。', '后兼有马的走法。'],
    parent: 'chess',
    keys: `queen = - | amazon = a | promotionPieceTypes = arbn
      startFen = rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1`,
  },
  georgian: {
    name: ['Georgian chess', '喬治亞象棋', '格鲁吉亚象棋'],
    summary: [
      'The queen also moves as a knight, and there is no castling and no en passant.',
      '后兼有馬的走法，沒有易位，也不能吃過路兵。',
      '后兼有马的走法，没有易位，也不能吃过路兵。',
    ],
    parent: 'amazon',
    keys: `castling = false | enPassantRegion = -
      startFen = rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w - - 0 1`,
  },
  perfect: {
    name: ['Perfect chess', '完美西洋棋', '完美国际象棋'],
    summary: [
      'Each side has one piece for every combination of rook, bishop and knight.',
      '車、象、馬走法的每一種搭配，每方各有一子。',
      '车、象、马走法的每一种搭配，每方各有一子。',
    ],
    parent: 'chess',
    keys: `chancellor = c | archbishop = m | amazon = g | promotionPieceTypes = gcmqrbn | castlingRookPieces = rc
      startFen = cmqgkbnr/pppppppp/8/8/8/8/PPPPPPPP/CMQGKBNR w KQkq - 0 1`,
  },
  nightrider: {
    name: ['Nightrider chess', '夜騎士西洋棋', '夜骑士国际象棋'],
    summary: ['A knight may repeat its leap along a line.', '馬可以朝同一方向連續跳。', '马可以朝同一方向连续跳。'],
    parent: 'chess',
    keys: 'customPiece1 = n:NN | promotionPieceTypes = qrbn',
    pieces: { N: 'nightrider' },
  },
  grasshopper: {
    name: ['Grasshopper chess', '蚱蜢西洋棋', '蚱蜢国际象棋'],
    summary: [
      'Each side adds a rank of grasshoppers, which land just beyond the piece that they jump.',
      '每方多一排蚱蜢，它跳過一子，落在緊鄰的下一格。',
      '每方多一排蚱蜢，它跳过一子，落在紧邻的下一格。',
    ],
    parent: 'chess',
    keys: `customPiece1 = g:gQ | promotionPieceTypes = qrbng | doubleStep = false
      startFen = rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1`,
    pieces: { G: 'grasshopper' },
  },
  hoppelpoppel: {
    name: ['Hoppel-Poppel', '馬象互換西洋棋', '马象互换国际象棋'],
    summary: [
      'Knights capture as bishops do, and bishops as knights do.',
      '馬按象的走法吃子，象按馬的走法吃子。',
      '马按象的走法吃子，象按马的走法吃子。',
    ],
    parent: 'chess',
    keys: 'knibis = n | biskni = b | promotionPieceTypes = qrbn',
  },
  newzealand: {
    name: ['New Zealand chess', '紐西蘭西洋棋', '新西兰国际象棋'],
    summary: [
      'Knights capture as rooks do, and rooks as knights do.',
      '馬按車的走法吃子，車按馬的走法吃子。',
      '马按车的走法吃子，车按马的走法吃子。',
    ],
    parent: 'chess',
    keys: 'kniroo = n | rookni = r | castlingRookPieces = r | promotionPieceTypes = qrbn',
  },
  knightmate: {
    name: ['Knightmate', '馬王西洋棋', '马王国际象棋'],
    summary: [
      'The king moves as a knight, and the knights are replaced by pieces that move as a king.',
      '王按馬的走法走，原來的馬按王的走法走。',
      '王按马的走法走，原来的马按王的走法走。',
    ],
    parent: 'chess',
    keys: `knight = - | commoner = m | king = k:N | promotionPieceTypes = mqrb
      startFen = rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1`,
  },
  paradigm: {
    name: ['Paradigm chess30', '龍象西洋棋', '龙象国际象棋'],
    summary: [
      'The bishops also move as the horse of xiangqi.',
      '象兼有象棋中馬的走法，會被蹩腳。',
      '象兼有象棋中马的走法，会被蹩脚。',
    ],
    parent: 'chess',
    keys: 'customPiece1 = b:BnN | promotionPieceTypes = qrbn',
    pieces: { B: 'dragon bishop' },
  },
  spartan: {
    name: ['Spartan chess', '斯巴達西洋棋', '斯巴达国际象棋'],
    summary: [
      'The chess army plays against the Spartans, who have two kings and pieces of their own.',
      '白方是西洋棋的棋子，黑方是有兩個王的斯巴達軍。',
      '白方是国际象棋的棋子，黑方是有两个王的斯巴达军。',
    ],
    parent: 'threekings',
    keys: `bers = g | archbishop = w | customPiece1 = h:fmFfcWimA | customPiece2 = l:FAsmW | customPiece3 = c:WD
      promotionPawnTypesBlack = h | promotionPieceTypesBlack = kgwlc | promotionLimit = k:2 | nMoveRuleTypesBlack = h
      enPassantRegion = - | extinctionPieceCount = 0 | extinctionPseudoRoyal = true | dupleCheck = true
      startFen = lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1`,
    pieces: { G: 'general', W: 'warlord', H: 'hoplite', L: 'lieutenant', C: 'captain' },
  },
};
