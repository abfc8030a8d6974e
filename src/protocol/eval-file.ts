import type { Variant } from '../core/variant.js';
import { quote } from '../definition/errors.js';
import { weightsNamed } from '../engine/weights-file.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import { misfit } from '../eval/stored/kinship.js';

/** The weights that the client has asked for. Options come in any order, so a file waits until its game is chosen. */
export class EvalFile {
  private path = '';
  private weights: WeightsChoice = 'shipped';
  private complain: (text: string) => void = () => {};
  /** The last game that the client was told the file is not for. */
  private refusedFor: Variant | undefined;

  /** A file that cannot be read throws an `InputError`, and changes nothing. */
  choose(path: string, complain: (text: string) => void): void {
    this.weights = weightsNamed(path === '' ? 'shipped' : path);
    this.path = path;
    this.complain = complain;
    this.refusedFor = undefined;
  }

  weightsFor(variant: Variant): WeightsChoice {
    return this.misfit(variant) ? 'shipped' : this.weights;
  }

  /** Tells the client, once, if the file is not for this game. */
  check(variant: Variant): void {
    const cause = this.misfit(variant);
    if (cause && variant !== this.refusedFor) {
      this.complain(`the weights file ${quote(this.path)} ${cause}, and is not used`);
    }
    this.refusedFor = cause ? variant : undefined;
  }

  private misfit(variant: Variant): string | undefined {
    return typeof this.weights === 'string' ? undefined : misfit(this.weights, variant);
  }
}
