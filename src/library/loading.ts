// Each function gives its code to the errors of a whole reader.
import type { Variant } from '../core/variant.js';
import { withCode } from '../definition/errors.js';
import * as weights from '../eval/stored/file.js';
import { variantOf } from '../game/game.js';
import type { VariantFile } from '../variants/registry.js';
import * as userGames from '../variants/user-games.js';

/** The variant with this id or name, with any house rules: `xiangqi+free-legs`. */
export const loadVariant = (name: string): Variant => variantOf(name);

/** Adds the games of a variant file. If none of it is usable, throws an `InputError` and changes nothing. */
export const addVariantFile = (file: VariantFile): userGames.LoadReport =>
  withCode('invalid-variant-file', () => userGames.addVariantFile(file));

export const parseWeights: typeof weights.parseWeights = (...args) =>
  withCode('invalid-weights', () => weights.parseWeights(...args));
