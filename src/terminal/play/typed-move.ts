import { armyOf, type Cell, fromOf, type Move, toOf } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import { InputError, printable, quote } from '../../definition/errors.js';
import { seatLabel } from '../../diagram/text/style.js';
import { fillLines } from '../../diagram/text/wrap.js';
import { displayMove } from '../../explain/moves.js';
import { MoveExplainer } from '../../explain/why-illegal/explainer.js';
import { explainIllegalMove } from '../../explain/why-illegal.js';
import { moveTypeOf } from '../../game/inspect.js';
import { PASS_WORDS } from '../../i18n/commands.js';
import { PLAY } from '../../i18n/play.js';
import { formatList } from '../../i18n/translate.js';
import { formatMove } from '../../notation/coordinates.js';
import { AmbiguousMove, IllegalMove, MoveError } from '../../notation/move-errors.js';
import { formatNotated, NOTATIONS, parseTyped } from '../../notation/notations.js';
import type { Screen } from './context.js';

const isPass = (position: Position, move: Move): boolean => moveTypeOf(position, move) === 'pass';

const isOwnPiece = (position: Position, cell: Cell): boolean =>
  position.board[cell] !== 0 && ((position.ownArmies(position.seat) >> armyOf(position.board[cell])) & 1) === 1;

/** The cell that a word names, whatever its case and width. */
export const parseCell = (position: Position, text: string): Cell | undefined =>
  position.variant.layout.cellNamed(text.normalize('NFKC').toLowerCase());

/** The move that a line names. Otherwise says what is wrong, or shows the moves of the piece that the line names. */
export function readTypedMove(screen: Screen, line: string, nearestCommand?: string): Move | undefined {
  const { context } = screen;
  const { position } = screen.game;
  const choices = screen.choices();
  const text = quote(line);
  if (PASS_WORDS.includes(line.toLowerCase())) {
    const pass = choices.find((move) => isPass(position, move));
    if (pass === undefined) context.say(PLAY.noPass);
    return pass;
  }
  try {
    const move = parseTyped(position, line);
    if (choices.includes(move)) return move;
    context.say(PLAY.illegal, { text, why: context.translate(PLAY.notInHand) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cell = parseCell(position, line);
    if (error instanceof AmbiguousMove) {
      const moves = error.moves.map((move) => formatMove(position, move));
      context.say(PLAY.ambiguous, { text, moves: formatList(moves, context.style.language) });
    } else if (cell !== undefined && (isOwnPiece(position, cell) || choices.some((move) => fromOf(move) === cell))) {
      showMovesFrom(screen, cell);
    } else if (error instanceof IllegalMove) {
      context.say(PLAY.illegal, { text, why: explainIllegalMove(position, error, context.style.language) });
    } else if (nearestCommand) {
      context.say(PLAY.didYouMean, { text, command: nearestCommand });
    } else if (error instanceof MoveError && error.reason) {
      context.say(PLAY.illegal, { text, why: error.reason(context.style.language) });
    } else context.say(PLAY.notAMove, { text });
  }
  return undefined;
}

/** Lists moves in the player's notation. */
export function formatMoveList(screen: Screen, moves: readonly Move[]): string[] {
  const { context, game } = screen;
  const texts = moves.map((move) =>
    isPass(game.position, move) ? context.translate(PLAY.pass) : displayMove(game.position, move, context),
  );
  return fillLines(
    texts.sort(new Intl.Collator('en', { numeric: true }).compare),
    context.columns,
    context.translate(PLAY.movesAre, { moves: '' }),
  );
}

export function showMovesFrom(screen: Screen, cell: Cell): void {
  const { context, viewer } = screen;
  const { position } = screen.game;
  const moves = screen.choices().filter((move) => fromOf(move) === cell);
  if (moves.length > 0) {
    context.printLines([
      '',
      context.board(position, { viewer, marks: moves.map(toOf) }),
      ...formatMoveList(screen, moves),
    ]);
    return;
  }
  const explainer = new MoveExplainer(position, cell, context.style.language, 1);
  const name = explainer.cellName(cell);
  if (isOwnPiece(position, cell))
    context.say(PLAY.pieceIsStuck, { piece: printable(explainer.pieceName(explainer.mover)), cell: name });
  else context.say(PLAY.noMovesFrom, { seat: seatLabel(position, position.seat, context.style), cell: name });
}

/** The moves that begin with this text: in the player's notation if any do, and otherwise in the first that has some. */
export function moveCompletions(screen: Screen, typed: string): string[] {
  const { position } = screen.game;
  const choices = screen.choices();
  const spellings = [
    (move: Move): string => displayMove(position, move, screen.context),
    ...NOTATIONS.flatMap((notation) =>
      [false, true].map(
        (traditional) => (move: Move) => formatNotated(position, { move, outcome: 0 }, notation, { traditional }),
      ),
    ),
  ];
  for (const spell of spellings) {
    const found = choices.map(spell).filter((text) => text.startsWith(typed));
    if (found.length > 0) return found.sort();
  }
  return [];
}
