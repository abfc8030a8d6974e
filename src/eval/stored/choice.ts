import { shippedFile } from '#shipped-weights';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { deriveWeights } from '../derive.js';
import type { Weights } from '../weights.js';
import { parseWeights, type StoredWeights } from './file.js';
import { incompatibility, usualKinOf } from './kinship.js';
import { restoreWeights } from './tables.js';

/** `derived` weights follow from the rules alone. `shipped` ones are trained, for the games that have them. */
export type WeightsChoice = 'shipped' | 'derived' | StoredWeights;

/** The last file that was read. Each new searcher of a game asks for it again, and so does each of its house rules. */
let lastShipped: StoredWeights | undefined;

function readShipped(id: string): StoredWeights | undefined {
  if (lastShipped?.game === id) return lastShipped;
  const bytes = shippedFile(id);
  if (!bytes) return undefined;
  lastShipped = parseWeights(bytes);
  return lastShipped;
}

export function shippedWeights(variant: Variant): StoredWeights | undefined {
  const stored = usualKinOf(variant).reduce<StoredWeights | undefined>(
    (found, id) => found ?? readShipped(id),
    undefined,
  );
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
