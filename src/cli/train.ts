import { accessSync, constants, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Variant } from '../core/variant.js';
import { InputError, printable, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import { blankPairs } from '../eval/pairs.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import { isWidth } from '../eval/stored/file.js';
import { causeOf } from '../io/errors.js';
import { NamedWeights, readWeightsFile } from '../io/weights-file.js';
import { worded } from '../io/wording.js';
import { Net } from '../kernel/constants.js';
import { parseShard, type Shard } from '../lab/shards.js';
import { Training } from '../lab/train/run.js';
import { hasPlainEndings } from '../lab/train/set-up-ending.js';
import { transferWeights } from '../lab/train/transfer.js';
import { loadVariant } from '../variants/registry.js';
import { seed, wholeNumber } from './arguments.js';

interface TrainFlags {
  readonly out?: string;
  readonly folder?: string;
  readonly from?: string;
  readonly generations: number;
  readonly games: number;
  readonly nodes: number;
  readonly width?: number;
  readonly mobility?: boolean;
  readonly pairs?: boolean;
  readonly policy: boolean;
  readonly endings: number;
  readonly middlegames: number;
  readonly soundOpenings?: boolean;
  readonly endingNetwork?: number;
  readonly testGames?: number;
  readonly threads?: number;
  readonly seed: number;
  readonly shard?: Shard;
}

const EXAMPLES = `
The same command resumes a run that was stopped, and more --generations carry a finished one on.

Examples:
  bianqi train minixiangqi
  bianqi match -v minixiangqi weights=minixiangqi.weights weights=derived`;

function width(text: string): number {
  if (/^\d+$/.test(text) && isWidth(Number(text))) return Number(text);
  throw new InvalidArgumentError(worded(msg`It must be a multiple of ${Net.Step}, from 0 to ${Net.MaxWidth}.`));
}

export function define(command: Command): void {
  command
    .argument('<variant>', 'the game, with any house rules')
    .option('--out <file>', 'the weights, for the option EvalFile (default: VARIANT.weights)')
    .option('--folder <path>', 'keeps the games and each generation (default: VARIANT.training)')
    .option('--from <weights>', 'what a new run starts from: a file, derived or shipped (default: shipped)')
    .option('--generations <n>', 'rounds of self-play and fitting', wholeNumber(1, 1000), 6)
    .option('--games <n>', 'in each generation', wholeNumber(1, 1e6), 1000)
    .option('--nodes <n>', 'searched for each move, at least', wholeNumber(1, 1e8), 400)
    .option('--width <n>', 'of the network; 0 for linear terms alone (default: whichever fits better)', width)
    .option('--mobility', 'learn a mobility term (default: as the start has it, or in a new network below width 128)')
    .option('--no-mobility', 'learn none')
    .option('--pairs', 'learn what two pieces are worth together (default: as the start has it)')
    .option('--no-pairs', 'learn none')
    .option('--no-policy', 'learn no policy for ordering moves, which makes the file much smaller')
    .option('--endings <percent>', 'of the games start from a random ending', wholeNumber(0, 100), 15)
    .option('--middlegames <percent>', 'of the other games stop once lopsided or simplified', wholeNumber(0, 100), 0)
    .option('--sound-openings', 'open only with random moves that a short search finds playable')
    .addOption(
      new Option('--ending-network <pieces>', 'only train a second network, for positions of up to so many pieces')
        .argParser(wholeNumber(3, 64))
        .conflicts(['width', 'mobility', 'pairs', 'policy', 'endings', 'middlegames', 'soundOpenings']),
    )
    .option(
      '--test-games <n>',
      'in which new weights must not lose to the last (default: a fifth of --games)',
      wholeNumber(0, 1e6),
    )
    .option('--threads <n>', 'for self-play and fitting (default: one for each core)', wholeNumber(1, 256))
    .option('--seed <n>', 'picks the openings and the deals', seed, 1)
    .option('--shard <i/n>', "only play the ith of n parts of the next generation's games", parseShard)
    .addHelpText('after', EXAMPLES)
    .action(run);
}

function holdsWeights(path: string): boolean {
  try {
    readWeightsFile(path);
    return true;
  } catch {
    return false;
  }
}

/** A file that cannot be written should stop the run before its first game, not after its last. */
function checkWritable(path: string): void {
  const refusal = (cause: Text): InputError => new InputError(msg`the weights cannot go to ${quote(path)}: ${cause}`);
  try {
    accessSync(dirname(path), constants.W_OK);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (path === '' || stats?.isFile() === false) throw refusal(msg`it is not a plain file`);
    if (stats?.size && !holdsWeights(path)) throw refusal(msg`it exists, and holds something else`);
  } catch (error) {
    throw error instanceof InputError ? error : refusal(causeOf(error));
  }
}

function startingWeights(name: string, variant: Variant): WeightsChoice {
  const named = new NamedWeights(name);
  const { choice } = named;
  const isForeign = typeof choice !== 'string' && named.incompatibility(variant) !== undefined;
  return (isForeign ? transferWeights(choice, variant) : undefined) ?? named.choiceFor(variant);
}

async function run(name: string, flags: TrainFlags): Promise<void> {
  const variant = loadVariant(name);
  const { out = `${variant.id}.weights`, folder = `${variant.id}.training`, threads = availableParallelism() } = flags;
  if (flags.pairs && !blankPairs(variant)) {
    throw new InputError(
      msg`${variant.id} cannot have pair terms: it has more than two armies, or too many pieces and cells`,
    );
  }
  if (flags.endingNetwork && !hasPlainEndings(variant)) {
    throw new InputError(
      msg`${variant.id} cannot have an ending network: it has more than two armies, or pieces face down or in hand`,
    );
  }
  checkWritable(out);
  const from = flags.from === undefined ? undefined : startingWeights(flags.from, variant);
  await new Training(variant, { ...flags, out, folder, threads, from }, (line) => console.log(printable(line))).run();
}
