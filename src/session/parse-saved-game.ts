// Validates a saved game's file. It is loaded on demand, so that a new game starts without the schema library.

import * as v from 'valibot';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg, type Phrase } from '../definition/phrase.js';
import { MAX_PLIES } from '../game/game.js';
import { FULL_SKILL, MAX_DEPTH } from '../search/request.js';
import { MAX_MOVES_IN_HAND } from './odds.js';
import { CAUSES, FORMAT_NAME, FORMAT_VERSION, MAX_SEED, PLAYERS, type SavedGame } from './saved-game.js';

const MAX_ITEMS = 1000;

/** Each schema's message says what was expected. The library takes only strings, so the phrases are kept here. */
const EXPECTED = new Map<string, Phrase>();

function expect(what: Phrase): string {
  EXPECTED.set(String(what), what);
  return String(what);
}

const text = v.string(expect(msg`text`));
const isDate = (value: string): boolean => /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value));
const oneOf = <const T extends readonly string[]>(choices: T) => v.picklist(choices, expect(joined(choices, ' or ')));

function integer(min: number, max?: number) {
  const schema = v.pipe(v.number(), v.safeInteger(), v.minValue(min), v.maxValue(max ?? Number.MAX_SAFE_INTEGER));
  return v.message(
    schema,
    expect(max === undefined ? msg`a whole number from ${min}` : msg`a whole number from ${min} to ${max}`),
  );
}

function list<T extends v.GenericSchema>(item: T, max = MAX_ITEMS) {
  const isShortList = (value: unknown): boolean => Array.isArray(value) && value.length <= max;
  return v.pipe(v.custom<unknown[]>(isShortList, expect(msg`a list of at most ${max} items`)), v.array(item));
}

/** A missing field is passed on as `undefined`, so that its own schema says what was expected. */
function object<T extends v.ObjectEntries>(fields: T) {
  const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
  const blank = Object.fromEntries(Object.keys(fields).map((key) => [key, undefined]));
  const withEveryField = v.transform((value: object): unknown => ({ ...blank, ...value }));
  return v.pipe(v.custom<object>(isObject, expect(msg`an object`)), withEveryField, v.object(fields));
}

const cause = oneOf(CAUSES);
const limit = (max?: number) => v.optional(integer(1, max));

const gameSchema = (plies: number, seats: number, isAgreed: boolean) =>
  object({
    variant: text,
    fen: text,
    movesInHand: v.optional(integer(0, MAX_MOVES_IN_HAND), 0),
    moves: list(text, MAX_PLIES),
    players: list(oneOf(PLAYERS)),
    level: integer(0, FULL_SKILL),
    limits: v.optional(object({ movetime: limit(), depth: limit(MAX_DEPTH), nodes: limit() }), {}),
    seed: integer(0, MAX_SEED),
    deal: v.optional(object({ seed: integer(0, MAX_SEED), ply: integer(0, plies) })),
    clock: v.optional(object({ time: integer(0), increment: integer(0), left: list(integer(0)) })),
    ending: v.optional(isAgreed ? object({ cause }) : object({ cause, seat: integer(0, seats - 1) })),
    started: v.pipe(text, v.check(isDate, expect(msg`a date`))),
    variantFiles: v.optional(list(object({ name: text, text })), []),
  });

function validate<T extends v.GenericSchema>(schema: T, json: unknown): v.InferOutput<T> {
  const { issues, output } = v.safeParse(schema, json, { abortEarly: true });
  if (!issues) return output;
  const [{ input, message }] = issues;
  const field = v.getDotPath(issues[0])?.replace(/\.(\d+)/g, '[$1]');
  const found = typeof input === 'object' && input !== null ? msg`of the wrong shape` : quote(String(input));
  throw new InputError(
    msg`it is damaged: ${field} is ${input === undefined ? msg`missing` : found}, expected ${EXPECTED.get(message) ?? message}`,
  );
}

/** Checks the file's shape. Its moves are checked when they are played. */
export function parseSavedGame(source: string): SavedGame {
  const json = parseJson(source);
  if (json.format !== FORMAT_NAME) throw new InputError(msg`it is not a game saved by bianqi`);
  const { version } = validate(object({ version: integer(1) }), json);
  if (version > FORMAT_VERSION) {
    throw new InputError(
      msg`it has format version ${version}, but this bianqi reads only ${FORMAT_VERSION}: update it`,
    );
  }
  const schema = gameSchema(json.moves?.length ?? 0, json.players?.length ?? 0, json.ending?.cause === 'agreement');
  return validate(schema, json) as SavedGame;
}

function parseJson(source: string): Partial<SavedGame & { format: string }> {
  if (source.trim() === '') throw new InputError(msg`it is empty`);
  if (!source.trimStart().startsWith('{')) throw new InputError(msg`it is not a game saved by bianqi`);
  try {
    return JSON.parse(source);
  } catch (error) {
    const offset = /position (\d+)/.exec(String(error))?.[1];
    const isCut = offset === undefined ? /end of JSON/.test(String(error)) : Number(offset) >= source.trimEnd().length;
    const place = offset === undefined ? '' : msg` at line ${source.slice(0, Number(offset)).split('\n').length}`;
    throw new InputError(msg`it is damaged: its JSON ${isCut ? msg`is cut short` : msg`has a fault${place}`}`);
  }
}
