// The part of the library that needs nothing from Node: the rules, notation and the search. It bundles for a web page.
import { accelerated, isWorthAccelerating } from './core/kernel/accelerated.js';
import { perft as countSequences, MOST_PERFT_DEPTH } from './core/perft.js';
import { InputError, quote } from './definition/errors.js';
import type { Game } from './game/game.js';
import { makeMove, parseMove, parsePlayed } from './notation/coordinates.js';
import {
  makeNotated,
  NOTATIONS,
  type Notation,
  type NotationOptions,
  parseTyped,
  usualNotation,
} from './notation/notations.js';

export type { Definition } from './core/mechanic.js';
export type { Variant } from './core/variant.js';
export { InputError } from './definition/errors.js';
export type { WeightsChoice } from './eval/stored/choice.js';
export { parseWeights, type StoredWeights } from './eval/stored/file.js';
export { Game, type GameOptions, type Result } from './game/game.js';
export { Referee } from './game/referee.js';
export { NOTATIONS, type Notation, type NotationOptions, usualNotation } from './notation/notations.js';
export { makePgn } from './records/pgn-writer.js';
export { parseRecords, type RecordEntry } from './records/reader.js';
export { type GameRecord, type RecordedMove, recordOf } from './records/record.js';
export { HashTable } from './search/hash-table.js';
export type { Clock, Score, SearchControl, SearchInfo, SearchRequest, SearchResult } from './search/request.js';
export { Searcher } from './search/searcher.js';
export { allGames, loadVariant } from './variants/registry.js';
export { addVariantFile, type LoadReport, type VariantFile } from './variants/user-games.js';

/** The number of legal sequences of `depth` plies from where the game stands. */
export function perft(game: Game, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MOST_PERFT_DEPTH) {
    throw new InputError(`the perft depth must be a whole number from 0 to ${MOST_PERFT_DEPTH}, not ${depth}`);
  }
  return countSequences(isWorthAccelerating(depth) ? accelerated(game.position) : game.position, depth);
}

/** A legal move, as chosen or as played, in a notation: in xiangqi, `h3e3` is `C2=5` or `炮二平五`. */
export function writeMove(
  game: Game,
  move: string,
  notation: Notation = usualNotation(game.variant),
  options?: NotationOptions,
): string {
  const { position, firstRank } = game;
  if (!NOTATIONS.includes(notation)) throw new InputError(`unknown notation ${quote(String(notation))}`);
  const played = game.legalMoves().includes(move)
    ? { move: parseMove(position, move, firstRank), outcome: 0 }
    : parsePlayed(position, move, firstRank);
  return makeNotated(position, played, notation, options);
}

/** The legal move that a player typed in any notation, as `Game` writes it. Typed coordinates count ranks from 1. */
export function readMove(game: Game, typed: string): string {
  return makeMove(game.position, parseTyped(game.position, typed), game.firstRank);
}
