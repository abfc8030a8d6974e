import { manchu } from '../../handicaps.js';
import { janggi } from '../../janggi.js';
import { xiangqi } from '../../xiangqi.js';

const RED_PALACE = 'd1 e1 f1 d2 e2 f2 d3 e3 f3';
const BLACK_PALACE = 'd8 e8 f8 d9 e9 f9 d10 e10 f10';

/**
 * The games that an ini file may name as a parent without defining them. They cannot be played directly.
 * The text is an ini file in which a bar also ends a line.
 */
export const BUILT_IN_PARENTS = `
[chess] | pawn = p | knight = n | bishop = b | rook = r | queen = q | king = k | promotionPieceTypes = qrbn
[normal:chess]
[fairy:chess] | silver = s | fers = f | archbishop = a | chancellor = c | commoner = m
[nocastle:chess] | castling = false
[armageddon:chess] | materialCounting = blackdrawodds
[torpedo:chess] | doubleStepRegion = *
[berolina:chess] | customPiece1 = p:mfFcfeWimfnA | pawnTypes = p
[pawnsideways:chess] | customPiece1 = p:fsmWfceFifmnD | pawnTypes = p
[almost:chess] | queen = - | chancellor = c | promotionPieceTypes = crbn
  startFen = rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
[amazon:chess] | queen = - | amazon = a | promotionPieceTypes = arbn
  startFen = rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1
[nightrider:chess] | customPiece1 = n:NN | promotionPieceTypes = qrbn
[grasshopper:chess] | customPiece1 = g:gQ | promotionPieceTypes = qrbng | doubleStep = false
  startFen = rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1
[hoppelpoppel:chess] | knibis = n | biskni = b | promotionPieceTypes = qrbn
[newzealand:chess] | kniroo = n | rookni = r | castlingRookPieces = r | promotionPieceTypes = qrbn
[knightmate:chess] | knight = - | commoner = m | king = k:N | promotionPieceTypes = mqrb
  startFen = rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1
[kingofthehill:chess] | flagPiece = k | flagRegion = d4 e4 d5 e5
[racingkings:chess] | flagPiece = k | flagRegion = *8 | flagMove = true | checking = false | castling = false
  startFen = 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1
[3check:chess] | checkCounting = true | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1
[5check:3check] | startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 5+5 0 1
[horde:chess] | doubleStepRegionWhite = *1 *2 | enPassantRegionWhite = *6 | enPassantRegionBlack = *3
  extinctionValue = loss | extinctionPieceTypes = *
  startFen = rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1
[misere:chess] | checkmateValue = win
[losers:misere] | mustCapture = true | stalemateValue = win | extinctionValue = win | extinctionPieceTypes = *
  extinctionPieceCount = 1
[extinction:chess] | king = - | commoner = k | castlingKingPiece = k | promotionPieceTypes = kqrbn
  extinctionValue = loss | extinctionPieceTypes = kqrbnp
[kinglet:extinction] | promotionPieceTypes = k | extinctionPieceTypes = p
[threekings:extinction] | promotionPieceTypes = qrbn | extinctionPieceTypes = k | extinctionPieceCount = 2
  startFen = knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK w - - 0 1
[coregal:chess] | extinctionValue = loss | extinctionPieceTypes = q | extinctionPseudoRoyal = true
  extinctionPieceCount = 64
[giveaway:extinction] | mustCapture = true | stalemateValue = win | extinctionValue = win | extinctionPieceTypes = *
[antichess:giveaway] | castling = false
[codrus:giveaway] | promotionPieceTypes = qrbn | extinctionPieceTypes = k
[chaturanga:chess] | fers = q | alfil = b | promotionPieceTypes = q | doubleStep = false | castling = false
  stalemateValue = loss | nMoveRule = 70
[shatranj:chaturanga] | extinctionValue = loss | extinctionPieceTypes = * | extinctionPieceCount = 1
  extinctionOpponentPieceCount = 2 | extinctionClaim = true
  startFen = rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1
[makruk:chess] | bishop = - | queen = - | silver = s | fers = m | promotionRank = 6 | promotionPieceTypes = m
  doubleStep = false | castling = false | nMoveRule = 0 | countingRule = makruk
  startFen = rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1
[gardner:chess] | maxFile = 5 | maxRank = 5 | promotionRank = 5 | doubleStep = false | castling = false
  startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1
[losalamos:gardner] | maxFile = 6 | maxRank = 6 | promotionRank = 6 | bishop = -
  startFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
[capablanca:chess] | maxFile = 10 | archbishop = a | chancellor = c | promotionPieceTypes = acqrbn
  castlingKingsideFile = i | startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1
[gothic:capablanca] | startFen = rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1
[embassy:capablanca] | castlingKingsideFile = h | castlingQueensideFile = b
  startFen = rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1
[janus:capablanca] | chancellor = - | archbishop = j | castlingQueensideFile = b
  startFen = rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1
[centaur:capablanca] | archbishop = - | centaur = c | promotionPieceTypes = cqrbn
  startFen = rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1
[chancellor:chess] | maxFile = 9 | maxRank = 9 | promotionRank = 9 | doubleStepRank = 2 | chancellor = c
  promotionPieceTypes = cqrbn | startFen = rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1
[modern:chancellor] | chancellor = - | archbishop = m | promotionPieceTypes = mqrbn
  startFen = rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1
[courier:shatranj] | maxFile = 12 | bishop = b | alfil = e | fers = f | commoner = m | wazir = w
  promotionPieceTypes = f | nMoveRule = 50
  startFen = rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1
[grand:chess] | maxFile = 10 | maxRank = 10 | doubleStepRegionWhite = *3 | doubleStepRegionBlack = *8 | archbishop = a
  chancellor = c | castling = false | promotionRank = 8 | promotionPieceTypes = acqrbn
  promotionLimit = a:1 c:1 q:1 r:2 b:2 n:2 | mandatoryPawnPromotion = false | immobilityIllegal = true
  startFen = r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1
[shako:chess] | maxFile = 10 | maxRank = 10 | doubleStepRegionWhite = *3 | doubleStepRegionBlack = *8 | fersAlfil = e
  cannon = c | promotionRank = 10 | promotionPieceTypes = qrbnce | castlingRank = 2 | castlingKingsideFile = h
  castlingQueensideFile = d | castlingRookKingsideFile = i | castlingRookQueensideFile = b
  startFen = c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1
[breakthrough] | breakthrough = p | doubleStep = false | castling = false | stalemateValue = loss | flagPiece = p
  flagRegionWhite = *8 | flagRegionBlack = *1 | startFen = pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1
[clobber] | maxFile = 5 | maxRank = 6 | clobber = p | doubleStep = false | castling = false | stalemateValue = loss
  startFen = PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w - - 0 1
[minixiangqi] | maxFile = 7 | maxRank = 7 | rook = r | horse = n | cannon = c | soldier = p | king = k:W
  mobilityRegionWhiteKing = c1 d1 e1 c2 d2 e2 c3 d3 e3 | mobilityRegionBlackKing = c5 d5 e5 c6 d6 e6 c7 d7 e7
  doubleStep = false | castling = false | stalemateValue = loss | perpetualCheckIllegal = true | flyingGeneral = true
  startFen = rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1
[xiangqi:minixiangqi] | maxFile = 9 | maxRank = 10 | fers = a | elephant = b | mobilityRegionWhiteKing = ${RED_PALACE}
  mobilityRegionBlackKing = ${BLACK_PALACE} | mobilityRegionWhiteFers = ${RED_PALACE}
  mobilityRegionBlackFers = ${BLACK_PALACE} | mobilityRegionWhiteElephant = *1 *2 *3 *4 *5
  mobilityRegionBlackElephant = *6 *7 *8 *9 *10 | soldierPromotionRank = 6 | chasingRule = axf
  startFen = ${xiangqi.start}
[manchu:xiangqi] | banner = m | chasingRule = none | startFen = ${manchu.start}
[janggi:xiangqi] | wazir = a | janggiCannon = c | janggiElephant = b | mobilityRegionWhiteWazir = ${RED_PALACE}
  mobilityRegionBlackWazir = ${BLACK_PALACE} | diagonalLines = d1 f1 e2 d3 f3 d8 f8 e9 d10 f10
  soldierPromotionRank = 1 | chasingRule = none | flyingGeneral = false | bikjangRule = true | pass = true
  materialCounting = janggi | startFen = ${janggi.start}
[janggitraditional:janggi] | materialCounting = none
[janggicasual:janggitraditional] | bikjangRule = false
[janggimodern:janggi] | bikjangRule = false | moveRepetitionIllegal = true | nFoldRule = 4 | nMoveRule = 100
[fischerandom:chess] | chess960 = true
[crazyhouse:chess] | pieceDrops = true | capturesToHand = true
[raazuvaa:nocastle] | doubleStep = false
[georgian:amazon] | castling = false | enPassantRegion = -
[pawnback:chess] | customPiece1 = p:fbmWfceFifmnD | pawnTypes = p | nMoveRuleTypes = -
  mobilityRegionWhiteCustomPiece1 = *2 *3 *4 *5 *6 *7 *8 | mobilityRegionBlackCustomPiece1 = *1 *2 *3 *4 *5 *6 *7
[legan:chess] | customPiece1 = p:mflFcflW | promotionPawnTypes = p | nMoveRuleTypes = p | doubleStep = false
  promotionRegionWhite = a5 a6 a7 a8 b8 c8 d8 | promotionRegionBlack = e1 f1 g1 h1 h2 h3 h4
  startFen = knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1
[paradigm:chess] | customPiece1 = b:BnN | promotionPieceTypes = qrbn
[sortofalmost:chess] | chancellor = c | promotionPieceTypesWhite = crbn
  startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
[chigorin:sortofalmost] | promotionPieceTypesWhite = crn | promotionPieceTypesBlack = qrb
  startFen = rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1
[perfect:chess] | chancellor = c | archbishop = m | amazon = g | promotionPieceTypes = gcmqrbn | castlingRookPieces = rc
  startFen = cmqgkbnr/pppppppp/8/8/8/8/PPPPPPPP/CMQGKBNR w KQkq - 0 1
[gustav3:chess] | maxFile = 10 | amazon = a | promotionPieceTypes = aqrbn | castlingKingsideFile = h
  castlingQueensideFile = d | startFen = arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA w KQkq - 0 1
[opulent:grand] | customPiece1 = n:NW | customPiece2 = w:CF | customPiece3 = l:FDH | promotionPieceTypes = acqrbnwl
  promotionLimit = n:2 w:2 l:2
  startFen = rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR w - - 0 1
[tencubed:chess] | maxFile = 10 | maxRank = 10 | archbishop = a | chancellor = m | customPiece1 = c:DAW
  customPiece2 = w:CF | castling = false | promotionRank = 10 | promotionPieceTypes = amq | doubleStepRegionWhite = *3
  doubleStepRegionBlack = *8
  startFen = 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1
[jesonmor] | maxFile = 9 | maxRank = 9 | knight = n | doubleStep = false | castling = false | stalemateValue = loss
  flagPiece = n | flagRegion = e5 | flagMove = true | startFen = nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN w - - 0 1
[fox-and-hounds] | customPiece1 = h:mfF | customPiece2 = f:mF | stalemateValue = loss | flagPieceWhite = f
  flagRegionWhite = *8 | startFen = 1h1h1h1h/8/8/8/8/8/8/4F3 w - - 0 1
[asean:chess] | silver = b | fers = q | promotionPieceTypes = rnbq | doubleStep = false | castling = false
  countingRule = asean | startFen = rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1
[ai-wok:makruk] | fers = - | aiwok = a | promotionPieceTypes = a
  startFen = rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1
[suicide:antichess] | stalematePieceCount = true
[nocheckatomic:extinction] | promotionPieceTypes = qrbn | extinctionPieceTypes = k | blastOnCapture = true
[atomic:nocheckatomic] | extinctionPseudoRoyal = true
`.replaceAll(' | ', '\n');
