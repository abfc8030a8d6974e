import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { hasIccs, isHyphenated, makeCoordinates, makeIccs, readCellPair } from './cell-pairs.js';
import { makeMove, type Played } from './coordinates.js';
import { AmbiguousMove, caselessReadingsOf, findMoves, plainForm, readingsOf, refusalOf } from './readings.js';
import { relativeBoard } from './relative-board.js';
import { makeRelative, SIMPLIFIED, TRADITIONAL, WXF } from './relative-writer.js';
import { makeSan } from './san.js';

export { AmbiguousMove, IllegalMove } from './readings.js';

export const NOTATIONS = ['uci', 'iccs', 'wxf', 'chinese', 'san'] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface NotationOptions {
  /** Chinese notation uses traditional characters. */
  readonly traditional?: boolean;
}

/**
 * A legal move in a notation. Where that cannot name it, plain coordinates with ranks from 1 stand in.
 * An outcome of 0 writes the move as chosen.
 */
export function makeNotated(position: Position, played: Played, notation: Notation, options?: NotationOptions): string {
  let text: string | undefined;
  if (notation === 'iccs') text = makeIccs(position, played);
  else if (notation === 'wxf') text = makeRelative(position, played, WXF);
  else if (notation === 'chinese')
    text = makeRelative(position, played, options?.traditional ? TRADITIONAL : SIMPLIFIED);
  else if (notation === 'san') text = makeSan(position, played);
  return text ?? makeCoordinates(position, played);
}

/**
 * The legal move that a player typed, in any notation. Ranks count from 1, except in ICCS with its hyphen.
 * Throws an `InputError`: an `IllegalMove` if the text names two cells but no legal move, or an `AmbiguousMove`.
 */
export function parseTyped(position: Position, typed: string): Move {
  const text = typed.replace(/\s/g, '').replace(/(?<![!?！？])[!?！？]+$/, '');
  const firstRank = hasIccs(position.variant) && isHyphenated(plainForm(text)) ? 0 : 1;
  const strict = findMoves(position, readingsOf(text), firstRank);
  // `c3e3` names two cells even if it is illegal, and never a cannon on rank 3.
  const fits =
    strict.length > 0 || readCellPair(plainForm(text))
      ? strict
      : findMoves(position, caselessReadingsOf(text), firstRank, true);
  if (fits.length === 0) throw refusalOf(position, text, firstRank);
  const moves = fits.map(({ move }) => move);
  const choices = moves.map((move) => makeMove(position, move)).join(' or ');
  if (moves.length > 1) throw new AmbiguousMove(`ambiguous move ${quote(text)}: it could be ${choices}`, moves);
  if (fits[0].shown !== '') throw new InputError(`illegal move ${quote(text)}: it must be ${choices}`);
  return moves[0];
}

/** The notation that a game's players expect: WXF on xiangqi's board, SAN for chess, and otherwise coordinates. */
export function usualNotation(variant: Variant): Notation {
  if (relativeBoard(variant).isWritable) return 'wxf';
  return !hasIccs(variant) && 'pawn' in variant.definition.pieces ? 'san' : 'uci';
}
