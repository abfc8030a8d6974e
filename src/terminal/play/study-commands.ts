// The commands of a study.
import { InputError, quote } from '../../definition/errors.js';
import { PLAY } from '../../i18n/play.js';
import { STUDY } from '../../i18n/study.js';
import { newSession } from '../../session/new-game.js';
import { type CommandResult, Commands, parseCount } from './commands.js';
import type { NextScreen, PlayContext } from './context.js';
import { load, save } from './file-commands.js';
import { unfinishedGames } from './game-store.js';
import { openFile } from './open-file.js';
import { COMMON_COMMANDS, COMMON_COMPLETERS, flipBoard, hint, history, moves } from './shared-commands.js';
import type { StudyScreen } from './study-screen.js';
import { readTypedMove } from './typed-move.js';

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

function follow(screen: StudyScreen, line: string): void {
  const { context, study } = screen;
  const choice = parseCount(line);
  const count = study.continuations().length;
  if (line === '' || (choice !== undefined && count === 0)) next(screen, '');
  else if (choice !== undefined && choice <= count) step(screen, '', () => study.forward(choice - 1));
  else if (choice !== undefined && line.length < 3) context.say(PLAY.numberFrom, { most: count });
  else {
    const move = readTypedMove(screen, line, STUDY_COMMANDS.nearest(line));
    if (move !== undefined && !step(screen, '', () => study.follow(move))) context.say(STUDY.needsOutcome);
  }
}

export const STUDY_COMMANDS: Commands<StudyScreen> = new Commands<StudyScreen>(
  {
    ...{ next, back, start: jump('toStart'), end: jump('toEnd'), goto, fork: jump('toFork'), main: jump('toMainLine') },
    ...{ play, game, resume, history, moves, hint, flip: flipBoard, save, load },
    ...COMMON_COMMANDS,
  },
  { ...COMMON_COMPLETERS, play: ({ game }) => game.variant.definition.seats.map(({ name }) => name.toLowerCase()) },
  follow,
);
