import { shippedFile } from '#shipped-weights';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { deriveWeights } from '../derive.js';
import type { Weights } from '../weights.js';
import { parseWeights, type StoredWeights } from './file.js';
import { incompatibility, kinOf } from './kinship.js';
import { restoreWeights } from './tables.js';

/** `derived` weights follow from the rules alone. `shipped` ones are trained, for the games that have them. */
export type WeightsChoice = 'shipped' | 'derived' | StoredWeights;

export function shippedWeights(variant: Variant): StoredWeights | undefined {
  const bytes = kinOf(variant).reduce<Uint8Array | undefined>((found, id) => found ?? shippedFile(id), undefined);
  const stored = bytes && parseWeights(bytes);
  return stored && incompatibility(stored, variant) === undefined ? stored : undefined;
}

/** The tables for the game that starts from this position. */
export function weightsFor(start: Position, choice: WeightsChoice): Weights {
  const stored = choice === 'shipped' ? shippedWeights(start.variant) : choice;
  if (stored === undefined || stored === 'derived') return deriveWeights(start);
  const cause = incompatibility(stored, start.variant);
  if (cause) throw new InputError(msg`the weights file ${cause}`, { code: 'invalid-weights' });
  return restoreWeights(start, stored);
}
