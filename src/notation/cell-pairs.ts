// Moves named by their cells: plain coordinates and ICCS, with passes.

import { POOL, revealedCell } from '../core/chance.js';
import {
  becomesOf,
  Cells,
  fromOf,
  isDrop,
  type Move,
  Moves,
  moveOf,
  type Outcome,
  peekedOf,
  shownOf,
  toOf,
} from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { type Localized, localize } from '../i18n/translate.js';
import { type FirstRank, formatPlayed, type Played } from './coordinates.js';
import { candidateMoves, cellAt, isAllowed, perVariant, type Reading, suffixOf, travels } from './reading.js';

/** ICCS belongs to boards of points. On a board of squares, `e2-e4` counts ranks from 1, as chess players write it. */
export const hasIccs = (variant: Variant): boolean => variant.definition.board.drawing.style === 'points';

const namesOf = perVariant(({ layout }) => {
  const cells = Array.from({ length: layout.places }, (_, cell) => cell);
  return {
    plain: cells.map((cell) => layout.cellName(cell)),
    iccs: cells.map((cell) => layout.cellName(cell, 0).toUpperCase()),
  };
});

/** The letters of the pieces that a move showed. */
export function outcomeLetters({ variant: { layout } }: Position, outcome: Outcome): string {
  if (outcome === 0) return '';
  return [shownOf(outcome), peekedOf(outcome)].map((piece) => (piece === 0 ? '' : layout.letterOf(piece))).join('');
}

/** The same text as `formatPlayed`, made faster for the commonest moves. */
export function formatCoordinates(position: Position, played: Played): string {
  if (played.move > Moves.PathMask || played.outcome !== 0) return formatPlayed(position, played);
  const { plain } = namesOf(position.variant);
  return plain[fromOf(played.move)] + plain[toOf(played.move)];
}

export function formatIccs(position: Position, { move, outcome }: Played): string | undefined {
  if (!hasIccs(position.variant) || fromOf(move) === Cells.Nowhere) return undefined;
  const { iccs } = namesOf(position.variant);
  return `${iccs[fromOf(move)]}-${iccs[toOf(move)]}${suffixOf(position, move)}${outcomeLetters(position, outcome)}`;
}

const fileOf = (letter: string): number => letter.toLowerCase().charCodeAt(0) - 97;

/** Whether the text is two cells with a hyphen between them. */
export const isHyphenated = (text: string): boolean => /^[a-z]\d\d?-[a-z]\d/i.test(text);

/** `h3e3`, `H2-E2`, `a9a10r`, `c2c2r`. */
export function readCellPair(text: string): Reading | undefined {
  const found = /^([a-z])(\d\d?)[-x:]?([a-z])(\d\d?)=?((?:[a-z][a-z\d]*|-)?)([+#]*)$/i.exec(text);
  return found
    ? new CellPair(
        fileOf(found[1]),
        Number(found[2]),
        fileOf(found[3]),
        Number(found[4]),
        found[5],
        found[6].startsWith('+'),
      )
    : undefined;
}

class CellPair implements Reading {
  constructor(
    private readonly fromFile: number,
    private readonly fromRank: number,
    private readonly toFile: number,
    private readonly toRank: number,
    /** The move's suffix, then the letters of its outcome. */
    private readonly rest: string,
    /** A `+` marks a check or, in games that promote as shogi does, a promotion. */
    private readonly hasPlus: boolean,
  ) {}

  find(position: Position, firstRank: FirstRank): Move[] {
    const cells = this.aim(position, firstRank);
    if (typeof cells === 'function') return [];
    const path = moveOf(cells[0], cells[1]);
    const { moves, size } = candidateMoves(position, [cells[0]]);
    const found: Move[] = [];
    for (let i = 0; i < size; i++) {
      if ((moves[i] & Moves.PathMask) === path && isAllowed(position, moves[i])) found.push(moves[i]);
    }
    if (found.length < 2 && this.rest === '') return found;
    const rest = this.rest.toLowerCase();
    const mayShow = position.variant.find(POOL) !== undefined;
    for (const suffix of this.hasPlus ? [`${rest}+`, rest] : [rest]) {
      const spelt = found.filter((move) => suffixOf(position, move) === suffix);
      if (spelt.length > 0) return spelt;
    }
    return found.filter((move) => rest === '' || (mayShow && rest.startsWith(suffixOf(position, move))));
  }

  shown(position: Position, move: Move): string {
    return this.rest === '' ? '' : this.rest.slice(suffixOf(position, move).length);
  }

  aim({ variant }: Position, firstRank: FirstRank): [number, number] | Localized {
    const from = cellAt(variant, this.fromFile, this.fromRank - firstRank);
    const to = cellAt(variant, this.toFile, this.toRank - firstRank);
    if (from >= 0 && to >= 0) return [from, to];
    const { layout } = variant;
    const [first, last] = [0, layout.places - 1].map((cell) => layout.cellName(cell, firstRank));
    return localize(MOVE_TEXT.boardLimits, { first, last });
  }
}

const JANGGI_PIECE = '[車馬象士包砲卒兵將楚漢宮차마상사포졸병장궁왕]';
const JANGGI_MOVE = new RegExp(
  `^(?:[A-Z](?=..[-x])|(?!..[-x]))(\\d)([1-9])(?:[-x→]|[楚漢초한]?${JANGGI_PIECE})(\\d)([1-9])[楚漢]?${JANGGI_PIECE}?(?:장군|멍군|외통|[+#])*$`,
);

/** `71楚卒72`, `02마83` and Fairy-Stockfish's `H02-83`. A point is its row from Han's side, 1 to 9 and 0, and its file. */
export function readJanggiMove(text: string): Reading | undefined {
  const [, fromRow, fromFile, toRow, toFile] = JANGGI_MOVE.exec(text)?.map(Number) ?? [];
  if (toFile === undefined) return undefined;
  const rankOf = (row: number): number => 10 - (row || 10);
  const pair = new CellPair(fromFile - 1, rankOf(fromRow), toFile - 1, rankOf(toRow), '', false);
  return {
    find: (position) => (position.variant.definition.board.ranks === 10 ? pair.find(position, 0) : []),
    aim: (position) => pair.aim(position, 0),
  };
}

/** A word for the move that leaves the board as it is: a pass, or the end of a turn that could go on. */
export function readPass(text: string): Reading | undefined {
  if (!/^(pass|stop|--|@@@@|停[着著]?|한수쉼)$/i.test(text)) return undefined;
  return {
    find: (position) => legalMoves(position).filter((move) => isPass(position, move)),
    aim: () => localize(MOVE_TEXT.noPass),
  };
}

/** Whether the move leaves the board as it is. */
export const isPass = (position: Position, move: Move): boolean =>
  fromOf(move) === toOf(move) &&
  fromOf(move) !== Cells.Nowhere &&
  becomesOf(move) === 0 &&
  revealedCell(position, move) < 0;

/** A cell alone, for turning over the piece on it or dropping the one that is held there. */
export function readLoneCell(text: string): Reading | undefined {
  const [, file, rank] = /^([a-z])(\d\d?)$/i.exec(text) ?? [];
  if (file === undefined) return undefined;
  return {
    find(position) {
      const cell = cellAt(position.variant, fileOf(file), Number(rank) - 1);
      const fits = (move: Move): boolean =>
        (fromOf(move) === Cells.Nowhere && !isDrop(move)) || (!travels(move) && revealedCell(position, move) >= 0);
      return legalMoves(position).filter((move) => toOf(move) === cell && fits(move));
    },
  };
}
