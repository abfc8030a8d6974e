import type { FurtherGames } from './entry.js';

/** The chess of South-East Asia and of Mongolia. */
export const ASIAN_GAMES: FurtherGames = {
  makruk: {
    name: ['Makruk', '泰國象棋', '泰国象棋'],
    summary: [
      'Thai chess. Pawns promote on the sixth rank, and an ending must be won within a count of moves.',
      '兵到第六橫線升變，殘局必須在限定的步數內取勝。',
      '兵到第六横线升变，残局必须在限定的步数内取胜。',
    ],
    parent: 'chess',
    keys: `bishop = - | queen = - | silver = s | fers = m | promotionRank = 6 | promotionPieceTypes = m
      doubleStep = false | castling = false | nMoveRule = 0 | countingRule = makruk
      startFen = rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1`,
    pieces: { S: ['khon', '象'], M: 'met' },
  },
  makpong: {
    name: ['Makpong', '防守泰國象棋', '防守泰国象棋'],
    summary: [
      'Makruk in which a king may not run from check.',
      '王被將軍時不能逃走的泰國象棋。',
      '王被将军时不能逃走的泰国象棋。',
    ],
    parent: 'makruk',
    keys: 'makpongRule = true',
  },
  'ai-wok': {
    name: ['Ai-wok', '強后泰國象棋', '强后泰国象棋'],
    summary: [
      'Makruk in which the met also moves as rook or knight.',
      '士兼有車、馬走法的泰國象棋。',
      '士兼有车、马走法的泰国象棋。',
    ],
    parent: 'makruk',
    keys: `fers = - | aiwok = a | promotionPieceTypes = a
      startFen = rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1`,
    pieces: { A: 'ai-wok' },
  },
  cambodian: {
    name: ['Ouk chatrang', '柬埔寨象棋'],
    summary: [
      'Cambodian chess: makruk in which the king and the met may each begin with a leap.',
      '與泰國象棋相近，王和士的第一步可以跳。',
      '与泰国象棋相近，王和士的第一步可以跳。',
    ],
    parent: 'makruk',
    keys: `gating = true | cambodianMoves = true | countingRule = cambodian
      startFen = rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w DEde - 0 1`,
  },
  karouk: {
    name: ['Kar ouk', '一將柬埔寨象棋', '一将柬埔寨象棋'],
    summary: ['Cambodian chess in which the first check wins.', '先將軍的一方勝。', '先将军的一方胜。'],
    parent: 'cambodian',
    keys: 'checkCounting = true',
  },
  asean: {
    name: ['ASEAN chess', '東盟象棋', '东盟象棋'],
    summary: [
      "Makruk's pieces, with promotion on the last rank and a simpler count.",
      '用泰國象棋的棋子，兵到底線才升變，計數規則較簡單。',
      '用泰国象棋的棋子，兵到底线才升变，计数规则较简单。',
    ],
    parent: 'chess',
    keys: `silver = b | fers = q | promotionPieceTypes = rnbq | doubleStep = false | castling = false
      countingRule = asean | startFen = rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1`,
  },
  shatar: {
    name: ['Shatar', '蒙古象棋'],
    summary: [
      'Mongolian chess. The queen moves as rook or king, and not every mate wins.',
      '后兼有車、王的走法，將死不一定算勝。',
      '后兼有车、王的走法，将死不一定算胜。',
    ],
    parent: 'chess',
    keys: `queen = - | bers = j | promotionPieceTypes = j | doubleStep = false | castling = false
      shatarMateRule = true | extinctionValue = draw | extinctionPieceTypes = * | extinctionPieceCount = 1
      startFen = rnbjkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBJKBNR w - - 0 1`,
  },
};
