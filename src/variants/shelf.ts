// The users' games that have been loaded. This is apart from the parsers, which a bare engine has no time to load.
import type { Definition } from '../core/mechanic.js';
import type { Variant } from '../core/variant.js';
import { FORMS, GAMES } from './catalogue.js';

export interface VariantFile {
  /** Names the file in messages. A second file of the same name takes the place of the first. */
  readonly name: string;
  readonly text: string;
}

export interface Shelved {
  readonly file: VariantFile;
  readonly games: readonly Definition[];
}

/** For each game of a file: what compiles it, with any house rules, and names the file and the line of a fault. */
export const compilers = new WeakMap<Definition, (definition: Definition) => Variant>();

export const BUILT_IN: readonly Definition[] = [...GAMES, ...FORMS];

let entries: readonly Shelved[] = [];

export const shelf = (): readonly Shelved[] => entries;

export function setShelf(shelved: readonly Shelved[]): void {
  entries = shelved;
}

/** The files added so far, in order. */
export function variantFiles(): readonly VariantFile[] {
  return entries.map(({ file }) => file);
}

/** The games with those of the files added: each takes the place of an earlier one with its id, or comes last. */
export function withShelved(games: readonly Definition[], shelved: readonly Shelved[]): readonly Definition[] {
  if (shelved.length === 0) return games;
  const all = [...games, ...shelved.flatMap((entry) => entry.games)];
  return [...new Map(all.map((game) => [game.id, game])).values()];
}
