// The commands that a game and a study both have.
import { Cells, fromOf, toOf } from '../../core/encoding.js';
import { quote } from '../../definition/errors.js';
import { fillLines } from '../../diagram/text/wrap.js';
import { displayMove, formatScore, notationFor } from '../../explain/moves.js';
import { explainRules } from '../../explain/rules.js';
import { BOOK } from '../../i18n/book.js';
import { PLAY } from '../../i18n/play.js';
import { formatList } from '../../i18n/translate.js';
import { formatMove } from '../../notation/coordinates.js';
import { NOTATIONS } from '../../notation/notations.js';
import { formatBookMoves } from '../../session/book/listing.js';
import type { NextScreen, Screen } from './context.js';
import { completePath } from './file-commands.js';
import { formatMoveList, parseCell, showMovesFrom } from './typed-move.js';

export function moves(screen: Screen, argument: string): void {
  const cell = parseCell(screen.game.position, argument);
  if (screen.choices().length === 0) screen.context.say(PLAY.gameIsOver);
  else if (argument === '') screen.context.printLines(formatMoveList(screen, screen.choices()));
  else if (cell === undefined) screen.context.say(PLAY.noSuchCell, { text: quote(argument) });
  else showMovesFrom(screen, cell);
}

export async function hint(screen: Screen): Promise<void> {
  const { context, game, viewer } = screen;
  if (screen.choices().length === 0) return context.say(PLAY.gameIsOver);
  context.prompter.status(context.translate(PLAY.pondering));
  const { move, score } = await context.opponent.bestMove(game, screen.limits, screen.choices());
  const marks = [fromOf(move), toOf(move)].filter((cell) => cell !== Cells.Nowhere);
  if (context.prompter.isLive) context.printLines(['', context.board(game.position, { viewer, marks })]);
  const spellings = new Set([displayMove(game.position, move, context), formatMove(game.position, move)]);
  context.say(PLAY.hint, { move: [...spellings].join(', '), score: formatScore(score) });
}

export function book({ context, game }: Screen): void {
  const known = context.opponent.bookFor(game.variant);
  if (known) context.printLines(formatBookMoves(known, game.position, context));
  else context.say(BOOK.notInUse);
}

export function flipBoard(screen: Screen): void {
  screen.viewer = (screen.viewer + 1) % screen.game.variant.seats;
  screen.draw();
}

export function history(screen: Screen): void {
  const plies = screen.history();
  if (plies.length === 0) screen.context.say(PLAY.noMovesYet);
  screen.context.printLines(fillLines(plies, screen.context.columns));
}

/** Every screen's help ends with these. */
export const COMMON_COMMANDS = {
  board: (screen: Screen): void => screen.draw(),
  fen: ({ context, game }: Screen): void => context.printLines([game.fen()]),
  notation({ context, game }: Screen, argument: string): void {
    const chosen = NOTATIONS.find((each) => each === argument.toLowerCase());
    context.notation = chosen ?? context.notation;
    context.say(PLAY.notationIs, { notation: notationFor(game.variant, context) });
    if (!chosen) context.say(PLAY.chooseFrom, { names: formatList(NOTATIONS, context.style.language) });
  },
  rules: ({ context, game }: Screen): void => context.printLines([explainRules(game.variant, context.style).trimEnd()]),
  quit: (): NextScreen => ({ kind: 'quit' }),
};

export const COMMON_COMPLETERS = {
  save: completePath,
  load: completePath,
  print: completePath,
  notation: (): string[] => [...NOTATIONS],
  moves(screen: Screen): string[] {
    const cells = screen.choices().map(fromOf);
    return cells.flatMap((cell) => (cell === Cells.Nowhere ? [] : screen.game.variant.layout.cellName(cell)));
  },
};
