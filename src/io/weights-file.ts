import { readFileSync, statSync } from 'node:fs';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import { MAX_WEIGHTS_MB, parseWeights, type StoredWeights } from '../eval/stored/file.js';
import { incompatibility } from '../eval/stored/kinship.js';
import { claimInput } from './overwrite-guard.js';

/** Throws an `InputError` unless the path leads to sound weights, for whichever game. */
export function readWeightsFile(path: string): StoredWeights {
  const subject = msg`the weights file ${quote(path)}`;
  claimInput(path);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(msg`${subject} does not exist`);
    if (!stats.isFile())
      throw new InputError(msg`${subject} is ${stats.isDirectory() ? msg`a folder` : msg`not a plain file`}`);
    if (stats.size > MAX_WEIGHTS_MB * 2 ** 20)
      throw new InputError(msg`${subject} is larger than ${MAX_WEIGHTS_MB} MB`);
    return parseWeights(readFileSync(path), subject);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(msg`${subject} cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** The weights that a user has named: `shipped`, `derived` or a file. */
export class NamedWeights {
  readonly choice: WeightsChoice;

  constructor(private readonly name: string) {
    this.choice = name === 'shipped' || name === 'derived' ? name : readWeightsFile(name);
  }

  /** The game that a file was trained for. */
  get game(): string | undefined {
    return typeof this.choice === 'string' ? undefined : this.choice.game;
  }

  /** Why they cannot be used in this game, if they cannot. */
  incompatibility(variant: Variant): Text | undefined {
    const cause = typeof this.choice === 'string' ? undefined : incompatibility(this.choice, variant);
    return cause && msg`the weights file ${quote(this.name)} ${cause}`;
  }

  /** Throws an `InputError` if they are for another game. */
  choiceFor(variant: Variant): WeightsChoice {
    const incompatibility = this.incompatibility(variant);
    if (incompatibility) throw new InputError(incompatibility);
    return this.choice;
  }
}
