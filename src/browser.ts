// The part of the library that needs nothing from Node: the rules, notation and the search. It bundles for a web page.
export type { Definition } from './core/mechanic.js';
export type { Variant } from './core/variant.js';
export { type ErrorCode, InputError } from './definition/errors.js';
export type { WeightsChoice } from './eval/stored/choice.js';
export type { StoredWeights } from './eval/stored/file.js';
export { Game, type GameOptions, type Result } from './game/game.js';
export type { CellInfo, MoveInfo, MoveType, PieceInfo } from './game/inspect.js';
export { Referee } from './game/referee.js';
export { LANGUAGES, type Language } from './i18n/translate.js';
export { drawSvg, type SvgOptions } from './library/boards.js';
export { addVariantFile, loadVariant, parseWeights } from './library/loading.js';
export {
  perft,
  type ReadMoveOptions,
  readMove,
  readMoves,
  type WhyIllegalOptions,
  whyIllegal,
  writeMove,
  writeMoves,
} from './library/moves.js';
export { gameOf, makePgn, parseRecords, type RecordGameOptions, type RecordOptions } from './library/records.js';
export { NOTATIONS, type Notation, type NotationOptions, usualNotation } from './notation/notations.js';
export type { RecordEntry } from './records/reader.js';
export { type GameRecord, type RecordedMove, recordOf } from './records/record.js';
export { HashTable } from './search/hash-table.js';
export type { Clock, Score, SearchControl, SearchInfo, SearchRequest, SearchResult } from './search/request.js';
export { Searcher } from './search/searcher.js';
export { allGames, furtherGames, type VariantFile } from './variants/registry.js';
export type { LoadReport } from './variants/user-games.js';
