import type { Command } from 'commander';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { Engine, MAX_THREADS } from '../engine/engine.js';
import { Game } from '../game/game.js';
import { REVIEW } from '../i18n/review.js';
import { phraseOf } from '../i18n/translate.js';
import { claimOutput } from '../io/overwrite-guard.js';
import { Progress } from '../io/progress.js';
import { writeOutput } from '../io/record-output.js';
import { NamedWeights } from '../io/weights-file.js';
import type { Notation } from '../notation/notations.js';
import { DEFAULT_HASH_MB, MAX_HASH_MB, MAX_LINES } from '../search/request.js';
import type { ReviewedGame } from '../session/review.js';
import { formatHtmlReport } from '../session/review-html.js';
import { formatSummary } from '../session/review-report.js';
import { hasLimits, type SearchLimits } from '../session/saved-game.js';
import { playTypedMoves } from '../session/typed-moves.js';
import { claimInputs, readGames, usablePart } from '../terminal/analysis/inputs.js';
import { formatSearchStats, type RunSearch, showLines } from '../terminal/analysis/lines.js';
import { reviewRecord, writePuzzles } from '../terminal/analysis/records.js';
import { noSuchGame } from '../terminal/play/record-file.js';
import { addStyleOptions, type StyleOptions, textStyleOf } from '../terminal/style.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { wholeNumber, words } from './arguments.js';
import { encoding } from './encoding.js';
import { addLimitOptions, addNotationOption, addWeightsOption, limitsOf } from './player-options.js';

interface AnalyseFlags extends StyleOptions, SearchLimits {
  readonly variant?: string;
  readonly fen?: string;
  readonly moves?: string[];
  readonly lines?: number;
  readonly infinite?: boolean;
  readonly game?: number;
  readonly encoding?: string;
  readonly output?: string;
  readonly html?: string;
  readonly puzzles?: string;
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
const FOR_RECORDS = ['game', 'encoding', 'output', 'html', 'puzzles'] as const;

export function define(command: Command): void {
  command
    .argument('[file...]', 'records (a file, folder or pattern; - for standard input) or a saved game; else a position')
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
    .option('-o, --output <file>', 'write the annotated PGN here; - for standard output, in place of the report')
    .option('--html <file>', 'also write a report with diagrams, to read in a browser or to print')
    .option('--puzzles <file>', 'also write the wins that were missed as puzzles, which play sets');
  addLimitOptions(command, 'each position')
    .option('--threads <count>', 'search threads (default: 1)', wholeNumber(1, MAX_THREADS))
    .option('--hash <mb>', `the hash table's size (default: ${DEFAULT_HASH_MB})`, wholeNumber(1, MAX_HASH_MB));
  addStyleOptions(addNotationOption(addWeightsOption(command))).action(run);
}

async function run(files: string[], options: AnalyseFlags): Promise<void> {
  const file = files.at(0);
  const unnamed = (['html', 'puzzles'] as const).find((name) => options[name] === '-');
  if (unnamed) throw new InputError(phraseOf(REVIEW.needsName, { option: unnamed }));
  const stray = (file === undefined ? FOR_RECORDS : FOR_POSITIONS).find((name) => options[name] !== undefined);
  if (stray)
    throw new InputError(
      file === undefined ? msg`--${stray} is for a record file` : msg`--${stray} is for a position, not a file`,
    );
  if (options.infinite && hasLimits(options)) throw new InputError(msg`--infinite goes with no other limit`);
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
    else await analyseFiles(files, context, options);
  } finally {
    process.off('SIGINT', stop);
    await engine.close();
  }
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

async function analyseFiles(
  files: readonly string[],
  { engine, useWeightsFor, isStopped }: AnalysisContext,
  options: AnalyseFlags,
): Promise<void> {
  const { game, output, html, puzzles, notation } = options;
  await claimInputs(files);
  for (const path of [output, html, puzzles]) if (path !== undefined) claimOutput(path);
  const [style, progress] = [textStyleOf(options), new Progress()];
  const context = { engine, limits: limitsOf(options, PLY_TIME), notation, isStopped, style, progress };
  const complain = (text: string): void => progress.log(`bianqi: ${text}`);
  const pgns: string[] = [];
  const games: (ReviewedGame & { number: number })[] = [];
  let seen = 0;
  try {
    for await (const entry of readGames(files, options, complain)) {
      seen = entry.number;
      if (game !== undefined && seen !== game) continue;
      const record = usablePart(entry, complain, REVIEW.partial);
      if (record) {
        useWeightsFor(record.variant);
        const { report, pgn, reviewed } = await reviewRecord(record, seen, context);
        games.push({ ...reviewed, number: seen });
        process.stdout.write((pgns.push(pgn) > 1 ? '\n' : '') + (output === '-' ? pgn : report));
        // After each game, so that a long run that is killed keeps what it has done.
        if (output !== undefined && output !== '-') writeOutput(output, pgns.join('\n'));
      }
      if (seen === game || isStopped()) return;
    }
    if (game !== undefined) throw noSuchGame(files.join(' '), game, seen);
  } finally {
    if (games.length > 1 && output !== '-')
      process.stdout.write(`\n${formatSummary(games, style.language).join('\n')}\n`);
    if (games.length > 0 && html !== undefined) writeOutput(html, formatHtmlReport(games, context));
    if (games.length > 0 && puzzles !== undefined) progress.log(writePuzzles(puzzles, games, context));
  }
}
