// The keys of variants.ini other than the piece types, with their defaults.

export const COLOURS = ['White', 'Black'] as const;

/** The keys that have a value for each colour, under `keyWhite` and `keyBlack`. The bare key sets both. */
const BY_COLOUR: Readonly<Record<string, readonly [white: string, black?: string]>> = {
  promotionRegion: ['*8', '*1'],
  promotionPawnTypes: ['pawn'],
  promotionPieceTypes: [''],
  doubleStepRegion: ['*2', '*7'],
  tripleStepRegion: ['-'],
  enPassantRegion: ['*'],
  enPassantTypes: ['pawn'],
  castlingKingPiece: ['king'],
  castlingRookPieces: ['rook'],
  pass: ['false'],
  passOnStalemate: ['false'],
  nMoveRuleTypes: ['pawn'],
  flagPiece: ['*'],
  flagRegion: ['-'],
  dropRegion: ['*'],
};

export const hasColours = (key: string): boolean => Object.hasOwn(BY_COLOUR, key);

/** Sets of pieces are kept as the names of their types, since a later section may give a letter to another type. */
export const isPieceSet = (key: string): boolean =>
  /^(promotionP\w+Types|enPassantTypes|castling(KingPiece|RookPieces)|nMoveRuleTypes|flagPiece|extinctionPieceTypes|(mutually|blast)ImmuneTypes|mustDropType|dropNoDoubled)(White|Black)?$/.test(
    key,
  );

export const DEFAULTS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(BY_COLOUR).flatMap(([key, [white, black = white]]): [string, string][] => [
    [`${key}White`, white],
    [`${key}Black`, black],
  ]),
  ...Object.entries({
    maxRank: '8',
    maxFile: '8',
    startFen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    mandatoryPawnPromotion: 'true',
    mandatoryPiecePromotion: 'false',
    promotionLimit: '',
    promotedPieceType: '',
    pieceDemotion: 'false',
    piecePromotionOnCapture: 'false',
    immobilityIllegal: 'false',
    mutuallyImmuneTypes: '',
    doubleStep: 'true',
    castling: 'true',
    castlingKingsideFile: 'g',
    castlingQueensideFile: 'c',
    castlingDroppedPiece: 'false',
    castlingRank: '1',
    castlingKingFile: 'e',
    castlingRookKingsideFile: 'z',
    castlingRookQueensideFile: 'a',
    checking: 'true',
    mustCapture: 'false',
    pieceDrops: 'false',
    capturesToHand: 'false',
    dropChecks: 'true',
    dropLoop: 'false',
    dropPromoted: 'false',
    dropNoDoubled: '',
    dropNoDoubledCount: '1',
    dropOppositeColoredBishop: 'false',
    firstRankPawnDrops: 'false',
    promotionZonePawnDrops: 'false',
    sittuyinRookDrop: 'false',
    shogiPawnDropMateIllegal: 'false',
    mustDrop: 'false',
    mustDropType: '*',
    diagonalLines: '-',
    flyingGeneral: 'false',
    bikjangRule: 'false',
    soldierPromotionRank: '1',
    nMoveRule: '50',
    nFoldRule: '3',
    nFoldValue: 'draw',
    nFoldValueAbsolute: 'false',
    perpetualCheckIllegal: 'false',
    moveRepetitionIllegal: 'false',
    chasingRule: 'none',
    stalemateValue: 'draw',
    checkmateValue: 'loss',
    extinctionValue: 'none',
    extinctionClaim: 'false',
    extinctionPseudoRoyal: 'false',
    extinctionPieceTypes: '',
    extinctionPieceCount: '0',
    extinctionOpponentPieceCount: '0',
    flagPieceCount: '1',
    flagMove: 'false',
    checkCounting: 'false',
    materialCounting: 'none',
    chess960: 'false',
    blastOnCapture: 'false',
    blastImmuneTypes: '',
    gating: 'false',
    cambodianMoves: 'false',
    makpongRule: 'false',
    stalematePieceCount: 'false',
    shatarMateRule: 'false',
    dupleCheck: 'false',
    flagPieceBlockedWin: 'false',
    flagPieceSafe: 'false',
    countingRule: 'none',
    // The keys of older versions that have no simple new name.
    promotionRank: '',
    doubleStepRank: '',
    doubleStepRankMin: '',
  }),
]);

/** Keys that stand for others: old names, and `pawnTypes`. */
export const ALIASES: ReadonlyMap<string, readonly string[]> = new Map([
  ['pawnTypes', ['promotionPawnTypes', 'enPassantTypes', 'nMoveRuleTypes']],
  ['whiteFlag', ['flagRegionWhite']],
  ['blackFlag', ['flagRegionBlack']],
  ['whiteDropRegion', ['dropRegionWhite']],
  ['blackDropRegion', ['dropRegionBlack']],
  ['castlingRookPiece', ['castlingRookPieces']],
  ['kingPass', ['pass']],
  ['kingPassOnStalemate', ['passOnStalemate']],
]);

const list = (text: string): string[] => text.trim().split(/\s+/);

/** The rules that the core cannot express. A game that switches one on is refused. */
export const UNSUPPORTED = list(`
  twoBoards sittuyinPromotion petrifyOnCaptureTypes oppositeCastling freeDrops enclosingDrop dropOnTop seirawanGating
  wallingRule wallOrMove flipEnclosedPieces connectN connectNxN collinearN connectRegion1White connectRegion2White
  connectRegion1Black connectRegion2Black adjudicateFullBoard castlingWins`);

/** These only tune one of those rules, or a GUI's drawing, and so change nothing in a game that loads. */
export const IGNORED = list(`
  variantTemplate pieceToCharTable pocketSize petrifyBlastPieces enclosingDropStart wallingRegion wallingRegionWhite
  wallingRegionBlack connectPieceTypes connectVertical connectHorizontal connectDiagonal connectValue`);

/** Hints for Fairy-Stockfish's evaluation. Ours derives a piece's value from its moves. */
export const HINTS = ['pieceValueMg', 'pieceValueEg'];
