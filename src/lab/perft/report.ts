import { formatShard, type Shard } from '../shards.js';
import { STATS, type Tally } from './tasks.js';

export const PERFT_FORMAT = 'bianqi-perft';
export const PERFT_VERSION = 1;

/** What a perft run, or one shard of it, found. */
export interface PerftReport {
  readonly variant: string;
  /** The digest of its rules. */
  readonly rules?: string;
  /** The root. */
  readonly fen: string;
  readonly depth: number;
  readonly shard: Shard;
  readonly nodes: bigint;
  readonly seconds: number;
  readonly divide?: ReadonlyMap<string, bigint>;
  /** For each depth from 1. */
  readonly stats?: readonly Tally[];
}

export const COLUMNS = ['nodes', ...STATS] as const;

export function formatPerft({ nodes, divide, stats }: PerftReport): string {
  const rows = [
    ['depth', ...COLUMNS],
    ...(stats ?? []).map((tally, i) => [i + 1, ...COLUMNS.map((_, j) => tally[j] ?? 0)].map(String)),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const table = stats ? rows.map((row) => row.map((text, column) => text.padStart(widths[column])).join('  ')) : [];
  const moves = [...(divide ?? [])].map(([move, count]) => `${move}: ${count}`);
  return [moves, table, [`Nodes searched: ${nodes}`]]
    .flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : []))
    .join('\n\n');
}

/** One line of JSON. Counts are numbers with all their digits, however many. */
export function formatPerftJson(report: PerftReport): string {
  const { variant, rules, fen, depth, shard, nodes, seconds, divide, stats } = report;
  const fields = {
    ...{ format: PERFT_FORMAT, version: PERFT_VERSION, variant, fen, depth, shard: formatShard(shard), nodes, seconds },
    divide: divide && Object.fromEntries(divide),
    stats: stats?.map((tally, i) => ({
      depth: i + 1,
      ...Object.fromEntries(COLUMNS.map((name, j) => [name, tally[j] ?? 0n])),
    })),
    rules,
  };
  const marked = JSON.stringify(fields, (_, value) => (typeof value === 'bigint' ? `#${value}` : value));
  return marked.replace(/"#(\d+)"/g, '$1');
}
