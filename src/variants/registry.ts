import { closest, distance } from 'fastest-levenshtein';
import type { Definition } from '../core/mechanic.js';
import { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { type Names, ruling } from '../definition/game.js';
import { GAMES, HOUSE_RULES } from './catalogue.js';
import type { HouseRule } from './house-rules/house-rule.js';
import { precompiled, shelf, withShelved } from './shelf.js';

const LONGEST_NAME = 1000;
/** How many compiled variants are kept. The largest takes about 50 MB. */
const CACHED_VARIANTS = 3;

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

/** Case, width, spaces and brackets make no difference to a name. */
const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s()]/g, '');
const namesOf = ({ names }: Named): string[] => [names.en, ...names.zhHant, ...names.zhHans, ...(names.other ?? [])];

/** Every game: the built-in ones, then those of users' files. */
export function allGames(): readonly Definition[] {
  return withShelved(GAMES, shelf());
}

/** Every game and house rule that goes by this id or name. */
export function lookUp(name: string): (Definition | HouseRule)[] {
  return lookUpAmong(allGames(), name);
}

function lookUpAmong(games: readonly Definition[], name: string): (Definition | HouseRule)[] {
  const all = [...games, ...HOUSE_RULES];
  const wanted = folded(name);
  const byId = all.filter(({ id }) => id === wanted);
  return byId.length > 0 ? byId : all.filter((each) => namesOf(each).some((other) => folded(other) === wanted));
}

/** The error for a name that nothing goes by, with the nearest id if one is near. */
export function unknownName(name: string, what = 'variant', games = allGames()): InputError {
  const ids = [...games, ...HOUSE_RULES].map(({ id }) => id);
  const wanted = folded(name).slice(0, 40);
  const nearest = ids.find((id) => wanted.length > 2 && id.startsWith(wanted)) ?? closest(wanted, ids);
  const isNear = nearest.startsWith(wanted) || distance(wanted, nearest) <= Math.max(2, wanted.length / 3);
  return new InputError(`unknown ${what} ${quote(name)}${isNear && wanted ? `; did you mean ${nearest}?` : ''}`);
}

const isHouseRule = (named: Definition | HouseRule): named is HouseRule => 'apply' in named;

/** Reads `game+rule+rule`, in any order, by ids or names. */
export function select(name: string): Selection {
  return selectAmong(allGames(), name);
}

/** The same among these games. */
export function selectAmong(known: readonly Definition[], name: string): Selection {
  if (name.length > LONGEST_NAME) throw new InputError(`a variant's name may have at most ${LONGEST_NAME} characters`);
  const parts = name
    .normalize('NFKC')
    .split('+')
    .map((part, index) => {
      const found = lookUpAmong(known, part);
      if (found.length === 0) throw unknownName(part, index === 0 ? 'variant' : 'house rule', known);
      if (found.length > 1) {
        const choices = found.map(({ id, names }) => `${id} (${names.en})`).join(', ');
        throw new InputError(`${quote(part)} is the name of more than one: choose from ${choices}`);
      }
      return found[0];
    });
  const games = known.filter((game) => parts.includes(game));
  const houseRules = HOUSE_RULES.filter((rule) => parts.includes(rule));
  if (games.length > 1) throw new InputError(`${quote(name)} names two games, ${games[0].id} and ${games[1].id}`);
  if (games.length === 0) {
    const [rule] = parts.filter(isHouseRule);
    const example = known.find((game) => game.houseRules.includes(rule.id));
    const hint = example ? `: try ${example.id}+${rule.id}` : '';
    throw new InputError(`${rule.id} is a house rule, and needs a game${hint}`);
  }
  checkCombination(games[0], houseRules);
  return { id: [games[0], ...houseRules].map(({ id }) => id).join('+'), game: games[0], houseRules };
}

function checkCombination(game: Definition, rules: readonly HouseRule[]): void {
  for (const [index, rule] of rules.entries()) {
    if (!game.houseRules.includes(rule.id))
      throw new InputError(`the house rule ${rule.id} does not go with ${game.id}`);
    for (const earlier of rules.slice(0, index)) {
      const shared = rule.defines.filter((thing) => earlier.defines.includes(thing));
      if (shared.length > 0) {
        throw new InputError(
          `the house rules ${earlier.id} and ${rule.id} conflict: both define ${shared.join(' and ')}`,
        );
      }
    }
  }
}

/** The definition with its house rules applied. */
export function definitionOf({ id, game, houseRules }: Selection): Definition {
  const changed = houseRules.reduce((definition, rule) => rule.apply(definition), game);
  const rulings = new Set(houseRules.flatMap((rule) => rule.rulings ?? []));
  return { ...changed, id, notes: [...game.notes, ...[...rulings].map(ruling)] };
}

/** By id. A file may give an id to another game, so each entry keeps the game that it was compiled from. */
const compiled = new Map<string, { game: Definition; variant: Variant }>();

/** The compiled variant that a name such as `xiangqi+free-legs` stands for. Throws an `InputError` for a bad name. */
export function loadVariant(name: string): Variant {
  const selection = select(name);
  const known = compiled.get(selection.id);
  let variant = known?.game === selection.game ? known.variant : undefined;
  if (selection.houseRules.length === 0) variant ??= precompiled.get(selection.game);
  variant ??= new Variant(definitionOf(selection));
  compiled.delete(selection.id);
  compiled.set(selection.id, { game: selection.game, variant });
  if (compiled.size > CACHED_VARIANTS) compiled.delete(compiled.keys().next().value as string);
  return variant;
}
