// The commands of a game in progress.
import { peekedOf } from '../../core/encoding.js';
import { formatPiece } from '../../diagram/text/tokens.js';
import { playedVariant } from '../../explain/game-names.js';
import { YES_WORDS } from '../../i18n/commands.js';
import { PLAY } from '../../i18n/play.js';
import { FULL_SKILL } from '../../search/request.js';
import { formatLevel, NAMED_LEVELS, parseLevel } from '../../session/levels.js';
import { newSession, rematch } from '../../session/new-game.js';
import { applySetup, SETUPS, setupNamed } from '../../session/setups.js';
import { allGames, furtherIds } from '../../variants/registry.js';
import { askMove } from './ask-move.js';
import { Commands } from './commands.js';
import type { NextScreen } from './context.js';
import { games, load, print, save } from './file-commands.js';
import type { GameScreen } from './game-screen.js';
import { withOwnRules } from './open-file.js';
import { book, COMMON_COMMANDS, COMMON_COMPLETERS, flipBoard, hint, history, moves } from './shared-commands.js';
import { parseCell } from './typed-move.js';

/** Whether the game goes on and a person is to move. If not, the player is told. */
function mayAct({ context, session }: GameScreen): boolean {
  if (session.result().over) context.say(PLAY.gameIsOver);
  else if (session.players[session.seat] !== 'person') context.say(PLAY.notYourTurn);
  else return true;
  return false;
}

function undo(screen: GameScreen): void {
  const undone = screen.session.undo();
  if (undone) screen.changed(screen.context.translate(undone.reshuffled ? PLAY.reshuffled : PLAY.undone));
  else screen.context.say(screen.session.hasDisclosed() ? PLAY.disclosed : PLAY.nothingToUndo);
}

function resign(screen: GameScreen): void {
  if (mayAct(screen)) screen.forfeit('resignation');
}

async function draw(screen: GameScreen): Promise<void> {
  if (!mayAct(screen)) return;
  const { context, session } = screen;
  for (const seat of [...session.seatsOf('engine'), ...session.seatsOf('person')]) {
    if (seat === session.seat) continue;
    const values = { seat: screen.label(seat) };
    const prompt = (): string => context.translate(PLAY.drawAsked, values);
    context.prompter.status(context.translate(PLAY.thinking, values));
    const agrees =
      session.players[seat] === 'engine'
        ? await context.opponent.acceptsDraw(session, seat)
        : YES_WORDS.includes(String(await context.ask({ prompt }, PLAY.drawHelp)).toLowerCase());
    if (!agrees) return context.say(PLAY.drawDeclined, values);
  }
  session.agreeDraw();
  screen.changed();
}

async function peek(screen: GameScreen): Promise<void> {
  if (!mayAct(screen)) return;
  const { context, session } = screen;
  const seat = screen.label(session.seat);
  const pieces = session.plies
    .filter((ply) => ply.seat === session.seat && peekedOf(ply.outcome) !== 0)
    .map(({ outcome }) => formatPiece(session.variant, peekedOf(outcome), context.style));
  if (pieces.length === 0) return context.say(PLAY.nothingPeeked, { seat });
  const isShared = context.prompter.isLive && session.seatsOf('person').length > 1;
  if (isShared) await context.ask({ prompt: () => context.translate(PLAY.peekAsked) }, PLAY.peekHelp);
  context.say(PLAY.peeked, { seat, pieces: pieces.join(' ') });
  if (!isShared) return;
  await context.ask({ prompt: () => context.translate(PLAY.peekDone) }, PLAY.peekHelp);
  context.prompter.wipe();
  screen.draw();
}

function level({ context, session }: GameScreen, argument: string): void {
  const chosen = parseLevel(argument);
  session.level = chosen ?? session.level;
  context.say(PLAY.levelIs, { level: formatLevel(session.level, context.style.language) });
  if (chosen === undefined) context.say(PLAY.levelChoices, { most: FULL_SKILL, names: context.list(NAMED_LEVELS) });
}

function setup(screen: GameScreen, argument: string): void {
  const { context, session } = screen;
  if (!screen.maySetUp()) context.say(PLAY.setupTooLate);
  else if (argument === '') context.say(PLAY.chooseFrom, { names: context.list(SETUPS) });
  else {
    const start = applySetup(session.variant, session.origin.fen, session.seat, setupNamed(argument));
    // A person's first move is kept. The engine chooses its own again, as it would have on seeing the set-up.
    const kept = session.plies.filter(({ seat }) => session.players[seat] === 'person').map(({ text }) => text);
    screen.replace(rematch(session, { fen: start, moves: kept, started: session.origin.started }));
  }
}

async function newGame({ context, session }: GameScreen, argument: string): Promise<NextScreen> {
  const options = { ...context.preferences, level: session.level, side: undefined };
  if (argument === '') return { kind: 'game', session: rematch(session) };
  return { kind: 'game', session: await withOwnRules(() => newSession(playedVariant(argument), options)) };
}

const study = (screen: GameScreen): NextScreen => ({ kind: 'study', record: screen.record() });

/** In a face-down game, `flip c2` can only mean the piece. */
async function flipBoardOrPiece(screen: GameScreen, argument: string): Promise<void> {
  const isCell = parseCell(screen.game.position, argument) !== undefined;
  if (argument === '') flipBoard(screen);
  else await playTyped(screen, isCell ? argument.repeat(2) : `flip ${argument}`);
}

async function playTyped(screen: GameScreen, line: string): Promise<void> {
  if (line === '' || !mayAct(screen)) return;
  const { clocks, seat } = screen.session;
  const move = await askMove(screen, line, GAME_COMMANDS.nearest(line), clocks && (() => clocks.left(seat)));
  if (move !== undefined) screen.play(move);
}

export const GAME_COMMANDS: Commands<GameScreen> = new Commands<GameScreen>(
  {
    ...{ moves, hint, book, undo, flipBoardOrPiece, resign, draw },
    ...{ save, print, load, games, newGame, study, level, setup, peek, history },
    ...COMMON_COMMANDS,
  },
  {
    ...COMMON_COMPLETERS,
    level: ({ context }) => NAMED_LEVELS.map(({ names }) => context.translate(names)),
    setup: ({ context }) => SETUPS.map(({ names }) => context.translate(names)),
    newGame: () => [...allGames().map(({ id }) => id), ...furtherIds()],
  },
  playTyped,
);
