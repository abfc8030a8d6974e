import { type Exchange, noiseOf, noisyFirst } from '../core/captures.js';
import { fromOf, type Move, Moves, Want } from '../core/encoding.js';
import { generate, isLegal, isOrdinary } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import type { History } from './history.js';

export const enum Stage {
  HashMove,
  Generate,
  SortCaptures,
  GoodCaptures,
  SortQuiets,
  Quiets,
  BadCaptures,
}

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
  private isGenerated = false;
  private noisyOnly = false;
  // The list is ordered as bad captures, moves handed out, captures still to come, and from `quiet` on the rest.
  private bad = 0;
  private at = 0;
  private quiet = 0;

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

  /**
   * Returns whether there is a move. A hash move that is cheap to test is handed out before the others are generated.
   * Noisy moves alone come unsorted by their exchanges.
   */
  start(want: Want, hashMove: Move): boolean {
    const { position, list } = this;
    const isCheap = hashMove !== Moves.None && position.variant.hooks.amend.length === 0;
    this.isGenerated = false;
    if (!(isCheap && isOrdinary(position, hashMove) && isLegal(position, hashMove, list))) this.generate(want);
    this.stage = Stage.HashMove;
    this.hashMove = hashMove;
    this.noisyOnly = want === Want.Noisy;
    this.skipQuiets = false;
    this.best = Moves.None;
    this.triedCount = 0;
    this.merit = 0;
    return !this.isGenerated || list.size > 0;
  }

  /** Whether there is known to be just one move. Ask before the first is handed out. */
  isForced(): boolean {
    return this.isGenerated && this.list.size === 1;
  }

  /** The next move, or `Moves.None`. */
  next(): Move {
    const { moves } = this;
    if (this.stage === Stage.HashMove) {
      this.stage = this.isGenerated ? Stage.SortCaptures : Stage.Generate;
      if (!this.isGenerated || (this.hashMove !== Moves.None && this.remove(this.hashMove))) {
        this.noisy = noiseOf(this.position, this.hashMove) === 1;
        return this.hashMove;
      }
    }
    if (this.stage === Stage.Generate) {
      this.generate(Want.All);
      this.remove(this.hashMove);
      this.stage = Stage.SortCaptures;
    }
    if (this.stage === Stage.SortCaptures) this.sortCaptures();
    if (this.stage === Stage.GoodCaptures) {
      this.noisy = true;
      while (this.at < this.quiet) {
        const move = this.takeBest(this.quiet);
        if (this.noisyOnly || this.exchange.wins(move, 0)) return move;
        moves[this.bad++] = move;
      }
      this.stage = Stage.SortQuiets;
    }
    if (this.stage === Stage.SortQuiets) this.sortQuiets();
    if (this.stage === Stage.Quiets) {
      this.noisy = false;
      if (this.at < this.list.size && !this.skipQuiets) return this.takeBest(this.list.size);
      this.stage = Stage.BadCaptures;
      this.at = 0;
    }
    this.noisy = true;
    return this.at < this.bad ? moves[this.at++] : Moves.None;
  }

  noteTried(move: Move): void {
    if (this.triedCount < MOST_TRIED) this.tried[this.triedCount++] = move;
  }

  private generate(want: Want): void {
    generate(this.position, this.list, want);
    if (this.list.size > this.scores.length) this.scores = new Int32Array(2 * this.list.size);
    this.isGenerated = true;
  }

  private remove(move: Move): boolean {
    const { moves, size } = this.list;
    for (let i = 0; i < size; i++) {
      if (moves[i] !== move) continue;
      moves[i] = moves[--this.list.size];
      return true;
    }
    return false;
  }

  /** The most valuable victim first, by the least valuable attacker. */
  private sortCaptures(): void {
    const { moves, scores, values } = this;
    const { board } = this.position;
    const quiet = this.noisyOnly ? this.list.size : noisyFirst(this.position, this.list);
    for (let i = 0; i < quiet; i++) {
      scores[i] = 16 * this.exchange.gain(moves[i]) - Math.min(values[board[fromOf(moves[i])]], 1000);
    }
    this.quiet = quiet;
    this.bad = 0;
    this.at = 0;
    this.stage = Stage.GoodCaptures;
  }

  private sortQuiets(): void {
    const { moves, scores, history, ply } = this;
    const { size } = this.list;
    this.stage = Stage.Quiets;
    if (this.skipQuiets || this.quiet === size) return;
    history.score(moves, scores, this.quiet, size, ply);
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
