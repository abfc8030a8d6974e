// What a match's journal holds, and whether two journals are of the same match.

import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { InputError, printable } from '../../definition/errors.js';
import { msg, type Text } from '../../definition/phrase.js';
import { isSameRules } from '../../io/digest.js';
import { quotePath } from '../../io/errors.js';
import type { JournalContents, JournalFormat } from '../../io/journal.js';
import { formatShard, type Part, parseShard } from '../shards.js';
import type { GameOutcome, Plan } from './settings.js';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const HEADER = v.object({
  settings: v.looseObject({
    variant: v.string(),
    players: v.pipe(v.array(v.looseObject({ name: v.string(), weights: v.optional(v.string()) })), v.nonEmpty()),
  }),
  seats: v.pipe(v.array(v.string()), v.nonEmpty()),
  games: v.pipe(index, v.maxValue(2e6)),
  shard: v.string(),
  // The first release wrote none of the rest.
  rules: v.optional(v.string()),
  /** For each player, the digest of its weights file, if it has one. */
  weights: v.optional(v.array(v.nullable(v.string()))),
  /** Marks the journal's games in a PGN file. */
  id: v.optional(v.string()),
});

export type Header = v.InferOutput<typeof HEADER>;

export const MATCH_JOURNAL: JournalFormat<Header, GameOutcome> = {
  name: 'bianqi-match',
  version: 1,
  description: msg`the journal of a match`,
  header: HEADER,
  entry: v.object({
    game: index,
    seat: index,
    points: v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    result: v.string(),
    reason: v.string(),
    forfeit: v.optional(v.picklist([0, 1])),
    plies: index,
    choices: index,
    inPgn: v.optional(v.boolean()),
  }),
};

/** A book of openings is kept as a digest, since it may be large. */
export function headerOf({ settings: { openings, ...settings }, seats, games, shard }: Plan): Header {
  const book = openings && createHash('sha256').update(JSON.stringify(openings)).digest('hex');
  return JSON.parse(JSON.stringify({ settings: { ...settings, book }, seats, games, shard: formatShard(shard) }));
}

/** The first thing in which two headers describe different matches. The shard and the number of games do not count. */
export function differenceBetween(first: Header, second: Header): Text | undefined {
  const hasDigests = first.weights !== undefined && second.weights !== undefined;
  // Weights are known by their content, so their path does not count, even where it stands in a player's default name.
  const [a, b] = [first, second].map(
    ({ settings, weights }): Record<string, unknown> => ({
      ...settings,
      players: settings.players.map((player, index) =>
        hasDigests && weights?.[index]
          ? { ...player, name: player.name.replace(`weights=${player.weights}`, ''), weights: 'file' }
          : player,
      ),
    }),
  );
  const setting = Object.keys({ ...a, ...b }).find((key) => !isDeepStrictEqual(a[key], b[key]));
  if (setting) return setting;
  if (!isSameRules(first.rules, second.rules)) return msg`the rules of ${printable(first.settings.variant)}`;
  return hasDigests && !isDeepStrictEqual(first.weights, second.weights)
    ? msg`the content of a weights file`
    : undefined;
}

/** The outcomes that a journal holds. Throws an `InputError` unless all earlier runs were of the header's match. */
export function outcomesIn(
  source: string,
  { headers, entries }: JournalContents<Header, GameOutcome>,
  header: Header,
): GameOutcome[] {
  for (const earlier of headers) {
    const difference = earlier.shard === header.shard ? differenceBetween(earlier, header) : 'shard';
    if (difference)
      throw new InputError(msg`${quotePath(source)} is the journal of another match: they differ in ${difference}`);
  }
  const seats = header.seats.length;
  const damaged = entries.find(({ seat, points }) => seat >= seats || points.length !== seats);
  if (damaged)
    throw new InputError(msg`${quotePath(source)} is damaged: game ${damaged.game + 1} does not have ${seats} seats`);
  // If a game was played twice, the later outcome counts.
  return [...new Map(entries.map((outcome) => [outcome.game, outcome])).values()];
}

/** A journal as one shard of its match. */
export interface MatchPart extends Part {
  readonly header: Header;
  readonly outcomes: readonly GameOutcome[];
}

export function matchPartOf(source: string, contents: JournalContents<Header, GameOutcome>): MatchPart | undefined {
  const header = contents.headers.at(-1);
  if (!header) return undefined;
  const outcomes = outcomesIn(source, contents, header).filter(({ game }) => game < header.games);
  return { source, header, outcomes, shard: parseShard(header.shard) };
}
