// A game of self-play as bytes, about four for each ply. docs/training.md gives the format.

import { outcomesOf, POOL } from '../../core/chance.js';
import {
  Cells,
  fromOf,
  type Move,
  Moves,
  moveOf,
  outcomeOf,
  peekedOf,
  type Seat,
  shownOf,
  toOf,
} from '../../core/encoding.js';
import { legalMoves } from '../../core/generate.js';
import type { Position } from '../../core/position.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { Plies } from '../../kernel/constants.js';
import { formatMove, type Played } from '../../notation/coordinates.js';
import { parseFen } from '../../notation/fen.js';

/** How a game ended. A win is `FirstWinner` plus the winner's seat. */
export const enum GameResult {
  BrokenOff,
  Draw,
  FirstWinner,
}

/** Is added to the result of a game that starts from a position of its own. */
const SET_UP = 64;

/** A win for the seat, or without one a draw. */
export const resultFor = (winner?: Seat): number =>
  winner === undefined ? GameResult.Draw : GameResult.FirstWinner + winner;

/** Each seat's share of the point, unless the game was broken off. The seats still in share a draw. */
export function pointsOf(
  result: number,
  seats: number,
  seatsIn: readonly Seat[] = [...new Array(seats).keys()],
): number[] | undefined {
  if (result === GameResult.BrokenOff) return undefined;
  const share = (seat: Seat): number =>
    result === GameResult.Draw ? +seatsIn.includes(seat) / seatsIn.length : +(result - GameResult.FirstWinner === seat);
  return Array.from({ length: seats }, (_, seat) => share(seat));
}

/** The legal moves with the same two cells, in the order of their text, which no release changes. */
function movesAlong(position: Position, path: Move): Move[] {
  const moves = legalMoves(position).filter((move) => (move & Moves.PathMask) === path);
  return moves.length > 1 ? moves.sort((a, b) => (formatMove(position, a) < formatMove(position, b) ? -1 : 1)) : moves;
}

function appendNumber(bytes: number[], number: number): void {
  let rest = number;
  for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
  bytes.push(rest);
}

export class GameWriter {
  private readonly bytes: number[] = [];
  private unscored = 0;

  /** Notes a move that is about to be played, as one who sees all knows it. The plies with no score come first. */
  add(position: Position, { move, outcome }: Played, score?: number): void {
    const { places } = position.variant.layout;
    const [from, to] = [Math.min(fromOf(move), places), Math.min(toOf(move), places)];
    const choice = movesAlong(position, move & Moves.PathMask).indexOf(move);
    appendNumber(this.bytes, from + (places + 1) * (to + (places + 1) * choice));
    if (position.variant.find(POOL)) appendNumber(this.bytes, outcome);
    if (score === undefined) this.unscored++;
    else appendNumber(this.bytes, ((score << 1) ^ (score >> 31)) >>> 0);
  }

  /** `fen` is where the game started, unless that was the usual start. */
  finish(result: number, fen?: string): Uint8Array {
    const head = [fen === undefined ? result : result + SET_UP];
    if (fen !== undefined) {
      const text = new TextEncoder().encode(fen);
      appendNumber(head, text.length);
      head.push(...text);
    }
    appendNumber(head, this.unscored);
    return Uint8Array.from(head.concat(this.bytes));
  }
}

export const resultOf = (data: Uint8Array): number => data[0] & ~SET_UP;
export const isSetUp = (data: Uint8Array): boolean => (data[0] & SET_UP) !== 0;

/** Replays games, so that each position is seen as its mover saw it. */
export class GameReader {
  /**
   * `views` has one position, or in a game with chance one for each seat, since only the captor sees a piece that is
   * captured face down.
   */
  constructor(
    private readonly start: Position,
    private readonly views: readonly Position[],
  ) {}

  /** Calls `visit` before each move that has a score. Throws an `InputError` for a move that is not legal. */
  replay(data: Uint8Array, visit: (seen: Position, move: Move, score: number) => void): void {
    const { start, views } = this;
    const { places } = start.variant.layout;
    const hasChance = start.variant.find(POOL) !== undefined;
    const cellOf = (index: number): number => (index === places ? Cells.Nowhere : index);
    let at = 1;
    const next = (): number => {
      let number = 0;
      for (let shift = 0; at < data.length && shift < 32; shift += 7) {
        number |= (data[at] & 127) << shift;
        if (data[at++] < 128) return number >>> 0;
      }
      throw new InputError(msg`it is cut short`);
    };
    const nextText = (size: number): string => {
      at += size;
      return new TextDecoder().decode(data.subarray(at - size, at));
    };
    const first = isSetUp(data) ? parseFen(start.variant, nextText(next())) : start;
    for (const view of views) view.copy(first);
    if (!(resultOf(data) < GameResult.FirstWinner + start.variant.seats)) throw new InputError(msg`it has no result`);
    const unscored = next();
    for (let ply = 0; at < data.length; ply++) {
      const seen = views[views[0].seat % views.length];
      const code = next();
      const path = moveOf(cellOf(code % (places + 1)), cellOf(Math.floor(code / (places + 1)) % (places + 1)));
      const move = movesAlong(seen, path)[Math.floor(code / (places + 1) ** 2)];
      const outcome = hasChance ? next() : 0;
      if (move === undefined || (hasChance && !mayShow(seen, move, outcome)) || ply >= Plies.MaxInGame) {
        throw new InputError(msg`ply ${ply + 1} is not legal`);
      }
      if (ply >= unscored) {
        const zigzag = next();
        visit(seen, move, (zigzag >>> 1) ^ -(zigzag & 1));
      }
      for (const view of views) view.make(move, view === seen ? outcome : outcomeOf(shownOf(outcome)));
    }
  }
}

function mayShow(position: Position, move: Move, outcome: number): boolean {
  const possible = outcomesOf(position, move);
  const peeked = peekedOf(outcome);
  const mayPeek = peeked === 0 || position.variant.find(POOL)?.pieces.includes(peeked) === true;
  return mayPeek && (possible.length === 0 ? shownOf(outcome) === 0 : possible.includes(shownOf(outcome)));
}
