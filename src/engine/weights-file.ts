import { readFileSync, statSync } from 'node:fs';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import { LARGEST_WEIGHTS_MB, parseWeights, type StoredWeights } from '../eval/stored/file.js';
import { misfit } from '../eval/stored/kinship.js';

/** Throws an `InputError` unless the path leads to sound weights, for whichever game. */
export function readWeightsFile(path: string): StoredWeights {
  const subject = `the weights file ${quote(path)}`;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${subject} does not exist`);
    if (!stats.isFile()) throw new InputError(`${subject} is ${stats.isDirectory() ? 'a folder' : 'not a plain file'}`);
    if (stats.size > LARGEST_WEIGHTS_MB * 2 ** 20)
      throw new InputError(`${subject} is larger than ${LARGEST_WEIGHTS_MB} MB`);
    return parseWeights(readFileSync(path), subject);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${subject} cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** The weights that a user has named: `shipped`, `derived` or a file, which must be for the game if that is known. */
export function weightsNamed(name: string, variant?: Variant): WeightsChoice {
  if (name === 'shipped' || name === 'derived') return name;
  const stored = readWeightsFile(name);
  const cause = variant && misfit(stored, variant);
  if (cause) throw new InputError(`the weights file ${quote(name)} ${cause}`);
  return stored;
}
