import type { Variant } from '../core/variant.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import { NamedWeights } from '../io/weights-file.js';

/** The weights that the client has asked for. Options come in any order, so a file waits until its game is chosen. */
export class EvalFile {
  private weights = new NamedWeights('shipped');
  private reportError: (text: string) => void = () => {};
  /** The last game that the client was told the file is not for. */
  private refusedFor: Variant | undefined;

  /** A file that cannot be read throws an `InputError`, and changes nothing. */
  choose(path: string, reportError: (text: string) => void): void {
    this.weights = new NamedWeights(path === '' ? 'shipped' : path);
    this.reportError = reportError;
    this.refusedFor = undefined;
  }

  weightsFor(variant: Variant): WeightsChoice {
    return this.weights.incompatibility(variant) ? 'shipped' : this.weights.choice;
  }

  /** Tells the client, once, if the file is not for this game. */
  check(variant: Variant): void {
    const incompatibility = this.weights.incompatibility(variant);
    if (incompatibility && variant !== this.refusedFor) this.reportError(`${incompatibility}, and is not used`);
    this.refusedFor = incompatibility ? variant : undefined;
  }
}
