import type { Command } from 'commander';
import type { Variant } from '../core/variant.js';
import { InputError, printable } from '../definition/errors.js';
import { Engine, MAX_THREADS } from '../engine/engine.js';
import { Game } from '../game/game.js';
import { writeAtomically } from '../io/atomic-write.js';
import { quotePath, withFileErrors } from '../io/errors.js';
import { claimInput, claimOutput } from '../io/overwrite-guard.js';
import { Progress } from '../io/progress.js';
import { findRecordFiles, type RecordEntry, readRecords } from '../io/record-files.js';
import { NamedWeights } from '../io/weights-file.js';
import type { Notation } from '../notation/notations.js';
import { DEFAULT_HASH_MB, MAX_HASH_MB, MAX_LINES } from '../search/request.js';
import { hasLimits, type SearchLimits } from '../session/saved-game.js';
import { sessionRecord } from '../session/session-record.js';
import { playTypedMoves } from '../session/typed-moves.js';
import { formatSearchStats, type RunSearch, showLines } from '../terminal/analysis/lines.js';
import { reviewRecord } from '../terminal/analysis/records.js';
import { isSavedGame, openSavedGame } from '../terminal/play/open-file.js';
import { noSuchGame } from '../terminal/play/record-file.js';
import { addStyleOptions, type StyleOptions, textStyleOf } from '../terminal/style.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { loadVariant } from '../variants/registry.js';
import { wholeNumber, words } from './arguments.js';
import { encoding } from './encoding.js';
import { addLimitOptions, addNotationOption, addWeightsOption } from './player-options.js';

interface AnalyseFlags extends StyleOptions, SearchLimits {
  readonly variant?: string;
  readonly fen?: string;
  readonly moves?: string[];
  readonly lines?: number;
  readonly infinite?: boolean;
  readonly game?: number;
  readonly encoding?: string;
  readonly output?: string;
  readonly threads?: number;
  readonly hash?: number;
  readonly weights: string;
  readonly notation?: Notation;
}

interface AnalysisContext {
  readonly engine: Engine;
  /** Gives the engine the user's weights. Throws an `InputError` if they are for another game. */
  useWeightsFor(variant: Variant): void;
  isStopped(): boolean;
}

const DEFAULT_LINES = 3;
const POSITION_TIME = 3000;
const PLY_TIME = 250;
const FOR_POSITIONS = ['fen', 'moves', 'lines', 'infinite'] as const;
const FOR_RECORDS = ['game', 'encoding', 'output'] as const;

export function define(command: Command): void {
  command
    .argument('[file]', 'records (a file, folder or pattern; - for standard input) or a saved game; else a position')
    .option(
      '-v, --variant <variant>',
      `the game of a position, or of records that name none (default: ${DEFAULT_GAME})`,
    )
    .option('--fen <fen>', "the position (default: the game's start)")
    .option('--moves <moves>', 'moves to play from there, in any notation', words)
    .option(
      '--lines <count>',
      `how many of the best lines to show (default: ${DEFAULT_LINES})`,
      wholeNumber(1, MAX_LINES),
    )
    .option('--infinite', 'search a position until Ctrl-C')
    .option('--game <number>', 'review only this game of the file', wholeNumber(1, 999_999_999))
    .option('--encoding <name>', "the record's encoding, such as big5; by default it is detected", encoding)
    .option('-o, --output <file>', 'write the annotated PGN here; - for standard output, in place of the report');
  addLimitOptions(command, 'each position')
    .option('--threads <count>', 'search threads (default: 1)', wholeNumber(1, MAX_THREADS))
    .option('--hash <mb>', `the hash table's size (default: ${DEFAULT_HASH_MB})`, wholeNumber(1, MAX_HASH_MB));
  addStyleOptions(addNotationOption(addWeightsOption(command))).action(run);
}

async function run(file: string | undefined, options: AnalyseFlags): Promise<void> {
  const stray = (file === undefined ? FOR_RECORDS : FOR_POSITIONS).find((name) => options[name] !== undefined);
  if (stray)
    throw new InputError(`--${stray} is for ${file === undefined ? 'a record file' : 'a position, not a file'}`);
  if (options.infinite && hasLimits(options)) throw new InputError('--infinite goes with no other limit');
  const weights = new NamedWeights(options.weights);
  const engine = new Engine({ threads: options.threads, hash: options.hash });
  let isStopped = false;
  const context: AnalysisContext = {
    engine,
    useWeightsFor: (variant) => engine.configure({ weights: weights.choiceFor(variant) }),
    isStopped: () => isStopped,
  };
  // The first Ctrl-C ends the search, and keeps what it has found.
  const stop = (): void => {
    isStopped = true;
    engine.stop();
  };
  process.once('SIGINT', stop);
  try {
    if (file === undefined) await analysePosition(context, options);
    else await analyseFile(file, context, options);
  } finally {
    process.off('SIGINT', stop);
    await engine.close();
  }
}

function limitsOf({ movetime, depth, nodes }: SearchLimits, defaultTime: number): SearchLimits {
  return hasLimits({ movetime, depth, nodes }) ? { movetime, depth, nodes } : { movetime: defaultTime };
}

async function analysePosition(
  { engine, useWeightsFor, isStopped }: AnalysisContext,
  options: AnalyseFlags,
): Promise<void> {
  const { fen, moves = [], lines = DEFAULT_LINES, infinite, notation } = options;
  const game = playTypedMoves(new Game(options.variant ?? DEFAULT_GAME, { fen }), moves);
  useWeightsFor(game.variant);
  const style = textStyleOf(options);
  const { stdout } = process;
  const rows = stdout.isTTY && process.env.TERM !== 'dumb' ? stdout.rows || 24 : undefined;
  const progress = new Progress();
  const search: RunSearch = async (onInfo) => {
    await engine.prepare(game.variant);
    const request = isStopped() ? { depth: 1 } : { ...limitsOf(options, POSITION_TIME), infinite };
    const found = await engine.search(game, { ...request, multiPv: lines }, (info) => {
      onInfo(info);
      if (!rows) progress.show(formatSearchStats(info, style));
    });
    progress.clear();
    return found;
  };
  await showLines(game, search, { style, notation }, { rows, write: (text) => stdout.write(text) });
}

const complain = (text: string): unknown => process.stderr.write(`bianqi: ${printable(text)}\n`);

async function* entriesOf(file: string, { variant, encoding }: AnalyseFlags): AsyncGenerator<RecordEntry> {
  if (file !== '-' && isSavedGame(file))
    yield { number: 1, record: sessionRecord(await openSavedGame(file)), warnings: [] };
  else
    yield* readRecords(file, complain, { variant: variant === undefined ? undefined : loadVariant(variant), encoding });
}

async function analyseFile(
  file: string,
  { engine, useWeightsFor, isStopped }: AnalysisContext,
  options: AnalyseFlags,
): Promise<void> {
  const { game, output, notation } = options;
  for (const input of await findRecordFiles(file, () => {})) claimInput(input);
  if (output !== undefined) claimOutput(output);
  const limits = limitsOf(options, PLY_TIME);
  const context = {
    engine,
    limits,
    notation,
    isStopped,
    style: textStyleOf(options),
    progress: new Progress(),
  };
  const pgns: string[] = [];
  let seen = 0;
  for await (const entry of entriesOf(file, options)) {
    seen = entry.number;
    if (game !== undefined && seen !== game) continue;
    const read = entry.error ? entry.partial : entry;
    for (const warning of read?.warnings ?? []) complain(warning);
    const hasReview = read !== undefined && (!entry.error || read.record.moves.length > 0);
    if (entry.error) {
      complain(entry.error.message + (hasReview ? '; the game is reviewed up to there' : ''));
      process.exitCode = 2;
    }
    if (hasReview) {
      useWeightsFor(read.record.variant);
      const { report, pgn } = await reviewRecord(read.record, seen, context);
      process.stdout.write((pgns.push(pgn) > 1 ? '\n' : '') + (output === '-' ? pgn : report));
      // After each game, so that a long run that is killed keeps what it has done.
      if (output !== undefined && output !== '-')
        withFileErrors(`cannot write ${quotePath(output)}`, () => writeAtomically(output, pgns.join('\n')));
    }
    if (seen === game || isStopped()) return;
  }
  if (game !== undefined) throw noSuchGame(file, game, seen);
}
