import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { formatCoordinates, formatIccs, hasIccs, isHyphenated, readCellPair } from './cell-pairs.js';
import { type FirstRank, formatMove, type Played } from './coordinates.js';
import { AmbiguousMove, MoveError, withMoves } from './move-errors.js';
import { pinyinReadingsOf } from './pinyin.js';
import { caselessReadingsOf, findMoves, moveError, readingsOf, toHalfWidth } from './readings.js';
import { relativeBoard } from './relative-board.js';
import { formatRelative, SIMPLIFIED, TRADITIONAL, WXF } from './relative-writer.js';
import { formatSan } from './san.js';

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
export function formatNotated(
  position: Position,
  played: Played,
  notation: Notation,
  options?: NotationOptions,
): string {
  let text: string | undefined;
  if (notation === 'iccs') text = formatIccs(position, played);
  else if (notation === 'wxf') text = formatRelative(position, played, WXF);
  else if (notation === 'chinese')
    text = formatRelative(position, played, options?.traditional ? TRADITIONAL : SIMPLIFIED);
  else if (notation === 'san') text = formatSan(position, played);
  return text ?? formatCoordinates(position, played);
}

/** A drop and a lone cell are always read with ranks from 1, so one that was typed with ranks from 0 is renumbered. */
const renumbered = (text: string): string =>
  toHalfWidth(text).replace(/(?<=^(?:\+?\p{L}{0,2}[@*])?[a-z])\d\d?(?=[+#]*$)/iu, (rank) => String(Number(rank) + 1));

/**
 * The legal move that a player typed, in any notation. Ranks count from `typedRank`, but from 0 in ICCS with its hyphen.
 * Throws an `InputError`: an `IllegalMove` if the text names two cells but no legal move, or an `AmbiguousMove`.
 */
export function parseTyped(position: Position, typed: string, typedRank: FirstRank = 1): Move {
  const text = typed.replace(/\s/g, '').replace(/(?<![!?！？])[!?！？]+$/, '');
  const isRenumbered = typedRank === 0 && renumbered(text) !== toHalfWidth(text);
  const firstRank = hasIccs(position.variant) && isHyphenated(toHalfWidth(text)) ? 0 : typedRank;
  const [read, readRank] = isRenumbered ? [renumbered(text), 1 as const] : [text, firstRank];
  const pinyin = pinyinReadingsOf(position, toHalfWidth(text));
  const isPinyin = pinyin.length > 0;
  const strict = findMoves(position, isPinyin ? pinyin : readingsOf(read), readRank, isPinyin);
  // `c3e3` names two cells even if it is illegal, and never a cannon on rank 3.
  const fits =
    strict.length > 0 || isPinyin || readCellPair(toHalfWidth(text))
      ? strict
      : findMoves(position, caselessReadingsOf(read), readRank, true);
  if (fits.length === 0) throw moveError(position, text, firstRank, typedRank, isPinyin ? pinyin : undefined);
  const found = fits.map(({ move }) => move);
  const moves = found.map((move) => formatMove(position, move, typedRank));
  if (found.length > 1) throw new AmbiguousMove(text, withMoves(MOVE_TEXT.couldBe, moves), found);
  if (fits[0].shown !== '') throw new MoveError(text, withMoves(MOVE_TEXT.mustBe, moves));
  return found[0];
}

/** The notation that a game's players expect: WXF on xiangqi's board, SAN for chess, and otherwise coordinates. */
export function usualNotation(variant: Variant): Notation {
  if (relativeBoard(variant).isWritable) return 'wxf';
  return !hasIccs(variant) && 'pawn' in variant.definition.pieces ? 'san' : 'uci';
}
