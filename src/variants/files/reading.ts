import type { Definition } from '../../core/mechanic.js';
import { InputError, quote } from '../../definition/errors.js';
import type { VariantFile } from '../shelf.js';

/** What a file holds. */
export interface Reading {
  readonly games: Definition[];
  /** One line for each game that was left out, with the place and the cause. */
  readonly refusals: string[];
}

/** Reads a file's games, whose parents may be among `known`. Throws an `InputError` if it is unusable. */
export function readGames(file: VariantFile, _known: readonly Definition[]): Reading {
  throw new InputError(`${quote(file.name)} is in no known format`);
}
