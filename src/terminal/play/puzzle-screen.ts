import { type Cell, Cells, fromOf, type Move, type Seat, toOf } from '../../core/encoding.js';
import { legalMoves } from '../../core/generate.js';
import { seatLabel } from '../../diagram/text/style.js';
import { wrapText } from '../../diagram/text/wrap.js';
import { displayMove, formatNumberedMoves } from '../../explain/moves.js';
import { recordTitle } from '../../explain/record-title.js';
import type { Game } from '../../game/game.js';
import { PUZZLE, REASONS } from '../../i18n/review.js';
import { type GameRecord, recordOf } from '../../records/record.js';
import { Puzzle } from '../../session/puzzles.js';
import { hasLimits, type SearchLimits } from '../../session/saved-game.js';
import { replayLine } from '../../session/study.js';
import { askMove } from './ask-move.js';
import { type CommandResult, Commands } from './commands.js';
import type { NextScreen, PlayContext, Screen } from './context.js';
import { load, print, save } from './file-commands.js';
import type { RecordSource } from './record-file.js';
import { COMMON_COMMANDS, COMMON_COMPLETERS, flipBoard, moves } from './shared-commands.js';

/** In milliseconds, for judging a move that is not the solution's. */
const JUDGING_TIME = 500;

/** One puzzle of a file. */
export class PuzzleScreen implements Screen {
  readonly puzzle: Puzzle;
  viewer: Seat;
  /** It is solved, or its solution has been shown. */
  isOver = false;
  /** There has been no wrong move and no hint. */
  isUnaided = true;

  constructor(
    readonly context: PlayContext,
    record: GameRecord,
    readonly source: RecordSource,
  ) {
    this.puzzle = new Puzzle(record, { engine: context.opponent.engine, limits: this.limits });
    this.viewer = this.puzzle.seat;
  }

  get game(): Game {
    return this.puzzle.game;
  }

  get lastMove(): Move | undefined {
    return this.game.lastPlayed?.move;
  }

  get limits(): SearchLimits {
    const { limits = {} } = this.context.preferences;
    return hasLimits(limits) ? limits : { movetime: JUDGING_TIME };
  }

  async run(): Promise<NextScreen> {
    const { context, source, puzzle } = this;
    const { number, file } = source;
    const heading = context.translate(PUZZLE.number, { number, count: file.titles.length });
    context.printLines(['', heading, ...wrapText(recordTitle(puzzle.record), context.columns)]);
    this.isOver = puzzle.isSolved;
    this.draw();
    if (this.isOver) context.say(PUZZLE.noSolution, { number });
    else context.say(PUZZLE.tip);
    for (;;) {
      const line = await context.prompter.ask({
        prompt: () => context.translate(PUZZLE.prompt),
        complete: (typed) => PUZZLE_COMMANDS.complete(this, typed),
      });
      const next = typeof line === 'string' ? await PUZZLE_COMMANDS.execute(this, line) : ({ kind: 'quit' } as const);
      if (next?.kind === 'quit') this.printExitNote();
      if (next) return next;
    }
  }

  printExitNote(): void {
    const results = [...this.source.file.puzzleResults.values()];
    if (results.length > 0)
      this.context.say(PUZZLE.score, { solved: results.filter(Boolean).length, count: results.length });
  }

  /** Only the first attempt at a puzzle counts. */
  finish(): void {
    const { file, number } = this.source;
    if (!this.isOver && !file.puzzleResults.has(number))
      file.puzzleResults.set(number, this.isUnaided && this.puzzle.isSolved);
    this.isOver = true;
  }

  choices(): Move[] {
    return this.isOver ? [] : legalMoves(this.game.position);
  }

  history(): string[] {
    return formatNumberedMoves(replayLine(recordOf(this.game)), this.context);
  }

  record(): GameRecord {
    return this.puzzle.record;
  }

  draw(marks: readonly Cell[] = []): void {
    const { context, viewer, lastMove, puzzle } = this;
    const { position } = this.game;
    context.printLines(['', context.board(position, { viewer, lastMove, marks })]);
    if (this.isOver) return;
    const [seat, count] = [seatLabel(position, puzzle.seat, context.style), puzzle.mateIn];
    if (count === undefined) context.say(PUZZLE.toWin, { seat });
    else
      context.say(PUZZLE.toMate, {
        seat,
        mate: context.translate(count === 1 ? REASONS.mateInOne : REASONS.mateIn, { count }),
      });
  }
}

async function nextPuzzle(screen: PuzzleScreen): Promise<NextScreen> {
  screen.finish();
  return (await screen.source.file.puzzleAfter(screen.source.number)) ?? { kind: 'quit' };
}

function puzzleHint(screen: PuzzleScreen): void {
  const { context, puzzle } = screen;
  if (screen.isOver) {
    context.say(PUZZLE.isOver);
    return;
  }
  const { move } = puzzle.line[0];
  const cell = fromOf(move) === Cells.Nowhere ? toOf(move) : fromOf(move);
  if (cell === Cells.Nowhere) {
    solution(screen);
    return;
  }
  screen.isUnaided = false;
  screen.draw([cell]);
  context.say(PUZZLE.hint, { cell: puzzle.game.variant.layout.cellName(cell) });
}

function solution(screen: PuzzleScreen): void {
  const { context, puzzle } = screen;
  screen.finish();
  context.say(PUZZLE.solution, { line: formatNumberedMoves(replayLine(puzzle.record), context).join(' ') });
  context.say(PUZZLE.isOver);
}

async function attempt(screen: PuzzleScreen, line: string): Promise<CommandResult> {
  const { context, puzzle, game } = screen;
  if (screen.isOver) return line === '' ? nextPuzzle(screen) : context.say(PUZZLE.isOver);
  const move = line === '' ? undefined : await askMove(screen, line, PUZZLE_COMMANDS.nearest(line));
  if (move === undefined) return undefined;
  const [shown, { plies }] = [displayMove(game.position, move, context), game];
  await context.opponent.engine.prepare(game.variant);
  if (!(await puzzle.attempt(move))) {
    screen.isUnaided = false;
    return context.say(PUZZLE.wrong, { move: shown });
  }
  if (puzzle.isSolved) screen.finish();
  screen.draw();
  const replies = screen.history().slice(plies + 1);
  if (puzzle.isSolved) return context.print(`${context.translate(PUZZLE.solved)} ${context.translate(PUZZLE.isOver)}`);
  return replies.length > 0 ? context.say(PUZZLE.right, { moves: replies.join(' ') }) : context.say(PUZZLE.goOn);
}

function studyPuzzle(screen: PuzzleScreen): Promise<NextScreen> {
  screen.finish();
  return screen.source.file.study(screen.source.number);
}

const PUZZLE_COMMANDS: Commands<PuzzleScreen> = new Commands<PuzzleScreen>(
  { puzzleHint, solution, nextPuzzle, studyPuzzle, moves, flip: flipBoard, save, print, load, ...COMMON_COMMANDS },
  COMMON_COMPLETERS,
  attempt,
);
