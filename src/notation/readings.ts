// Recognises a move's notation from the shape of its text.

import { Cells, type Move, Moves, moveOf } from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { localize } from '../i18n/translate.js';
import { readCellPair, readJanggiMove, readLoneCell, readPass } from './cell-pairs.js';
import { type FirstRank, formatMove } from './coordinates.js';
import { readDrop } from './drops.js';
import { IllegalMove, MoveError, withMoves } from './move-errors.js';
import type { Reading } from './reading.js';
import { readRelative } from './relative-reader.js';
import { readSan } from './san.js';

/** No notation needs more characters for a move. */
const MAX_MOVE_LENGTH = 24;
/** A large collection of games has some tens of thousands of different move texts. */
const MAX_CACHED_TEXTS = 40_000;
/** V8 may store a longer string as a slice of the whole file, and caching it would keep that in memory. */
const MAX_CACHED_LENGTH = 12;

/** A legal move that matches some text, with the letters that the text gives for revealed pieces. */
export interface MoveMatch {
  readonly move: Move;
  readonly shown: string;
}

/** Turns full-width forms into ordinary ones (NFKC), and the dashes of word processors into hyphens. */
export const toHalfWidth = (text: string): string => text.normalize('NFKC').replace(/[‐-―−]/g, '-');

function memoized(decode: (text: string) => (Reading | undefined)[]): (text: string) => readonly Reading[] {
  const cache = new Map<string, readonly Reading[]>();
  return (text) => {
    let readings = cache.get(text);
    if (readings) return readings;
    if (text.length > MAX_MOVE_LENGTH) return [];
    if (cache.size === MAX_CACHED_TEXTS) cache.clear();
    readings = decode(toHalfWidth(text)).filter((reading) => reading !== undefined);
    if (text.length <= MAX_CACHED_LENGTH) cache.set(text, readings);
    return readings;
  };
}

/** The possible interpretations of a move's text, the likeliest first. */
export const readingsOf = memoized((text) => {
  const [pair, san] = [readCellPair(text), readSan(text)];
  // `A10e9` is an advisor's move, but `a10e9` and `A10E9` are two cells.
  const [first, second] = /^[A-Z]\d+x?[a-z]/.test(text) ? [san, pair] : [pair, san];
  const cell = text === text.toLowerCase() ? readLoneCell(text) : undefined;
  return [readRelative(text), first, second, cell, readDrop(text), readPass(text), readJanggiMove(text)];
});

/** The same, for text whose letters may be in the wrong case, as in `nf3` and `BXC3`. */
export const caselessReadingsOf = memoized((text) => {
  const lower = text.toLowerCase();
  if (text !== lower && text !== text.toUpperCase()) return [...readingsOf(text)];
  return [
    ...readingsOf(text),
    readSan(lower),
    readSan(lower.charAt(0).toUpperCase() + lower.slice(1)),
    readLoneCell(text),
  ];
});

/** The legal moves that match the first reading that has any match; with `tryAll`, those of every reading. */
export function findMoves(
  position: Position,
  readings: readonly Reading[],
  firstRank: FirstRank,
  tryAll = false,
): MoveMatch[] {
  let matches: MoveMatch[] = [];
  for (let i = 0; i < readings.length && (tryAll || matches.length === 0); i++) {
    const reading = readings[i];
    const found = reading.find(position, firstRank);
    for (let j = 0; j < found.length; j++) {
      const match = { move: found[j], shown: reading.shown?.(position, found[j]) ?? '' };
      if (matches.length === 0) matches = [match];
      else if (!matches.map(({ move }) => move).includes(match.move)) matches.push(match);
    }
  }
  return matches;
}

/** The error for text that fits no legal move. Its ranks count from `firstRank`, and the error's from `shownRank`. */
export function moveError(
  position: Position,
  text: string,
  firstRank: FirstRank,
  shownRank: FirstRank = 1,
  readings = caselessReadingsOf(text),
): InputError {
  if (readings.length === 0) {
    return new InputError(msg`${quote(text)} is not a move in any known notation`, { code: 'unreadable-move' });
  }
  const legal = legalMoves(position);
  if (legal.length === 0) return new MoveError(text, localize(MOVE_TEXT.gameOver), 'game-over');
  const aims = readings.map((reading) => reading.aim?.(position, firstRank));
  const aim = aims.find((each) => typeof each === 'object') ?? aims.find((each) => each !== undefined);
  if (typeof aim !== 'object') return new MoveError(text, aim);
  const [from, to, piece] = aim;
  const meant = legal.filter((move) => (move & Moves.PathMask) === moveOf(from, to));
  if (meant.length === 0 || from === Cells.Nowhere) return new IllegalMove(text, from, to, piece);
  const moves = meant.map((move) => formatMove(position, move, shownRank));
  return new MoveError(text, withMoves(MOVE_TEXT.mustBe, moves));
}
