// The commands of a study.
import { existsSync, realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError, printable, quote } from '../../definition/errors.js';
import { displayPgn } from '../../explain/moves.js';
import { PLAY } from '../../i18n/play.js';
import { STUDY } from '../../i18n/study.js';
import { type Played, parsePlayed } from '../../notation/coordinates.js';
import { recordedPv } from '../../records/record.js';
import { newSession } from '../../session/new-game.js';
import { displayedScore } from '../../session/review.js';
import { evalComment, MAX_VARIATION_PLIES } from '../../session/review-report.js';
import { askMove } from './ask-move.js';
import { type CommandResult, Commands, parseCount } from './commands.js';
import type { NextScreen, PlayContext } from './context.js';
import { EditorScreen } from './editor-screen.js';
import { load, pathOf, print, save, writeFile } from './file-commands.js';
import { unfinishedGames } from './game-store.js';
import { openFile } from './open-file.js';
import { book, COMMON_COMMANDS, COMMON_COMPLETERS, flipBoard, hint, history, moves } from './shared-commands.js';
import { arrow, comment, deleteMove, mark, markSymbols, promote, uncomment } from './study-edits.js';
import type { StudyScreen } from './study-screen.js';

function countOf(context: PlayContext, text: string): number {
  const count = parseCount(text);
  if (count === undefined) throw new InputError(context.translate(STUDY.needsNumber, { text: quote(text) }));
  return count;
}

/** Takes up to a typed number of steps, and draws the board if it took any. */
function step(screen: StudyScreen, argument: string, once: () => boolean): boolean {
  const count = countOf(screen.context, argument || '1');
  let taken = 0;
  while (taken < count && once()) taken++;
  if (taken > 0) screen.draw();
  return taken > 0;
}

function next(screen: StudyScreen, argument: string): void {
  if (!step(screen, argument, () => screen.study.forward())) screen.context.printLines(screen.continuationLines());
}

function back(screen: StudyScreen, argument: string): void {
  if (!step(screen, argument, () => screen.study.back())) screen.context.say(STUDY.atStart);
}

/** A command that jumps to another place in the record. */
const jump = (method: 'toStart' | 'toEnd' | 'toFork' | 'toMainLine') => (screen: StudyScreen) => {
  screen.study[method]();
  screen.draw();
};

function goto(screen: StudyScreen, argument: string): void {
  const number = countOf(screen.context, argument);
  if (screen.study.toMoveNumber(number)) screen.draw();
  else screen.context.say(STUDY.noSuchMove, { number });
}

async function resume({ context }: StudyScreen): Promise<CommandResult> {
  const [path] = unfinishedGames(context.folder);
  return path ? openFile(path) : context.say(PLAY.noGames);
}

async function game({ context, source }: StudyScreen, argument: string): Promise<CommandResult> {
  const file = source?.file;
  if (!file) return context.say(STUDY.onlyGame);
  if (argument === '') return { kind: 'choice', file };
  const [number, most] = [countOf(context, argument), file.titles.length];
  return number > most ? context.say(PLAY.numberFrom, { most }) : file.study(number);
}

function play({ context, game: { variant, startFen, moves, seat } }: StudyScreen, argument: string): NextScreen {
  const side = argument || (context.preferences.side ?? String(seat + 1));
  return { kind: 'game', session: newSession(variant, { ...context.preferences, fen: startFen, moves, side }) };
}

/** Saving over the file that the study came from keeps that file's other games. */
async function saveStudy(screen: StudyScreen, argument: string, command: string): Promise<void> {
  const { context, study, source, ownFiles } = screen;
  const path = pathOf(argument);
  if (extname(path).toLowerCase() !== '.pgn') return save(screen, argument, command);
  const isSource =
    source && [path, source.file.path].every(existsSync) && realpathSync(path) === realpathSync(source.file.path);
  const records = isSource ? await source.file.records() : [study.record];
  if (!records) return context.say(STUDY.wouldLose, { path: printable(path) });
  const pgn = records.map((record) => displayPgn(record, context)).join('\n');
  if (writeFile(context, command, path, pgn, ownFiles)) screen.savedRevision = study.revision;
}

function engine(screen: StudyScreen): void {
  const { context } = screen;
  screen.engine.toggle();
  context.say(screen.engine.isOn ? STUDY.engineOn : STUDY.engineOff);
}

/** Adds one of the engine's lines to the record, with its score, and stays at its start. */
function keep(screen: StudyScreen, argument: string): void {
  const { context, study, game } = screen;
  const { lines } = screen.engine;
  const chosen = lines[countOf(context, argument || '1') - 1];
  if (lines.length === 0) throw new InputError(context.translate(STUDY.needsEngine));
  if (!chosen) throw new InputError(context.translate(PLAY.numberFrom, { most: lines.length }));
  const moves = recordedPv(game.position, chosen.pv.slice(0, MAX_VARIATION_PLIES));
  if (moves.length === 0) throw new InputError(context.translate(STUDY.needsOutcome));
  const note = evalComment(displayedScore(chosen.score, game.seat, game.variant.seats));
  for (const { move } of moves) study.follow(move);
  study.setComments([...study.comments.filter((text) => text !== note), note]);
  for (const _ of moves) study.back();
  screen.draw();
}

async function edit(screen: StudyScreen): Promise<CommandResult> {
  return (await new EditorScreen(screen.context, screen.game, screen.viewer).run()) ?? screen.draw();
}

async function nextPuzzle({ context, source }: StudyScreen): Promise<CommandResult> {
  return (await source?.file.puzzleAfter(source.number)) ?? context.say(STUDY.noPuzzle);
}

/** A reveal that is typed in coordinates with what it shows, as in `c2c2r`. */
function revealIn({ game }: StudyScreen, line: string): Played | undefined {
  try {
    const played = parsePlayed(game.position, line);
    return played.outcome === 0 ? undefined : played;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

async function follow(screen: StudyScreen, line: string): Promise<void> {
  const { context, study } = screen;
  const choice = parseCount(line);
  const count = study.continuations().length;
  if (line === '' || (choice !== undefined && count === 0)) next(screen, '');
  else if (choice !== undefined && choice <= count) step(screen, '', () => study.forward(choice - 1));
  else if (choice !== undefined && line.length < 3) context.say(PLAY.numberFrom, { most: count });
  else {
    const reveal = revealIn(screen, line);
    const move = reveal?.move ?? (await askMove(screen, line, STUDY_COMMANDS.nearest(line)));
    if (move !== undefined && !step(screen, '', () => study.follow(move, reveal?.outcome)))
      context.say(STUDY.needsOutcome);
  }
}

export const STUDY_COMMANDS: Commands<StudyScreen> = new Commands<StudyScreen>(
  {
    ...{ next, back, start: jump('toStart'), end: jump('toEnd'), goto, fork: jump('toFork'), main: jump('toMainLine') },
    ...{ comment, uncomment, mark, arrow, deleteMove, promote, edit, engine, keep, book },
    ...{ play, game, puzzle: nextPuzzle, resume, history, moves, hint, flip: flipBoard, save: saveStudy, print, load },
    ...COMMON_COMMANDS,
  },
  {
    ...COMMON_COMPLETERS,
    mark: markSymbols,
    play: ({ game }) => game.variant.definition.seats.map(({ name }) => name.toLowerCase()),
  },
  follow,
);
