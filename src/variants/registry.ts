import { closest, distance } from 'fastest-levenshtein';
import type { Definition } from '../core/mechanic.js';
import type { Variant } from '../core/variant.js';
import { LIMITS } from '../definition/check.js';
import { InputError, quote } from '../definition/errors.js';
import { type Names, ruling } from '../definition/game-definition.js';
import { asPhrase, joined, msg, type Text } from '../definition/phrase.js';
import { compileVariant } from '../mechanics/list.js';
import { FORMS, GAMES, HOUSE_RULES } from './catalogue.js';
import { missingRuleOf } from './further/absent.js';
import { furtherGame, isFurther, namesOfFurther } from './further/definitions.js';
import { FURTHER_GAMES } from './further/list.js';
import type { HouseRule } from './house-rules/house-rule.js';

const MAX_NAME_LENGTH = 1000;
/** Compiled variants are kept up to this many words of tables: enough for every built-in game, or three of the largest. */
const MAX_CACHED_WORDS = 3 * LIMITS.tableWords;

interface Named {
  readonly id: string;
  readonly names: Names;
}

/** A game and its house rules, in their one canonical order. */
export interface Selection {
  readonly id: string;
  readonly game: Definition;
  readonly houseRules: readonly HouseRule[];
}

export interface VariantFile {
  /** Names the file in messages. A second file of the same name takes the place of the first. */
  readonly name: string;
  readonly text: string;
}

export interface UserFile {
  readonly file: VariantFile;
  readonly games: readonly Definition[];
}

/** For each user's game: a function that compiles it, and adds the file and line to any error. */
export const compilers = new WeakMap<Definition, (definition: Definition) => Variant>();

export const BUILT_IN: readonly Definition[] = [...GAMES, ...FORMS];

let entries: readonly UserFile[] = [];

export const userFiles = (): readonly UserFile[] => entries;

export function setUserFiles(files: readonly UserFile[]): void {
  entries = files;
}

/** The files added so far, in order. */
export const variantFiles = (): readonly VariantFile[] => entries.map(({ file }) => file);

/** These games plus those of the files. A file's game replaces an earlier one with its id, or is appended. */
export function withUserGames(games: readonly Definition[], files: readonly UserFile[]): readonly Definition[] {
  if (files.length === 0) return games;
  const all = [...games, ...files.flatMap((entry) => entry.games)];
  return [...new Map(all.map((game) => [game.id, game])).values()];
}

/** Names are compared without regard to case, character width, spaces and brackets. */
const normalizeName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s()]/g, '');
const namesOf = ({ names }: Named): string[] => [names.en, ...names.zhHant, ...names.zhHans, ...(names.other ?? [])];

/** Every game and form of the main catalogue, then the games of users' files. */
export function allDefinitions(): readonly Definition[] {
  return withUserGames(BUILT_IN, userFiles());
}

/** The same without the forms. */
export function allGames(): readonly Definition[] {
  return allDefinitions().filter((game) => !FORMS.includes(game));
}

/** The ids of the further catalogue in alphabetical order, but for those that a user's file has taken. */
export function furtherIds(): string[] {
  const taken = new Set(allDefinitions().map(({ id }) => id));
  return [...FURTHER_GAMES.keys()].filter((id) => !taken.has(id)).sort();
}

/** The games of the further catalogue. This makes all their definitions, so use `furtherIds` where that will do. */
export const furtherGames = (): Definition[] => furtherIds().map(furtherGame);

/** Whether the game comes with the engine, and not from a user's file. */
export const isBuiltIn = (game: Definition): boolean => BUILT_IN.includes(game) || isFurther(game);

/** The other rule sets under which this game is played, or the game of which it is a form. */
export function formsOf(id: string): Definition[] {
  const base = FORMS.find((form) => form.id === id)?.kin ?? id;
  const forms = FORMS.filter((form) => form.kin === base);
  return forms.length === 0
    ? []
    : BUILT_IN.filter((game) => game.id !== id && (game.id === base || forms.includes(game)));
}

/** Every game, form and house rule that goes by this id or name. */
export function lookUp(name: string): (Definition | HouseRule)[] {
  return lookUpAmong(allDefinitions(), name);
}

function bearersOf<T extends Named>(all: readonly T[], name: string): T[] {
  const wanted = normalizeName(name);
  const byId = all.filter(({ id }) => id === wanted);
  return byId.length > 0 ? byId : all.filter((each) => namesOf(each).some((other) => normalizeName(other) === wanted));
}

/** The further catalogue comes last, so that it takes no name away from a user's game. */
function lookUpAmong(games: readonly Definition[], name: string): (Definition | HouseRule)[] {
  const found = bearersOf([...games, ...HOUSE_RULES], name);
  if (found.length > 0) return found;
  const further = Array.from(FURTHER_GAMES, ([id, game]) => ({ id, names: namesOfFurther(game) }));
  return bearersOf(further, name).map(({ id }) => games.find((game) => game.id === id) ?? furtherGame(id));
}

/** The error for an unknown name, with the nearest id if one is close. */
export function unknownName(name: string, what: Text = msg`variant`, games = allDefinitions()): InputError {
  const ids = [...[...games, ...HOUSE_RULES].map(({ id }) => id), ...FURTHER_GAMES.keys()];
  const wanted = normalizeName(name).slice(0, 40);
  const missing = missingRuleOf(wanted);
  if (missing) return new InputError(msg`${wanted} cannot be played: it needs ${missing}`, { code: 'unknown-variant' });
  const nearest = ids.find((id) => wanted.length > 2 && id.startsWith(wanted)) ?? closest(wanted, ids);
  const isNear = nearest.startsWith(wanted) || distance(wanted, nearest) <= Math.max(2, wanted.length / 3);
  const hint = isNear && wanted ? msg`; did you mean ${nearest}?` : '';
  return new InputError(msg`unknown ${what} ${quote(name)}${hint}`, { code: 'unknown-variant' });
}

const isHouseRule = (named: Definition | HouseRule): named is HouseRule => 'apply' in named;

/** Reads `game+rule+rule`, in any order, by ids or names. */
export function select(name: string): Selection {
  return selectAmong(allDefinitions(), name);
}

/** The same as `select`, among the given games. */
export function selectAmong(known: readonly Definition[], name: string): Selection {
  if (name.length > MAX_NAME_LENGTH)
    throw new InputError(msg`a variant's name may have at most ${MAX_NAME_LENGTH} characters`);
  const parts = name
    .normalize('NFKC')
    .split('+')
    .map((part, index) => {
      const found = lookUpAmong(known, part);
      if (found.length === 0) throw unknownName(part, index === 0 ? msg`variant` : msg`house rule`, known);
      if (found.length > 1) {
        const choices = found.map(({ id, names }) => msg`${id} (${asPhrase(names.en)})`);
        throw new InputError(msg`${quote(part)} is the name of more than one: choose from ${joined(choices)}`);
      }
      return found[0];
    });
  const games = [...new Set(parts)].filter((part): part is Definition => !isHouseRule(part));
  const houseRules = HOUSE_RULES.filter((rule) => parts.includes(rule));
  if (games.length > 1) throw new InputError(msg`${quote(name)} names two games, ${games[0].id} and ${games[1].id}`);
  if (games.length === 0) {
    const [rule] = parts.filter(isHouseRule);
    const example = known.find((game) => game.houseRules.includes(rule.id));
    const hint = example ? msg`: try ${example.id}+${rule.id}` : '';
    throw new InputError(msg`${rule.id} is a house rule, and needs a game${hint}`);
  }
  checkCombination(games[0], houseRules);
  return { id: [games[0], ...houseRules].map(({ id }) => id).join('+'), game: games[0], houseRules };
}

function checkCombination(game: Definition, rules: readonly HouseRule[]): void {
  for (const [index, rule] of rules.entries()) {
    if (!game.houseRules.includes(rule.id))
      throw new InputError(msg`the house rule ${rule.id} does not go with ${game.id}`);
    for (const earlier of rules.slice(0, index)) {
      const shared = rule.defines.filter((thing) => earlier.defines.includes(thing));
      if (shared.length > 0) {
        throw new InputError(
          msg`the house rules ${earlier.id} and ${rule.id} conflict: both define ${joined(shared.map(asPhrase), ' and ')}`,
        );
      }
    }
  }
}

/** The definition with its house rules applied. */
export function definitionOf({ id, game, houseRules }: Selection): Definition {
  const changed = houseRules.reduce((definition, rule) => rule.apply(definition), game);
  const rulings = new Set(houseRules.flatMap((rule) => rule.rulings ?? []));
  const notes = game.notes.filter(({ grade }) => grade !== 'result' || houseRules.length === 0);
  return { ...changed, id, notes: [...notes, ...[...rulings].map(ruling)] };
}

/** An LRU cache by id. A file may redefine an id, so each entry keeps the definition that it was compiled from. */
const compiled = new Map<string, { game: Definition; variant: Variant }>();

/** The compiled variant that a name such as `xiangqi+free-legs` stands for. Throws an `InputError` for a bad name. */
export function loadVariant(name: string): Variant {
  const selection = select(name);
  const known = compiled.get(selection.id);
  let variant = known?.game === selection.game ? known.variant : undefined;
  if (!variant) {
    const definition = definitionOf(selection);
    variant = compilers.get(selection.game)?.(definition) ?? compileVariant(definition);
  }
  compiled.delete(selection.id);
  compiled.set(selection.id, { game: selection.game, variant });
  if (variant !== known?.variant) trimCache();
  return variant;
}

/** Drops the least recently used variants. A variant's size is mostly a word for each piece and two places. */
function trimCache(): void {
  let words = 0;
  for (const [id, { variant }] of [...compiled].reverse()) {
    const { pieces, places } = variant.layout;
    words += Math.max(pieces.length * places ** 2, LIMITS.tableWords / 50);
    if (words > MAX_CACHED_WORDS) compiled.delete(id);
  }
}
