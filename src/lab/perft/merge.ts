// Reads what `perft --json` wrote, and adds up the shards of a run.

import * as v from 'valibot';
import { InputError, printable } from '../../definition/errors.js';
import { msg, type Text } from '../../definition/phrase.js';
import { isSameRules } from '../../io/digest.js';
import { quotePath } from '../../io/errors.js';
import { checkVersion, parseJsonLine } from '../../io/journal.js';
import { type Part, parseShard, WHOLE } from '../shards.js';
import { COLUMNS, PERFT_VERSION, type PerftReport } from './report.js';
import { added } from './tasks.js';

const count = v.pipe(v.union([v.number(), v.string()]), v.toString(), v.digits(), v.toBigint());

const STORED = v.object({
  variant: v.string(),
  rules: v.optional(v.string()),
  fen: v.string(),
  depth: v.number(),
  shard: v.pipe(v.string(), v.transform(parseShard)),
  nodes: count,
  seconds: v.number(),
  divide: v.optional(v.record(v.string(), count)),
  stats: v.optional(v.array(v.object(v.entriesFromList(COLUMNS, count)))),
});

export function parsePerftJson(text: string, source: string): PerftReport & Part {
  // JSON.parse would round a count of many digits, so such a count is put in quotes first.
  const value = parseJsonLine(text.replace(/(":\s*)(\d{15,})(?=\s*[,}])/g, '$1"$2"'));
  if (value) checkVersion(source, value.version, PERFT_VERSION);
  const result = v.safeParse(STORED, value);
  if (!result.success) throw new InputError(msg`${quotePath(source)} is damaged: it is not what perft --json writes`);
  const { divide, stats, ...rest } = result.output;
  return {
    ...rest,
    source,
    divide: divide && new Map(Object.entries(divide)),
    stats: stats?.map((row) => COLUMNS.map((name) => row[name])),
  };
}

/** The first thing in which two reports are of different runs. */
export function perftDifference(first: PerftReport, second: PerftReport): Text | undefined {
  const field = (['variant', 'fen', 'depth'] as const).find((key) => first[key] !== second[key]);
  const flag = (['divide', 'stats'] as const).find((key) => !first[key] !== !second[key]);
  if (field || flag) return field ?? `--${flag}`;
  return isSameRules(first.rules, second.rules) ? undefined : msg`the rules of ${printable(first.variant)}`;
}

/** The sum of all the shards of one run. */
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
