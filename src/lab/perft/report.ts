import { InputError, quote } from '../../definition/errors.js';
import { makeShard, type Part, parseShard, type Shard, WHOLE } from '../shards.js';
import { added, STATS, type Tally } from './tasks.js';

export const PERFT_FORMAT = 'bianqi-perft';
const VERSION = 1;

/** What a perft run, or one shard of it, found. */
export interface PerftReport {
  readonly variant: string;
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

const COLUMNS = ['nodes', ...STATS];

export function makePerftText({ nodes, divide, stats }: PerftReport): string {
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
export function makePerftJson({ variant, fen, depth, shard, nodes, seconds, divide, stats }: PerftReport): string {
  const fields = {
    ...{ format: PERFT_FORMAT, version: VERSION, variant, fen, depth, shard: makeShard(shard), nodes, seconds },
    divide: divide && Object.fromEntries(divide),
    stats: stats?.map((tally, i) => ({
      depth: i + 1,
      ...Object.fromEntries(COLUMNS.map((name, j) => [name, tally[j] ?? 0n])),
    })),
  };
  return JSON.stringify(fields, (_, value) => (typeof value === 'bigint' ? `#${value}` : value)).replace(
    /"#(\d+)"/g,
    '$1',
  );
}

interface Stored extends Omit<PerftReport, 'shard' | 'nodes' | 'divide' | 'stats'> {
  readonly version: number;
  readonly shard: string;
  readonly nodes: unknown;
  readonly divide?: Record<string, unknown>;
  readonly stats?: Record<string, unknown>[];
}

export function parsePerftJson(line: string, source: string): PerftReport & Part {
  const count = (value: unknown): bigint => BigInt(/^\d+$/.exec(String(value))?.[0] ?? 'not a count');
  try {
    const stored: Stored = JSON.parse(line.replace(/(":\s*)(\d{15,})(?=\s*[,}])/g, '$1"$2"'));
    if (stored.version !== VERSION)
      throw new InputError(`${quote(source)} has format version ${stored.version}, and this release reads ${VERSION}`);
    const { variant, fen, depth } = stored;
    return {
      ...{
        variant,
        fen,
        depth,
        source,
        seconds: Number(stored.seconds),
        shard: parseShard(stored.shard),
        nodes: count(stored.nodes),
      },
      run: JSON.stringify([variant, fen, depth, Boolean(stored.divide), Boolean(stored.stats)]),
      divide: stored.divide && new Map(Object.entries(stored.divide).map(([move, leaves]) => [move, count(leaves)])),
      stats: stored.stats?.map((row) => COLUMNS.map((name) => count(row[name]))),
    };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${quote(source)} is damaged: it is not what perft --json writes`);
  }
}

/** The whole that all the shards of one run add up to. */
export function mergedReports(reports: readonly PerftReport[]): PerftReport {
  const [first] = reports;
  const total = (count: (report: PerftReport) => bigint | undefined): bigint =>
    reports.reduce((sum, report) => sum + (count(report) ?? 0n), 0n);
  return {
    ...first,
    shard: WHOLE,
    nodes: total(({ nodes }) => nodes),
    seconds: Math.round(reports.reduce((sum, { seconds }) => sum + 1000 * seconds, 0)) / 1000,
    divide:
      first.divide && new Map([...first.divide.keys()].map((move) => [move, total(({ divide }) => divide?.get(move))])),
    stats: first.stats?.map((_, depth) => reports.map(({ stats }) => stats?.[depth] ?? []).reduce(added)),
  };
}
