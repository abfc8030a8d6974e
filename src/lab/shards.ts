import { InputError, quote } from '../definition/errors.js';

export const MOST_SHARDS = 100_000;

/** One of `count` parts of a run, numbered from 1. Any machine can do any part. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

export function parseShard(text: string): Shard {
  const [, index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (!(index >= 1 && index <= count && count <= MOST_SHARDS)) {
    throw new InputError(`the shard ${quote(text)} must be I/N, with I from 1 to N, and N at most ${MOST_SHARDS}`);
  }
  return { index, count };
}

export const makeShard = ({ index, count }: Shard): string => `${index}/${count}`;

/** Whether the piece of work with this number, counted from 0, falls to the shard. */
export const owns = ({ index, count }: Shard, work: number): boolean => work % count === index - 1;

/** A finished or unfinished shard, as read from a file. */
export interface Part {
  /** The file, for messages. */
  readonly source: string;
  /** Equal for the parts of one run. */
  readonly run: string;
  readonly shard: Shard;
}

/** Why these parts do not add up to exactly one whole run. */
export function gapsIn(parts: readonly Part[]): string[] {
  const [first] = parts;
  const stranger = parts.find(({ run, shard }) => run !== first.run || shard.count !== first.shard.count);
  if (stranger) return [`${quote(stranger.source)} is from another run than ${quote(first.source)}`];
  const sources = Array.from({ length: first.shard.count }, (): string[] => []);
  for (const { shard, source } of parts) sources[shard.index - 1].push(quote(source));
  const missing = sources.flatMap((found, index) => (found.length === 0 ? [index + 1] : []));
  const gaps = sources.flatMap((found, index) =>
    found.length > 1 ? [`shard ${index + 1}/${sources.length} is repeated, in ${found.join(' and ')}`] : [],
  );
  const list = missing
    .slice(0, 20)
    .map((index) => `${index}/${sources.length}`)
    .join(', ');
  if (missing.length === 1) gaps.push(`shard ${list} is missing`);
  if (missing.length > 1) gaps.push(`${missing.length} shards are missing: ${list}${missing.length > 20 ? ', …' : ''}`);
  return gaps;
}
