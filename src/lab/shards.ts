import { InputError, quote } from '../definition/errors.js';
import { joined, msg, type Text } from '../definition/phrase.js';
import { quotePath } from '../io/errors.js';

export const MAX_SHARDS = 100_000;

/** One of `count` parts of a run, numbered from 1. Any machine can do any part. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

export function parseShard(text: string): Shard {
  const [, index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (!(index >= 1 && index <= count && count <= MAX_SHARDS)) {
    throw new InputError(msg`the shard ${quote(text)} must be I/N, with I from 1 to N, and N at most ${MAX_SHARDS}`);
  }
  return { index, count };
}

export const formatShard = ({ index, count }: Shard): string => `${index}/${count}`;

/** Whether the piece of work with this number, counted from 0, falls to the shard. */
export const owns = ({ index, count }: Shard, work: number): boolean => work % count === index - 1;

/** A finished or unfinished shard, as read from a file. */
export interface Part {
  /** The file, for messages. */
  readonly source: string;
  readonly shard: Shard;
}

/** Why these parts do not add up to exactly the run of `first`. `difference` names what two runs differ in. */
export function gapsIn<P extends Part>(
  parts: readonly P[],
  first: P,
  difference: (a: P, b: P) => Text | undefined,
): Text[] {
  for (const part of parts) {
    const cause = part.shard.count === first.shard.count ? difference(first, part) : msg`the number of shards`;
    if (cause)
      return [
        msg`${quotePath(part.source)} is from another run than ${quotePath(first.source)}: they differ in ${cause}`,
      ];
  }
  const sources = Array.from({ length: first.shard.count }, (): string[] => []);
  for (const { shard, source } of parts) sources[shard.index - 1].push(quotePath(source));
  const missing = sources.flatMap((found, index) => (found.length === 0 ? [index + 1] : []));
  const gaps = sources.flatMap((found, index) =>
    found.length > 1 ? [msg`shard ${index + 1}/${sources.length} is repeated, in ${joined(found, ' and ')}`] : [],
  );
  const list = missing
    .slice(0, 20)
    .map((index) => `${index}/${sources.length}`)
    .join(', ');
  if (missing.length === 1) gaps.push(msg`shard ${list} is missing`);
  if (missing.length > 1)
    gaps.push(msg`${missing.length} shards are missing: ${missing.length > 20 ? list.concat(', …') : list}`);
  return gaps;
}
