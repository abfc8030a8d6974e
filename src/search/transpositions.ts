import { type Move, Moves } from '../core/encoding.js';
import { Bound, type HashTable } from './hash-table.js';
import type { Line } from './line.js';
import { isDecisive, isMate } from './scores.js';

/** The hash table, as seen from the end of the line that the search is on. */
export class Transpositions {
  /** Parts the entries of this search from those of other games. */
  salt = 0;
  /** What `recall` found. */
  move: Move = 0;
  score = 0;
  private depth = 0;
  private bound = Bound.None;

  constructor(
    private readonly line: Line,
    private readonly table: HashTable,
  ) {}

  /** `context` is for what else the node's score depends on. */
  recall(context: number): void {
    const { table } = this;
    const { ply } = this.line;
    const hit = table.probe(this.keyLow(context), this.keyHigh());
    this.move = hit ? table.move : Moves.None;
    this.bound = hit ? table.bound : Bound.None;
    this.depth = table.depth;
    this.score = isMate(table.score) ? table.score - Math.sign(table.score) * ply : table.score;
  }

  /** Whether what was recalled makes a search of this depth needless. */
  settles(alpha: number, beta: number, depth: number): boolean {
    const { bound, score } = this;
    if (bound === Bound.None || this.depth < depth) return false;
    return bound === Bound.Exact || (bound === Bound.Lower ? score >= beta : score <= alpha);
  }

  /** The score recalled, if it is a better guess than the static one. */
  improve(plain: number): number {
    const { bound, score } = this;
    return bound & (score > plain ? Bound.Lower : Bound.Upper) && !isDecisive(score) ? score : plain;
  }

  /** `rulings` is the line's count from before the node was searched. A score that may rest on one is not kept. */
  remember(context: number, move: Move, score: number, depth: number, bound: Bound, rulings: number): void {
    const { line } = this;
    const { ply } = line;
    const mayBeRuled =
      line.rulings !== rulings && (Math.abs(score) === line.contempt() || (isDecisive(score) && !isMate(score)));
    this.table.store(
      this.keyLow(context),
      this.keyHigh(),
      move,
      isMate(score) ? score + Math.sign(score) * ply : score,
      depth,
      mayBeRuled ? Bound.None : bound,
    );
  }

  private keyLow(context: number): number {
    const { position } = this.line;
    return position.keyLow ^ position.searchKey ^ this.salt ^ context;
  }

  private keyHigh(): number {
    const { position } = this.line;
    return position.keyHigh ^ position.searchKey;
  }
}

export const boundOf = (score: number, alpha: number, beta: number): Bound =>
  score >= beta ? Bound.Lower : score > alpha ? Bound.Exact : Bound.Upper;
