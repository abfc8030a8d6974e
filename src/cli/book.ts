import type { Command } from 'commander';
import { InputError, printable } from '../definition/errors.js';
import { Engine } from '../engine/engine.js';
import type { DisplayOptions } from '../explain/moves.js';
import { Game } from '../game/game.js';
import { BOOK, BOOK_COMMAND } from '../i18n/book.js';
import { phraseOf, translate } from '../i18n/translate.js';
import { checkBookGame, isBookFile, readBook } from '../io/book-file.js';
import { quotePath } from '../io/errors.js';
import { claimOutput } from '../io/overwrite-guard.js';
import { Progress } from '../io/progress.js';
import { writeOutput } from '../io/record-output.js';
import type { Notation } from '../notation/notations.js';
import { recordOf } from '../records/record.js';
import type { Book } from '../session/book/book.js';
import { BookBuilder, DEFAULT_BOOK_PLIES } from '../session/book/builder.js';
import { parseBook } from '../session/book/file.js';
import { formatBookMoves, openingLines } from '../session/book/listing.js';
import { shippedBook } from '../session/book/shipped.js';
import type { SearchLimits } from '../session/saved-game.js';
import { playTypedMoves } from '../session/typed-moves.js';
import { reportBookFaults } from '../terminal/analysis/book-check.js';
import { claimInputs, readGames, usablePart } from '../terminal/analysis/inputs.js';
import { addStyleOptions, type StyleOptions, textStyleOf } from '../terminal/style.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { loadVariant } from '../variants/registry.js';
import { wholeNumber, words } from './arguments.js';
import { encoding } from './encoding.js';
import { addLimitOptions, addNotationOption, limitsOf } from './player-options.js';

interface BookFlags extends StyleOptions, SearchLimits {
  readonly variant?: string;
  readonly fen?: string;
  readonly moves?: string[];
  readonly output?: string;
  readonly plies?: number;
  readonly minGames?: number;
  readonly encoding?: string;
  readonly check?: boolean;
  readonly notation?: Notation;
}

const MAX_BOOK_PLIES = 200;
const CHECK_TIME = 1000;
const FOR_BUILDING = { output: 'output', plies: 'plies', minGames: 'min-games', encoding: 'encoding' } as const;
const FOR_CHECKING = ['movetime', 'depth', 'nodes'] as const;

const HELP = `
Examples:
  bianqi book --moves "C2=5 H8+7"
  bianqi book masters/ club.pgn -o my.book
  bianqi book my.book --moves C2=5
  bianqi play xiangqi --book my.book`;

export function define(command: Command): void {
  command
    .argument('[file...]', 'records to build a book from, or a book to show; without any, the shipped book')
    .option('-o, --output <file>', 'write the book to this file')
    .option('-v, --variant <variant>', "the book's game (default: that of the first record)")
    .option(
      '--plies <count>',
      `how many plies of each game to use (default: ${DEFAULT_BOOK_PLIES})`,
      wholeNumber(1, MAX_BOOK_PLIES),
    )
    .option('--min-games <count>', 'leave out the moves of fewer games (default: 1)', wholeNumber(1, 999_999_999))
    .option('--encoding <name>', "the record's encoding, such as big5; by default it is detected", encoding)
    .option('--fen <fen>', "the position (default: the game's start)")
    .option('--moves <moves>', 'moves to play from there, in any notation', words)
    .option('--check', "search each of the book's moves from that position on, and list the faults");
  addStyleOptions(addNotationOption(addLimitOptions(command, 'each position')))
    .addHelpText('after', HELP)
    .action(run);
}

const print = (line: string): unknown => process.stdout.write(`${line}\n`);

async function run(files: string[], options: BookFlags): Promise<void> {
  const { fen, moves, check, output, notation } = options;
  const display = { style: textStyleOf(options), notation };
  const stored = files.find(isBookFile);
  if (stored && files.length > 1) throw new InputError(phraseOf(BOOK_COMMAND.alone, { path: quotePath(stored) }));
  const builds = files.length > 0 && !stored;
  const [, stray] = Object.entries(FOR_BUILDING).find(([name]) => name in options) ?? [];
  if (stray && !builds) throw new InputError(phraseOf(BOOK_COMMAND.needsRecords, { option: stray }));
  const limit = FOR_CHECKING.find((name) => name in options);
  if (limit && !check) throw new InputError(phraseOf(BOOK_COMMAND.needsCheck, { option: limit }));

  const book = builds ? await build(files, options, display) : open(stored, options);
  if (output !== undefined && !(check || fen || moves)) return;
  const game = playTypedMoves(new Game(book.variant, { fen }), moves ?? []);
  if (check) return checkMoves(book, game, options, display);
  const opening = openingLines(game.variant, game.startFen, recordOf(game).moves, display.style.language);
  for (const line of [...opening, ...formatBookMoves(book, game.position, display)]) print(line);
}

function open(path: string | undefined, options: BookFlags): Book {
  const variant = loadVariant(options.variant ?? DEFAULT_GAME);
  if (path !== undefined) {
    const stored = readBook(path);
    if (options.variant !== undefined) checkBookGame(stored, path, variant);
    return stored;
  }
  const book = shippedBook(variant);
  if (!book) throw new InputError(phraseOf(BOOK.noBook, { game: variant.id }));
  return book;
}

async function build(files: string[], options: BookFlags, { style: { language } }: DisplayOptions): Promise<Book> {
  const { variant, plies, minGames, output } = options;
  await claimInputs(files);
  if (output !== undefined) claimOutput(output);
  const progress = new Progress();
  const complain = (text: string): void => progress.log(`bianqi: ${text}`);
  let builder = variant === undefined ? undefined : new BookBuilder(loadVariant(variant), plies);
  let skipped = 0;
  for await (const entry of readGames(files, options, complain)) {
    const record = usablePart(entry, complain, BOOK_COMMAND.partial);
    if (!record) continue;
    builder ??= new BookBuilder(record.variant, plies);
    if (record.variant.id === builder.variant.id) builder.add(record);
    else skipped++;
    progress.show(translate(BOOK_COMMAND.progress, language, { games: entry.number }));
  }
  progress.clear();
  if (!builder) throw new InputError(phraseOf(BOOK_COMMAND.empty));
  const game = builder.variant.id;
  if (skipped > 0) complain(translate(BOOK_COMMAND.skipped, language, { game, count: skipped }));
  const text = builder.format(minGames);
  const book = parseBook(text);
  const { games, positions } = book;
  if (positions === 0) throw new InputError(phraseOf(BOOK_COMMAND.empty));
  if (output === undefined) return book;
  writeOutput(output, text);
  progress.log(translate(BOOK_COMMAND.built, language, { path: printable(output), game, games, positions }));
  return book;
}

async function checkMoves(book: Book, game: Game, options: BookFlags, display: DisplayOptions): Promise<void> {
  const engine = new Engine();
  const limits = limitsOf(options, CHECK_TIME);
  const context = { ...display, engine, limits, progress: new Progress() };
  try {
    if ((await reportBookFaults(book, game, context, print)) > 0) process.exitCode ??= 1;
  } finally {
    await engine.close();
  }
}
