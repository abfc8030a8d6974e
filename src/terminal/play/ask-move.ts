// Reads a typed move, and asks which is meant if it fits several.
import { fromOf, type Move, Moves, pieceAfter } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { InputError } from '../../definition/errors.js';
import { fillLines } from '../../diagram/text/wrap.js';
import { describePly } from '../../explain/moves.js';
import { PLAY } from '../../i18n/play.js';
import { MENU } from '../../i18n/study.js';
import { AmbiguousMove } from '../../notation/move-errors.js';
import { parseTyped } from '../../notation/notations.js';
import { suffixOf, travels } from '../../notation/reading.js';
import { parseCount } from './commands.js';
import type { Screen } from './context.js';
import type { Prompt } from './prompter.js';
import { readTypedMove } from './typed-move.js';

interface Meanings {
  readonly moves: readonly Move[];
  /** The move that the text names exactly. The others add something to it, such as a ball or a promotion. */
  readonly plain?: Move;
}

/** A definition lists the usual promotion first. */
function promotionOrder({ board, variant: { layout } }: Position, move: Move): number {
  if (!travels(move)) return 0;
  const mover = board[fromOf(move)];
  return layout.definitionOf(mover).promotion?.to.indexOf(layout.nameOf(pieceAfter(mover, move))) ?? 0;
}

function meaningsOf(screen: Screen, line: string): Meanings {
  const { position } = screen.game;
  const choices = screen.choices();
  try {
    const plain = parseTyped(position, line);
    if (!travels(plain) || suffixOf(position, plain) !== '' || !choices.includes(plain)) return { moves: [] };
    return {
      plain,
      moves: [plain, ...choices.filter((move) => move !== plain && ((move ^ plain) & Moves.PathMask) === 0)],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const moves = error instanceof AmbiguousMove ? error.moves.filter((move) => choices.includes(move)) : [];
    return { moves: moves.sort((a, b) => promotionOrder(position, a) - promotionOrder(position, b)) };
  }
}

/**
 * The move that a line names, if any. An answer that is no number is left to be read as the next line. A script that
 * does not expect the question then gets the move as it was typed; a person has changed their mind, and gets none.
 */
export async function askMove(
  screen: Screen,
  line: string,
  nearestCommand?: string,
  timeLeft?: Prompt['timeLeft'],
): Promise<Move | undefined> {
  const { context } = screen;
  const { moves, plain } = meaningsOf(screen, line);
  if (moves.length < 2) return readTypedMove(screen, line, nearestCommand);
  const items = moves.map((move, i) => `${i + 1} ${describePly(screen.game.position, { move, outcome: 0 }, context)}`);
  context.printLines(fillLines(items, context.columns, '', '   '));
  const prompt = context.translate(MENU.prompt, { what: context.translate(PLAY.whichMove), usual: 1 });
  for (;;) {
    const answer = await context.ask({ prompt: () => prompt, timeLeft }, PLAY.whichMoveHelp);
    if (typeof answer === 'symbol') return undefined;
    if (answer === undefined || !/^[\d０-９]*$/.test(answer)) {
      if (answer !== undefined) context.prompter.unread(answer);
      return context.prompter.isLive ? undefined : plain;
    }
    const move = moves[(parseCount(answer || '1') ?? 0) - 1];
    if (move !== undefined) return move;
    context.say(PLAY.numberFrom, { most: moves.length });
  }
}
