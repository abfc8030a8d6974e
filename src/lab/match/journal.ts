import { createHash } from 'node:crypto';
import { appendFileSync, existsSync } from 'node:fs';
import { InputError, quote } from '../../definition/errors.js';
import { parseJsonLine, readText } from '../../io/text-files.js';
import { makeShard, type Part, parseShard, type Shard } from '../shards.js';
import type { MatchSettings, Outcome } from './settings.js';

export const MATCH_FORMAT = 'bianqi-match';
const VERSION = 1;

/** A match's plan. Only `games` may differ when it is resumed. */
export interface Plan {
  readonly settings: MatchSettings;
  readonly seats: readonly string[];
  readonly games: number;
  readonly shard: Shard;
}

export interface Journal extends Plan, Part {
  readonly outcomes: Outcome[];
}

/** A book of openings is kept as a digest, since it may be large. */
function stored({ openings, ...settings }: MatchSettings): object {
  return { ...settings, book: openings && createHash('sha256').update(JSON.stringify(openings)).digest('hex') };
}

function isOutcome(entry: Partial<Outcome>, seats: number): entry is Outcome {
  const { game, seat, points, result, reason, plies, choices } = entry;
  const numbers = [game, seat, plies, choices, ...(Array.isArray(points) ? points : [])];
  return (
    numbers.length === 4 + seats &&
    numbers.every(Number.isFinite) &&
    Number(seat) < seats &&
    typeof result === 'string' &&
    typeof reason === 'string'
  );
}

/** Reads a journal: lines of JSON, the plan each time that a run began, and an outcome for each game. */
export function parseJournal(text: string, source: string): Journal {
  const lines = text.split(/\r\n|[\r\n]/).map((line) => line.trim());
  const head = parseJsonLine(lines.find((line) => line !== '') ?? '');
  if (head?.format !== MATCH_FORMAT) throw new InputError(`${quote(source)} is not the journal of a match`);
  if (head.version !== VERSION)
    throw new InputError(`${quote(source)} has format version ${head.version}, and this release reads ${VERSION}`);
  const damaged = (index: number): InputError => new InputError(`${quote(source)} is damaged at line ${index + 1}`);
  const { settings, seats } = head as unknown as Plan;
  const isSound =
    Array.isArray(seats) &&
    Array.isArray(settings?.players) &&
    settings.players.length > 0 &&
    settings.players.every((player) => typeof player?.name === 'string');
  if (!isSound) throw damaged(0);
  const outcomes = new Map<number, Outcome>();
  let games = 0;
  for (const [index, line] of lines.entries()) {
    const entry = parseJsonLine(line);
    // A run that was killed may have left half a line: at the end, or before the plan that the next run wrote.
    const mayBeTorn = line === '' || index === lines.length - 1 || lines[index + 1].includes(MATCH_FORMAT);
    if (entry?.format === MATCH_FORMAT) {
      if (JSON.stringify([entry.settings, entry.shard]) !== JSON.stringify([settings, head.shard]))
        throw damaged(index);
      games = Number(entry.games);
    } else if (entry && isOutcome(entry, seats.length)) outcomes.set(entry.game, entry);
    else if (!mayBeTorn) throw damaged(index);
  }
  const run = JSON.stringify([settings, games]);
  return {
    source,
    run,
    settings,
    seats,
    games,
    shard: parseShard(String(head.shard)),
    outcomes: [...outcomes.values()],
  };
}

/** Opens a journal for a run, and returns the outcomes that earlier runs of the same match left in it. */
export function openJournal(path: string, { settings, seats, games, shard }: Plan): Outcome[] {
  const text = existsSync(path) ? readText(path) : '';
  const head = {
    format: MATCH_FORMAT,
    version: VERSION,
    settings: stored(settings),
    seats,
    games,
    shard: makeShard(shard),
  };
  const earlier = text.trim() === '' ? undefined : parseJournal(text, path);
  if (earlier) {
    const [before, now]: Record<string, unknown>[] = [
      { ...earlier.settings, shard: makeShard(earlier.shard) },
      { ...head.settings, shard: head.shard },
    ];
    const changed = Object.keys({ ...before, ...now }).find(
      (key) => JSON.stringify(before[key]) !== JSON.stringify(now[key]),
    );
    if (changed) throw new InputError(`${quote(path)} is the journal of another match: they differ in ${changed}`);
  }
  appendFileSync(path, `${text === '' || text.endsWith('\n') ? '' : '\n'}${JSON.stringify(head)}\n`);
  return earlier?.outcomes.filter(({ game }) => game < games) ?? [];
}

export function appendOutcome(path: string, outcome: Outcome): void {
  appendFileSync(path, `${JSON.stringify(outcome)}\n`);
}
