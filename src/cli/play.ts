import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Variant } from '../core/variant.js';
import { InputError, printable } from '../definition/errors.js';
import { joined, msg } from '../definition/phrase.js';
import { Engine } from '../engine/engine.js';
import { playedVariant } from '../explain/game-names.js';
import { Game } from '../game/game.js';
import { phraseOf } from '../i18n/translate.js';
import { checkBookGame, readBook } from '../io/book-file.js';
import { NamedWeights } from '../io/weights-file.js';
import { worded } from '../io/wording.js';
import type { Notation } from '../notation/notations.js';
import { recordOf } from '../records/record.js';
import { FULL_SKILL } from '../search/request.js';
import { chosenOrShipped } from '../session/book/shipped.js';
import { DEFAULT_LEVEL, NAMED_LEVELS, parseLevel } from '../session/levels.js';
import { type NewGame, newSession, withPreferences } from '../session/new-game.js';
import type { SearchLimits } from '../session/saved-game.js';
import { playTypedMoves } from '../session/typed-moves.js';
import type { NextScreen } from '../terminal/play/context.js';
import { stateFolder, unfinishedGames } from '../terminal/play/game-store.js';
import { openFile, openSavedGame, readSavedGame } from '../terminal/play/open-file.js';
import { play } from '../terminal/play/play.js';
import { addStyleOptions, type StyleOptions, textStyleOf } from '../terminal/style.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { lookUp } from '../variants/registry.js';
import { seed, timeControl, wholeNumber, words } from './arguments.js';
import { encoding } from './encoding.js';
import { addLimitOptions, addNotationOption, addWeightsOption } from './player-options.js';

interface PlayFlags extends StyleOptions, SearchLimits, Omit<NewGame, 'limits'> {
  readonly variant?: string;
  readonly resume?: string | true;
  readonly load?: string;
  readonly game?: number;
  readonly encoding?: string;
  readonly study?: boolean;
  readonly book?: string;
  readonly weights: string;
  readonly notation?: Notation;
}

const LEVELS = joined(NAMED_LEVELS.map(({ names }) => phraseOf(names)));
/** The options that say where a new game starts. */
const STARTS = ['fen', 'moves', 'odds', 'setup'] as const;

function level(text: string): number {
  const parsed = parseLevel(text);
  if (parsed === undefined)
    throw new InvalidArgumentError(worded(msg`It must be 0 to ${FULL_SKILL}, or one of ${LEVELS}.`));
  return parsed;
}

export function define(command: Command): void {
  command
    .argument('[game]', 'a variant, a saved game, or records (a file, folder or pattern); without it, a menu')
    .option('-v, --variant <variant>', 'the variant, also of a record that names none')
    .option('--side <sides>', 'your seats, by name or number; or all, none, random (default: the first)')
    .option('--level <level>', `0 to ${FULL_SKILL}, or ${LEVELS} (default: ${DEFAULT_LEVEL})`, level)
    .option('--clock <seconds>', 'time for each seat, and for each turn: 600 or 300+5', timeControl)
    .option('--fen <fen>', 'start from this position')
    .addOption(
      new Option('--moves <moves>', 'start after these moves, in any notation')
        .argParser(words)
        .conflicts(['odds', 'setup']),
    )
    .option('--odds <odds>', 'start at odds: horse, two-horses, nine-pieces, chariot, two-moves, …')
    .option('--setup <setups>', "janggi's set-up: inner, outer, left or right; or two, as in left,inner")
    .option('--seed <number>', "of the engine's choices and of the deal (default: random)", seed)
    .addOption(
      new Option('--resume [file]', 'go on with the last unfinished game, or a saved one').conflicts([
        ...STARTS,
        'load',
      ]),
    )
    .addOption(new Option('--load <file>', 'open a record to study, or a saved game').conflicts([...STARTS]))
    .option('--study', 'study the position or the file, rather than play')
    .option('--book <file>', "the engine's opening book: a file from book, shipped or none", 'shipped')
    .option('--game <number>', 'which game of a record file', wholeNumber(1, 999_999_999))
    .option('--encoding <name>', "the record's encoding, such as big5; by default it is detected", encoding);
  addLimitOptions(command, "each of the engine's moves");
  addStyleOptions(addNotationOption(addWeightsOption(command))).action(run);
}

async function run(argument: string | undefined, options: PlayFlags): Promise<void> {
  const { movetime, depth, nodes, notation } = options;
  const choices: NewGame = { ...options, limits: { movetime, depth, nodes } };
  const folder = stateFolder();
  const weights = new NamedWeights(options.weights);
  const named = ['shipped', 'none', undefined].includes(options.book) ? undefined : options.book;
  const book = named === undefined ? undefined : readBook(named);
  const usual = weights.game ?? book?.variant ?? (options.study ? DEFAULT_GAME : undefined);
  const opened = await firstScreen(argument, options, choices, folder, usual);
  if (book && named && opened.kind === 'game') checkBookGame(book, named, opened.session.variant);
  const first: NextScreen =
    options.study && opened.kind === 'game' ? { kind: 'study', record: recordOf(opened.session.shown()) } : opened;
  const bookFor = (variant: Variant) => (options.book === 'none' ? undefined : chosenOrShipped(variant, book));
  const engine = new Engine({
    weights: first.kind === 'game' ? weights.choiceFor(first.session.variant) : weights.choice,
  });
  try {
    const streams = { input: process.stdin, output: process.stdout };
    await play(first, { streams, engine, bookFor, folder, choices, notation, style: textStyleOf(options) });
  } finally {
    await engine.close();
  }
}

/** A game's name takes priority over a file of the same name. */
function isFile(word: string): boolean {
  if (lookUp(word.split('+')[0]).length > 0) return false;
  return /[/\\.*]/.test(word) || existsSync(word);
}

async function firstScreen(
  word: string | undefined,
  options: PlayFlags,
  choices: NewGame,
  folder: string,
  usualGame: string | undefined,
): Promise<NextScreen> {
  const { resume } = options;
  const named = typeof resume === 'string' ? resume : (word ?? options.variant);
  const file = options.load ?? (named !== undefined && isFile(named) ? named : undefined);
  const start = STARTS.find((name) => options[name] !== undefined);
  if (file !== undefined && start) throw new InputError(msg`--${start} is for a new game, not for a file`);
  if (resume !== undefined) {
    const path = file ?? (await lastUnfinished(folder, named));
    return changed({ kind: 'game', session: await openSavedGame(path), file: path }, choices);
  }
  if (file !== undefined) {
    const name = options.load === undefined ? options.variant : named;
    const variant = name === undefined ? undefined : playedVariant(name);
    return changed(await openFile(file, options.game, { variant, encoding: options.encoding }, options.study), choices);
  }
  if (options.game !== undefined) throw new InputError(msg`--game needs a record file`);
  const game = named ?? usualGame;
  if (game === undefined && !start) return { kind: 'menu' };
  const variant = playedVariant(game ?? (start === 'setup' ? 'janggi' : DEFAULT_GAME));
  const { moves } = playTypedMoves(new Game(variant, { fen: options.fen }), options.moves ?? []);
  return { kind: 'game', session: newSession(variant, { ...choices, moves }) };
}

/** Applies the command line's options to a resumed game. */
function changed(next: NextScreen, choices: NewGame): NextScreen {
  return next.kind === 'game' ? { ...next, session: withPreferences(next.session, choices) } : next;
}

async function lastUnfinished(folder: string, variant: string | undefined): Promise<string> {
  // A user's variant is known only to the games that were saved with it.
  const id = variant !== undefined && lookUp(variant.split('+')[0]).length > 0 ? playedVariant(variant).id : variant;
  for (const path of unfinishedGames(folder)) if (id === undefined || (await savedVariant(path)) === id) return path;
  const where = printable(folder);
  throw new InputError(
    id
      ? msg`there is no unfinished game of ${printable(id)} in ${where}`
      : msg`there is no unfinished game in ${where}`,
  );
}

async function savedVariant(path: string): Promise<string | undefined> {
  try {
    return (await readSavedGame(path)).variant;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
