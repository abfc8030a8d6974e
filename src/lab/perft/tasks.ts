import { outcomesOf } from '../../core/chance.js';
import { becomesOf, isDrop } from '../../core/encoding.js';
import { hasLegalMove, legalMoves } from '../../core/generate.js';
import { type PerftOptions, perft } from '../../core/perft.js';
import type { Position } from '../../core/position.js';
import type { Played } from '../../notation/coordinates.js';
import { parseFen } from '../../notation/fen.js';
import { loadVariant } from '../../variants/registry.js';
import { PerftTable, TOO_MANY } from './table.js';

/** What to count. It is plain data, so that it can be posted to a thread. */
export interface Question {
  readonly variant: string;
  readonly fen: string;
  /** The plies that lead from the FEN to the root. */
  readonly history: readonly Played[];
  readonly depth: number;
  /** `bulk` counts the last ply's moves without making them; `made` makes them; `stats` also looks at what they do. */
  readonly mode: 'bulk' | 'made' | 'stats';
  readonly table?: ArrayBufferLike;
}

/** The plies from the root to a subtree. */
export type PerftTask = readonly Played[];

export const STATS = ['captures', 'promotions', 'checks', 'mates'] as const;

/** The leaves, then in `stats` mode the number of each of `STATS` among them. */
export type Tally = readonly bigint[];

export const added = (a: Tally, b: Tally): Tally =>
  a.length < b.length ? added(b, a) : a.map((count, i) => count + (b[i] ?? 0n));

export function historyOf({ history }: Position): Played[] {
  return Array.from({ length: history.length }, (_, ply) => {
    const { move, outcome } = history.playedAt(ply);
    return { move, outcome };
  });
}

/** The legal plies, each reveal with each of its outcomes, in an order that is the same everywhere. */
export function pliesOf(position: Position): Played[] {
  return legalMoves(position)
    .sort((a, b) => a - b)
    .flatMap((move) => {
      const outcomes = outcomesOf(position, move);
      return (outcomes.length > 0 ? outcomes : [0]).map((outcome) => ({ move, outcome }));
    });
}

function along<T>(position: Position, task: PerftTask, look: () => T): T {
  for (const { move, outcome } of task) position.make(move, outcome);
  const seen = look();
  for (const _ of task) position.unmake();
  return seen;
}

/** Cuts the tree into at least `enough` subtrees, if it is deep enough. The cut depends on nothing but its arguments. */
export function split(position: Position, depth: number, enough: number): PerftTask[] {
  let tasks: PerftTask[] = [[]];
  for (let level = 0; level < depth && (level === 0 || (tasks.length < enough && level < depth - 2)); level++) {
    tasks = tasks.flatMap((task) => along(position, task, () => pliesOf(position)).map((ply) => [...task, ply]));
  }
  return tasks;
}

/** Counts the subtrees of one question, on this thread. */
export class TaskCounter {
  private readonly position: Position;
  private readonly table: PerftTable | undefined;
  private readonly options: PerftOptions;
  private readonly stats = new Float64Array(STATS.length);

  constructor(private readonly question: Question) {
    const { variant, fen, history, mode, table } = question;
    this.position = parseFen(loadVariant(variant), fen);
    for (const { move, outcome } of history) this.position.make(move, outcome);
    this.table = table && new PerftTable(table);
    const visit = mode === 'stats' ? (leaf: Position) => this.visit(leaf) : undefined;
    this.options = { cache: this.table, makesLeaves: mode === 'made', visit };
  }

  count(task: PerftTask): Tally {
    this.stats.fill(0);
    const leaves = along(this.position, task, () => this.exactly(this.question.depth - task.length));
    return this.question.mode === 'stats' ? [leaves, ...Array.from(this.stats, BigInt)] : [leaves];
  }

  /** Doubles serve up to 2^53. Above that, which only a hash table can reach, the subtrees are added as big integers. */
  private exactly(depth: number): bigint {
    const { position, table } = this;
    const known = table?.getLarge(position, depth);
    if (known !== undefined) return known;
    const leaves = perft(position, depth, this.options);
    if (leaves < TOO_MANY) return BigInt(leaves);
    const sum = pliesOf(position).reduce(
      (total, ply) => total + along(position, [ply], () => this.exactly(depth - 1)),
      0n,
    );
    table?.setLarge(position, depth, sum);
    return sum;
  }

  private visit(leaf: Position): void {
    const { stats } = this;
    const { move, victim } = leaf.history.playedAt(leaf.ply - 1);
    if (victim !== 0 || move & leaf.variant.captureTags) stats[0]++;
    if (becomesOf(move) !== 0 && !isDrop(move)) stats[1]++;
    if (!leaf.inCheck()) return;
    stats[2]++;
    if (!hasLegalMove(leaf)) stats[3]++;
  }
}
