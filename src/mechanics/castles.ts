// One way to castle, between given cells: when it is open, how it is played, and why it is refused.
import { checkFlagsAt, isGuarded } from '../core/attacks.js';
import type { Compiler } from '../core/compiler.js';
import {
  type Cell,
  CheckFlag,
  homeArmy,
  type Move,
  Moves,
  manualMove,
  moveOf,
  type Piece,
  pieceOf,
} from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Explainer } from '../core/presentation.js';
import { eachTarget } from '../core/trace.js';
import { InputError } from '../definition/errors.js';
import { hasRule } from '../definition/game-definition.js';
import { msg } from '../definition/phrase.js';
import type { Blast } from './blast.js';

const BLOCKED = ['castling is blocked at {at}', '不能易位：{at}有子'] as const;
const LOST = [
  'castling is lost: the king or that rook has moved',
  '不能易位：王或車已經動過',
  '不能易位：王或车已经动过',
] as const;
const ATTACKED = [
  'the king may not castle out of or through check, and {at} is attacked',
  '不能易位：{at}受到攻擊',
  '不能易位：{at}受到攻击',
] as const;

/** A seat's castling, with the first army's cells. */
export interface Way {
  readonly seat: number;
  readonly pieces: readonly [king: string, rook: string];
  readonly king: readonly [from: string, to: string];
  readonly rook: readonly [from: string, to: string];
}

export interface Castle {
  readonly seat: number;
  readonly king: Piece;
  readonly rook: Piece;
  readonly kingFrom: Cell;
  readonly kingTo: Cell;
  readonly rookFrom: Cell;
  readonly rookTo: Cell;
  readonly mustBeEmpty: readonly Cell[];
  readonly passed: readonly Cell[];
  readonly move: Move;
}

export const isAtHome = ({ board }: Position, castle: Castle): boolean =>
  board[castle.kingFrom] === castle.king && board[castle.rookFrom] === castle.rook;

/** With `ontoRook`, the move is always written as the king's onto the rook. */
export function castleOf({ layout, tracer }: Compiler, way: Way, tag: number, ontoRook: boolean): Castle {
  const army = homeArmy(way.seat);
  const [king, rook] = way.pieces.map((name) => pieceOf(army, layout.kind(name)));
  const [kingFrom, kingTo, rookFrom, rookTo] = [...way.king, ...way.rook].map((name) => layout.cellFor(army, name));
  if (kingFrom === rookFrom || kingTo === rookTo) throw new InputError(msg`castling puts two pieces on one cell`);
  const passed = tracer.lineBetween(kingFrom, kingTo);
  const used = new Set([...tracer.lineBetween(kingFrom, rookFrom), ...passed, kingTo, rookTo]);
  // A castling that would read like some other move is written that way too.
  let isClear = !ontoRook && kingTo !== kingFrom && kingTo !== rookFrom;
  eachTarget(tracer.paths(king, kingFrom), (to) => {
    isClear &&= to !== kingTo;
  });
  const staysPut = !ontoRook && kingTo === kingFrom && !['pass', 'elimination'].some((id) => hasRule(layout.game, id));
  return {
    seat: way.seat,
    king,
    rook,
    kingFrom,
    kingTo,
    rookFrom,
    rookTo,
    mustBeEmpty: [...used].filter((cell) => cell !== kingFrom && cell !== rookFrom),
    passed,
    move: isClear ? moveOf(kingFrom, kingTo) | tag : manualMove(kingFrom, staysPut ? kingFrom : rookFrom, tag),
  };
}

/** The first cell on which a guarded king would be in check, from its own up to its last but one. */
function checkedOnTheWay(position: Position, { seat, king, kingFrom, passed }: Castle, blast: Blast): Cell | undefined {
  if (blast.isInCheck(position, kingFrom, king, seat)) return kingFrom;
  // Beside the enemy's king it is not in check from a rider, which would still reach the cells behind it.
  position.board[kingFrom] = 0;
  const found = passed.find((cell) => blast.isInCheck(position, cell, king, seat));
  position.board[kingFrom] = king;
  return found;
}

/** Whether the way is clear and, where check binds the king, free of attacks. Its last cell is tested with the move. */
export function isOpen(position: Position, castle: Castle, blast: Blast): boolean {
  const { seat, king, kingFrom, mustBeEmpty, passed } = castle;
  for (let i = 0; i < mustBeEmpty.length; i++) if (position.board[mustBeEmpty[i]] !== 0) return false;
  if (position.inCheck()) return false;
  if (position.royals[homeArmy(seat)] !== kingFrom)
    return !isGuarded(position, kingFrom) || checkedOnTheWay(position, castle, blast) === undefined;
  for (let i = 0; i < passed.length; i++)
    if (checkFlagsAt(position, passed[i], king, seat) & position.variant.forbidden) return false;
  return true;
}

export function completeCastling(position: Position, castle: Castle): void {
  position.put(castle.rookFrom, 0);
  if (castle.move & Moves.Manual) {
    position.put(castle.kingFrom, 0);
    position.put(castle.kingTo, castle.king);
  }
  position.put(castle.rookTo, castle.rook);
}

/** Whether the royal king would be safe after castling. Only the board changes, and only meanwhile. */
export function landsSafely(
  position: Position,
  { seat, king, rook, kingFrom, kingTo, rookFrom, rookTo }: Castle,
): boolean {
  const { board } = position;
  board[kingFrom] = 0;
  board[rookFrom] = 0;
  board[kingTo] = king;
  board[rookTo] = rook;
  const flags = checkFlagsAt(position, kingTo, king, seat);
  board[kingTo] = 0;
  board[rookTo] = 0;
  board[kingFrom] = king;
  board[rookFrom] = rook;
  return (flags & position.variant.forbidden) === 0;
}

export function whyNotCastling(explainer: Explainer, { seat, king, kingFrom, mustBeEmpty, passed }: Castle): string {
  const { position } = explainer;
  const blocker = mustBeEmpty.find((cell) => position.board[cell] !== 0);
  if (blocker !== undefined) return explainer.say(BLOCKED, { at: explainer.cellName(blocker) });
  const isAttacked = (cell: Cell): boolean => (checkFlagsAt(position, cell, king, seat) & CheckFlag.Check) !== 0;
  const attacked =
    position.variant.layout.definitionOf(king).royal || isGuarded(position, kingFrom)
      ? [kingFrom, ...passed].find(isAttacked)
      : undefined;
  return attacked === undefined ? explainer.say(LOST) : explainer.say(ATTACKED, { at: explainer.cellName(attacked) });
}
