import type { FurtherGames } from './entry.js';

/** The chess army, with other moves for the pawns or other ways to win. */
export const CHANGED_RULES: FurtherGames = {
  nocastle: {
    name: ['Chess without castling', '無易位西洋棋', '无易位国际象棋'],
    summary: ['Neither side may castle.', '雙方都不能易位。', '双方都不能易位。'],
    parent: 'chess',
    keys: 'castling = false | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1',
  },
  raazuvaa: {
    name: ['Raazuvaa', '馬爾地夫象棋', '马尔代夫象棋'],
    summary: [
      'The chess of the Maldives, which has no castling and no double step.',
      '沒有易位，兵也不能走兩格。',
      '没有易位，兵也不能走两格。',
    ],
    parent: 'nocastle',
    keys: 'doubleStep = false',
  },
  armageddon: {
    name: ['Armageddon chess', '加賽西洋棋', '加赛国际象棋'],
    summary: ['What would be a draw is a win for Black.', '和棋算黑方勝。', '和棋算黑方胜。'],
    parent: 'chess',
    keys: 'materialCounting = blackdrawodds',
  },
  torpedo: {
    name: ['Torpedo chess', '魚雷西洋棋', '鱼雷国际象棋'],
    summary: [
      'A pawn may make its double step from any rank.',
      '兵在任何位置都可以走兩格。',
      '兵在任何位置都可以走两格。',
    ],
    parent: 'chess',
    keys: 'doubleStepRegion = *',
  },
  berolina: {
    name: ['Berolina chess', '柏林兵西洋棋', '柏林兵国际象棋'],
    summary: ['Pawns move diagonally and capture straight ahead.', '兵斜走直吃。'],
    parent: 'chess',
    keys: 'customPiece1 = p:mfFcfeWimfnA | pawnTypes = p',
    pieces: { P: 'pawn' },
  },
  pawnsideways: {
    name: ['Pawn-sideways chess', '橫兵西洋棋', '横兵国际象棋'],
    summary: ['A pawn may also step sideways.', '兵也可以橫走一格。', '兵也可以横走一格。'],
    parent: 'chess',
    keys: 'customPiece1 = p:fsmWfceFifmnD | pawnTypes = p',
    pieces: { P: 'pawn' },
  },
  pawnback: {
    name: ['Pawn-back chess', '退兵西洋棋', '退兵国际象棋'],
    summary: [
      'A pawn may also step back, as far as its second rank.',
      '兵也可以後退一格，但不能退到底線。',
      '兵也可以后退一格，但不能退到底线。',
    ],
    parent: 'chess',
    keys: `customPiece1 = p:fbmWfceFifmnD | pawnTypes = p | nMoveRuleTypes = -
      mobilityRegionWhiteCustomPiece1 = *2 *3 *4 *5 *6 *7 *8 | mobilityRegionBlackCustomPiece1 = *1 *2 *3 *4 *5 *6 *7`,
    pieces: { P: 'pawn' },
  },
  legan: {
    name: ['Legan chess', '斜角西洋棋', '斜角国际象棋'],
    summary: [
      'The armies start in opposite corners, and the pawns advance along the diagonal.',
      '雙方從對角開局，兵沿斜線前進。',
      '双方从对角开局，兵沿斜线前进。',
    ],
    parent: 'chess',
    keys: `customPiece1 = p:mflFcflW | promotionPawnTypes = p | nMoveRuleTypes = p | doubleStep = false
      promotionRegionWhite = a5 a6 a7 a8 b8 c8 d8 | promotionRegionBlack = e1 f1 g1 h1 h2 h3 h4
      startFen = knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1`,
    pieces: { P: 'pawn' },
  },
  kingofthehill: {
    name: ['King of the hill', '山丘之王'],
    summary: [
      'A king that reaches one of the four central squares wins.',
      '王走到中央四格之一即勝。',
      '王走到中央四格之一即胜。',
    ],
    parent: 'chess',
    keys: 'flagPiece = k | flagRegion = d4 e4 d5 e5',
  },
  racingkings: {
    name: ['Racing kings', '國王競賽', '国王竞赛'],
    summary: [
      'The first king to reach the last rank wins, and no move may give check.',
      '王先到第八橫線者勝，雙方都不能將軍。',
      '王先到第八横线者胜，双方都不能将军。',
    ],
    parent: 'chess',
    keys: `flagPiece = k | flagRegion = *8 | flagMove = true | checking = false | castling = false
      startFen = 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1`,
  },
  '3check': {
    name: ['Three-check chess', '三將西洋棋', '三将国际象棋'],
    summary: ['The third check wins.', '將軍三次即勝。', '将军三次即胜。'],
    parent: 'chess',
    keys: 'checkCounting = true | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1',
  },
  '5check': {
    name: ['Five-check chess', '五將西洋棋', '五将国际象棋'],
    summary: ['The fifth check wins.', '將軍五次即勝。', '将军五次即胜。'],
    parent: '3check',
    keys: 'startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 5+5 0 1',
  },
  horde: {
    name: ['Horde chess', '兵海西洋棋', '兵海国际象棋'],
    summary: [
      'White has 36 pawns and no king. Black wins by capturing them all.',
      '白方有三十六個兵而沒有王，黑方把它們吃光即勝。',
      '白方有三十六个兵而没有王，黑方把它们吃光即胜。',
    ],
    parent: 'chess',
    keys: `doubleStepRegionWhite = *1 *2 | enPassantRegionWhite = *6 | enPassantRegionBlack = *3
      extinctionValue = loss | extinctionPieceTypes = *
      startFen = rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1`,
  },
  misere: {
    name: ['Misère chess', '求負西洋棋', '求负国际象棋'],
    summary: ['The side that is mated wins.', '被將死的一方勝。', '被将死的一方胜。'],
    parent: 'chess',
    keys: 'checkmateValue = win',
  },
  losers: {
    name: ['Losers chess', '輸家西洋棋', '输家国际象棋'],
    summary: [
      'Captures are compulsory. A side wins by being mated, stalemated or left with a bare king.',
      '有吃必吃。被將死、無棋可走或只剩王的一方勝。',
      '有吃必吃。被将死、无棋可走或只剩王的一方胜。',
    ],
    parent: 'misere',
    keys: `mustCapture = true | stalemateValue = win | extinctionValue = win | extinctionPieceTypes = *
      extinctionPieceCount = 1`,
  },
  codrus: {
    name: ['Codrus', '棄王西洋棋', '弃王国际象棋'],
    summary: [
      'Captures are compulsory, and the side that loses its king wins.',
      '有吃必吃，王被吃的一方勝。',
      '有吃必吃，王被吃的一方胜。',
    ],
    parent: 'giveaway',
    keys: 'promotionPieceTypes = qrbn | extinctionPieceTypes = k',
    pieces: { K: 'king' },
  },
  extinction: {
    name: ['Extinction chess', '滅絕西洋棋', '灭绝国际象棋'],
    summary: [
      'There is no check. A side loses when it has lost every piece of any one kind.',
      '沒有將軍。任何一種棋子被吃光即負。',
      '没有将军。任何一种棋子被吃光即负。',
    ],
    parent: 'chess',
    keys: `king = - | commoner = k | castlingKingPiece = k | promotionPieceTypes = kqrbn | extinctionValue = loss
      extinctionPieceTypes = kqrbnp`,
    pieces: { K: 'king' },
  },
  kinglet: {
    name: ['Kinglet', '小王西洋棋', '小王国际象棋'],
    summary: [
      'There is no check. A side loses when it has no pawn left.',
      '沒有將軍。沒有兵的一方負。',
      '没有将军。没有兵的一方负。',
    ],
    parent: 'extinction',
    keys: 'promotionPieceTypes = k | extinctionPieceTypes = p',
  },
  threekings: {
    name: ['Three kings chess', '三王西洋棋', '三王国际象棋'],
    summary: [
      'Each side has three kings, and loses when one of them is captured.',
      '每方有三個王，任何一個被吃即負。',
      '每方有三个王，任何一个被吃即负。',
    ],
    parent: 'extinction',
    keys: `promotionPieceTypes = qrbn | extinctionPieceTypes = k | extinctionPieceCount = 2
      startFen = knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK w - - 0 1`,
  },
  coregal: {
    name: ['Coregal chess', '王后同尊西洋棋', '王后同尊国际象棋'],
    summary: [
      'Check and mate apply to the queens as well as to the king.',
      '后和王一樣會被將軍、將死。',
      '后和王一样会被将军、将死。',
    ],
    parent: 'chess',
    keys: `extinctionValue = loss | extinctionPieceTypes = q | extinctionPseudoRoyal = true
      extinctionPieceCount = 64`,
  },
  fischerandom: {
    name: ['Fischer random chess', '菲舍爾任意制西洋棋', '菲舍尔任意制国际象棋'],
    summary: [
      'The back rank is shuffled, and castling ends on the usual squares.',
      '底線的棋子任意排列，易位後王和車仍在平常的位置。',
      '底线的棋子任意排列，易位后王和车仍在平常的位置。',
    ],
    parent: 'chess',
    keys: 'chess960 = true',
    shuffles: true,
    aliases: ['chess960', 'fischerrandom'],
    kin: 'chess',
  },
  suicide: {
    name: ['Suicide chess', '自殺西洋棋', '自杀国际象棋'],
    summary: [
      'Antichess in which a stalemate is won by the side with fewer pieces.',
      '有吃必吃，先被吃光者勝；無棋可走時子少的一方勝。',
      '有吃必吃，先被吃光者胜；无棋可走时子少的一方胜。',
    ],
    parent: 'antichess',
    keys: 'stalematePieceCount = true',
  },
  nocheckatomic: {
    name: ['Atomic chess without check', '無將軍原子西洋棋', '无将军原子国际象棋'],
    summary: [
      'Every capture is an explosion, and a side loses when its king is captured or blown up.',
      '每次吃子都會爆炸，王被吃或被炸即負。',
      '每次吃子都会爆炸，王被吃或被炸即负。',
    ],
    parent: 'extinction',
    keys: 'promotionPieceTypes = qrbn | extinctionPieceTypes = k | blastOnCapture = true',
    pieces: { K: 'king' },
  },
  atomic: {
    name: ['Atomic chess', '原子西洋棋', '原子国际象棋'],
    summary: [
      'Every capture is an explosion. A side wins by mate, or by blowing up the king.',
      '每次吃子都會爆炸，將死或炸掉對方的王即勝。',
      '每次吃子都会爆炸，将死或炸掉对方的王即胜。',
    ],
    parent: 'nocheckatomic',
    keys: 'extinctionPseudoRoyal = true',
  },
  atomar: {
    name: ['Atomar chess', '防爆王原子西洋棋', '防爆王原子国际象棋'],
    summary: [
      'Atomic chess without check, in which kings survive explosions and cannot capture each other.',
      '沒有將軍的原子西洋棋，王不怕爆炸，兩王也不能互吃。',
      '没有将军的原子国际象棋，王不怕爆炸，两王也不能互吃。',
    ],
    parent: 'nocheckatomic',
    keys: 'blastImmuneTypes = k | mutuallyImmuneTypes = k',
  },
};
