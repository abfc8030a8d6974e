import { basename } from 'node:path';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg, type Text } from '../definition/phrase.js';
import type { FirstRank } from '../notation/coordinates.js';
import { FULL_SKILL, MAX_DEPTH, MAX_HASH_MB, type SearchRequest } from '../search/request.js';

/** A player in a match, or an engine to check perft against. */
export interface EngineSpec extends Pick<SearchRequest, 'depth' | 'nodes' | 'movetime' | 'skill' | 'opponents'> {
  readonly name: string;
  /** Moves at random. */
  readonly random?: boolean;
  /** Another program. Without it, the player is bianqi itself. */
  readonly cmd?: string;
  readonly protocol?: 'uci' | 'ucci';
  /** Its own name for the game. */
  readonly variant?: string;
  readonly firstRank?: FirstRank;
  readonly options: Readonly<Record<string, string>>;
  readonly hash?: number;
  readonly threads?: number;
  /** `shipped`, `derived` or a file. */
  readonly weights?: string;
}

type Reader = (text: string) => string | number | undefined;

const number = (min: number, max: number): [Reader, Text] => [
  (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
  msg`a whole number from ${min} to ${max}`,
];
const oneOf = (...words: string[]): [Reader, Text] => [
  (text) => words.find((word) => word === text),
  joined(words, ' or '),
];
const TEXT: [Reader, Text] = [(text) => (/^\P{Cc}+$/u.test(text) ? text : undefined), msg`one line of text`];

const KEYS: Readonly<Record<string, [Reader, Text]>> = {
  name: TEXT,
  cmd: TEXT,
  variant: TEXT,
  protocol: oneOf('uci', 'ucci'),
  'first-rank': number(0, 1),
  depth: number(1, MAX_DEPTH),
  nodes: number(1, 1e15),
  movetime: number(1, 1e9),
  skill: number(0, FULL_SKILL),
  opponents: oneOf('paranoid', 'best-reply'),
  hash: number(1, MAX_HASH_MB),
  threads: number(1, 1024),
  weights: TEXT,
};
const BUILT_IN_ONLY = ['skill', 'opponents', 'hash', 'threads', 'weights'];
const EXTERNAL_ONLY = ['variant', 'protocol', 'first-rank'];

/** Reads `random`, `bianqi` or a command, or none of them, and then settings: `bianqi,depth=3`, `cmd=pikafish,option.Hash=64`. */
export function parseEngineSpec(text: string): EngineSpec {
  const refusal = (cause: Text): InputError => new InputError(msg`the player ${quote(text)} ${cause}`);
  const parts = text.split(/,\s*(?=[\w-]+=|option\.[^,=]+=)/);
  const head = /^([\w-]+|option\.[^=]+)=/.test(parts[0]) ? 'bianqi' : (parts.shift() as string);
  if (head !== 'bianqi' && head !== 'random') parts.unshift(`cmd=${head}`);
  const settings = new Map<string, string | number>();
  const options = new Map<string, string>();
  for (const part of parts) {
    const [key, value] = [part.slice(0, part.indexOf('=')), part.slice(part.indexOf('=') + 1)];
    if (key.startsWith('option.')) {
      if (/\p{Cc}/u.test(part)) throw refusal(msg`has a control character in an option`);
      options.set(key.slice('option.'.length), value);
      continue;
    }
    if (!Object.hasOwn(KEYS, key))
      throw refusal(msg`has the unknown setting ${key}; there are ${Object.keys(KEYS).join(', ')} and option.NAME`);
    const [read, expected] = KEYS[key];
    const found = read(value);
    if (found === undefined) throw refusal(msg`has ${key}=${quote(value)}, expected ${expected}`);
    settings.set(key, found);
  }
  const cmd = settings.get('cmd');
  if (head === 'random' && parts.some((part) => !part.startsWith('name=')))
    throw refusal(msg`takes no setting but a name`);
  const misplaced =
    (cmd ? BUILT_IN_ONLY : EXTERNAL_ONLY).find((key) => settings.has(key)) ??
    (!cmd && options.size > 0 && 'option.NAME');
  if (misplaced)
    throw refusal(
      msg`has ${misplaced}, which is ${cmd ? msg`not for another program: use option.NAME=VALUE` : msg`only for a cmd`}`,
    );
  const { 'first-rank': firstRank, ...rest } = Object.fromEntries(settings);
  const name = cmd ? basename(String(cmd)) : text;
  return {
    name,
    ...rest,
    firstRank,
    random: head === 'random' || undefined,
    options: Object.fromEntries(options),
  } as EngineSpec;
}
