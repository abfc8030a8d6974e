// Tells a move's notation from its shape.

import { type Move, Moves, moveOf } from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { localize } from '../i18n/translate.js';
import { readCellPair, readDrop, readJanggiMove, readLoneCell, readPass } from './cell-pairs.js';
import { type FirstRank, makeMove } from './coordinates.js';
import { IllegalMove, MoveError } from './move-errors.js';
import type { Reading } from './reading.js';
import { readRelative } from './relative-reader.js';
import { readSan } from './san.js';

/** No notation needs more characters for a move. */
const LONGEST_MOVE = 24;
/** A large collection of games has some tens of thousands of different move texts. */
const MOST_REMEMBERED = 40_000;
/** A longer text may be a view of the file that it was cut from, and would keep that in memory. */
const LONGEST_REMEMBERED = 12;

/** A legal move that some text fits, with the letters that the text gives for its outcome. */
export interface Fit {
  readonly move: Move;
  readonly shown: string;
}

/** Full-width forms become ordinary ones, as do the dashes that word processors put for a hyphen. */
export const plainForm = (text: string): string => text.normalize('NFKC').replace(/[‐-―−]/g, '-');

function remembering(decode: (text: string) => (Reading | undefined)[]): (text: string) => readonly Reading[] {
  const known = new Map<string, readonly Reading[]>();
  return (text) => {
    let readings = known.get(text);
    if (readings) return readings;
    if (text.length > LONGEST_MOVE) return [];
    if (known.size === MOST_REMEMBERED) known.clear();
    readings = decode(plainForm(text)).filter((reading) => reading !== undefined);
    if (text.length <= LONGEST_REMEMBERED) known.set(text, readings);
    return readings;
  };
}

/** The ways in which the text can be a move, the likeliest first. */
export const readingsOf = remembering((text) => {
  const [pair, san] = [readCellPair(text), readSan(text)];
  // `A10e9` is an advisor's move, but `a10e9` and `A10E9` are two cells.
  const [first, second] = /^[A-Z]\d+x?[a-z]/.test(text) ? [san, pair] : [pair, san];
  const cell = text === text.toLowerCase() ? readLoneCell(text) : undefined;
  return [readRelative(text), first, second, cell, readDrop(text), readPass(text), readJanggiMove(text)];
});

/** The same, for text whose letters may be in the wrong case, as in `nf3` and `BXC3`. */
export const caselessReadingsOf = remembering((text) => {
  const lower = text.toLowerCase();
  if (text !== lower && text !== text.toUpperCase()) return [...readingsOf(text)];
  return [
    ...readingsOf(text),
    readSan(lower),
    readSan(lower.charAt(0).toUpperCase() + lower.slice(1)),
    readLoneCell(text),
  ];
});

/** The legal moves that fit the first of these readings that any fits; or, with `isOpen`, that fit any of them. */
export function findMoves(
  position: Position,
  readings: readonly Reading[],
  firstRank: FirstRank,
  isOpen = false,
): Fit[] {
  let fits: Fit[] = [];
  for (let i = 0; i < readings.length && (isOpen || fits.length === 0); i++) {
    const reading = readings[i];
    const found = reading.find(position, firstRank);
    for (let j = 0; j < found.length; j++) {
      const fit = { move: found[j], shown: reading.shown?.(position, found[j]) ?? '' };
      if (fits.length === 0) fits = [fit];
      else if (!fits.map(({ move }) => move).includes(fit.move)) fits.push(fit);
    }
  }
  return fits;
}

/** The error for text that fits no legal move. Its ranks count from `firstRank`, and the error's from `shownRank`. */
export function refusalOf(
  position: Position,
  text: string,
  firstRank: FirstRank,
  shownRank: FirstRank = 1,
): InputError {
  const readings = caselessReadingsOf(text);
  if (readings.length === 0) {
    return new InputError(`${quote(text)} is not a move in any known notation`, { code: 'unreadable-move' });
  }
  const legal = legalMoves(position);
  if (legal.length === 0) return new MoveError(text, localize(MOVE_TEXT.gameOver), 'game-over');
  const aims = readings.map((reading) => reading.aim?.(position, firstRank));
  const aim = aims.find((each) => typeof each === 'object') ?? aims.find((each) => each !== undefined);
  if (typeof aim !== 'object') return new MoveError(text, aim);
  const [from, to] = aim;
  const meant = legal.filter((move) => (move & Moves.PathMask) === moveOf(from, to));
  if (meant.length === 0) return new IllegalMove(text, from, to);
  const moves = meant.map((move) => makeMove(position, move, shownRank)).join(' or ');
  return new MoveError(text, localize(MOVE_TEXT.mustBe, { moves }));
}
