import { Cells, fromOf, type Move, Moves, Pieces, Want } from '../core/encoding.js';
import { generate } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import type { Exchange } from './exchange.js';
import type { History } from './history.js';

export const enum Stage {
  HashMove,
  SortCaptures,
  GoodCaptures,
  SortQuiets,
  Quiets,
  BadCaptures,
}

const KILLER = 1 << 20;
const MOST_TRIED = 32;

/** Hands out one node's legal moves, the likeliest first. Moves are scored only when their stage is reached. */
export class MovePicker {
  readonly list: MoveList;
  stage = Stage.HashMove;
  /** Whether the move last handed out captures or promotes. */
  noisy = false;
  /** The history score of the quiet move last handed out. */
  merit = 0;
  /** Set by the search when the remaining quiet moves are not worth trying. */
  skipQuiets = false;
  /** The move that last raised alpha. */
  best: Move = 0;
  /** The quiet moves that failed to cause a cut-off. */
  readonly tried = new Int32Array(MOST_TRIED);
  triedCount = 0;
  private readonly moves: Int32Array;
  private scores = new Int32Array(256);
  private hashMove: Move = 0;
  private dropsBad = false;
  // The list is ordered as bad captures, moves handed out, captures still to come, and from `quiet` on the rest.
  private bad = 0;
  private at = 0;
  private quiet = 0;
  private size = 0;

  constructor(
    private readonly position: Position,
    private readonly ply: number,
    private readonly history: History,
    private readonly exchange: Exchange,
    private readonly values: Int32Array,
  ) {
    this.list = position.newList();
    this.moves = this.list.moves;
  }

  /** Generates the moves, and returns how many there are. Of noisy moves alone, those that lose material are dropped. */
  start(want: Want, hashMove: Move): number {
    generate(this.position, this.list, want);
    this.size = this.list.size;
    if (this.size > this.scores.length) this.scores = new Int32Array(2 * this.size);
    this.stage = Stage.HashMove;
    this.hashMove = hashMove;
    this.dropsBad = want === Want.Noisy && !this.position.variant.traits.forcedCaptures;
    this.skipQuiets = false;
    this.best = Moves.None;
    this.triedCount = 0;
    this.merit = 0;
    return this.size;
  }

  /** The next move, or `Moves.None`. */
  next(): Move {
    const { moves } = this;
    if (this.stage === Stage.HashMove) {
      this.stage = Stage.SortCaptures;
      if (this.hashMove !== Moves.None && this.remove(this.hashMove)) {
        this.noisy = this.isNoisy(this.hashMove);
        return this.hashMove;
      }
    }
    if (this.stage === Stage.SortCaptures) this.sortCaptures();
    if (this.stage === Stage.GoodCaptures) {
      this.noisy = true;
      while (this.at < this.quiet) {
        const move = this.takeBest(this.quiet);
        if (this.exchange.wins(move, 0)) return move;
        if (!this.dropsBad) moves[this.bad++] = move;
      }
      this.stage = Stage.SortQuiets;
    }
    if (this.stage === Stage.SortQuiets) this.sortQuiets();
    if (this.stage === Stage.Quiets) {
      this.noisy = false;
      if (this.at < this.size && !this.skipQuiets) return this.takeBest(this.size);
      this.stage = Stage.BadCaptures;
      this.at = 0;
    }
    this.noisy = true;
    return this.at < this.bad ? moves[this.at++] : Moves.None;
  }

  noteTried(move: Move): void {
    if (this.triedCount < MOST_TRIED) this.tried[this.triedCount++] = move;
  }

  private isNoisy(move: Move): boolean {
    const { position } = this;
    if (move & Moves.Manual) return (move & position.variant.captureTags) !== 0;
    const changes = (Pieces.KindMask << Moves.BecomesShift) | position.variant.captureTags;
    return (position.board[(move >> Cells.Bits) & Cells.Mask] | (move & changes)) !== 0;
  }

  private remove(move: Move): boolean {
    const { moves, size } = this;
    for (let i = 0; i < size; i++) {
      if (moves[i] !== move) continue;
      moves[i] = moves[--this.size];
      return true;
    }
    return false;
  }

  /** The most valuable victim first, by the least valuable attacker. */
  private sortCaptures(): void {
    const { moves, scores, size, values } = this;
    const { board } = this.position;
    let quiet = 0;
    for (let i = 0; i < size; i++) {
      const move = moves[i];
      if (!this.isNoisy(move)) continue;
      moves[i] = moves[quiet];
      moves[quiet] = move;
      scores[quiet++] = 16 * this.exchange.gain(move) - Math.min(values[board[fromOf(move)]], 1000);
    }
    this.quiet = quiet;
    this.bad = 0;
    this.at = 0;
    this.stage = Stage.GoodCaptures;
  }

  private sortQuiets(): void {
    const { moves, scores, size, history, ply } = this;
    this.stage = Stage.Quiets;
    if (this.skipQuiets || this.quiet === size) return;
    const last = history.rowAfter(1);
    const earlier = history.rowAfter(2);
    const first = history.killers[2 * ply];
    const second = history.killers[2 * ply + 1];
    for (let i = this.quiet; i < size; i++) {
      const move = moves[i];
      if (move === first) scores[i] = KILLER + 1;
      else scores[i] = move === second ? KILLER : history.score(move, last, earlier);
    }
  }

  private takeBest(end: number): Move {
    const { moves, scores, at } = this;
    let best = at;
    let top = scores[at];
    for (let i = at + 1; i < end; i++) {
      if (scores[i] <= top) continue;
      top = scores[i];
      best = i;
    }
    const move = moves[best];
    moves[best] = moves[at];
    scores[best] = scores[at];
    this.merit = Math.min(top, 1 << 14);
    this.at = at + 1;
    return move;
  }
}
