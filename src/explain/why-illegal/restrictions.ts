// Why a pseudo-legal move is illegal: it leaves the king in check, or a mechanic forbids it.
import { checkFlagsAt, inCheck, royalCheckFlags } from '../../core/attacks.js';
import { armyOf, type Cell, CheckFlag, fromOf, homeArmy, type Move, toOf, Want } from '../../core/encoding.js';
import { isCapture, legalMoves } from '../../core/generate.js';
import { MoveList } from '../../core/move-list.js';
import { SIDEWAYS } from '../../definition/board.js';
import { checkersOf } from '../../game/checkers.js';
import { BARRED_BY, ILLEGAL } from '../../i18n/illegal-move.js';
import { findMessage } from '../../i18n/translate.js';
import { parseFen } from '../../notation/fen.js';
import type { MoveExplainer } from './explainer.js';

/** Why the move would leave the mover's royal piece unsafe, if it would. */
export function whyUnsafe(explainer: MoveExplainer, move: Move): string | undefined {
  const { position } = explainer;
  const message = inCheck(position, position.seat) ? ILLEGAL.stillCheck : ILLEGAL.check;
  position.attempt(move);
  try {
    const flags = royalCheckFlags(position, position.seat) & position.variant.forbidden;
    if (flags === 0) return undefined;
    if ((flags & CheckFlag.Check) === 0) return explainer.say(ILLEGAL.facing);
    const royal = position.royals[homeArmy(position.seat)];
    const pieces = explainer.list(checkersOf(position).map((cell) => explainer.pieceOn(cell)));
    const by = pieces && explainer.say(ILLEGAL.checkFrom, { pieces });
    return explainer.say(message, { name: explainer.pieceName(position.board[royal]), by });
  } finally {
    position.unmake();
  }
}

function whyNotSecondPly(explainer: MoveExplainer): string {
  const { position } = explainer;
  const stop = explainer.examples((move) => fromOf(move) === toOf(move));
  const allowed = legalMoves(position).find((move) => fromOf(move) !== toOf(move));
  if (allowed === undefined) return explainer.say(ILLEGAL.onlyStop, { stop });
  return explainer.say(ILLEGAL.secondPly, { name: explainer.pieceName(position.board[fromOf(allowed)]), stop });
}

/** Which mechanic removes a safe move from the legal ones. One with no message of its own gives its summary. */
export function whyBarred(explainer: MoveExplainer, move: Move): string {
  const { position } = explainer;
  const list = new MoveList(position.variant);
  // Whether a mechanic bars one move may depend on the others, as it does when captures are compulsory.
  for (const each of [move, ...legalMoves(position)]) list.push(each);
  for (const [index, { id, summary }] of position.variant.rules.entries()) {
    position.variant.mechanics[index].filter?.(position, list, Want.All);
    if (list.includes(move)) continue;
    if (id === 'extra-ply') return whyNotSecondPly(explainer);
    const moves = explainer.examples((each) => id !== 'forced-capture' || isCapture(position, each));
    return explainer.say(findMessage(BARRED_BY, id) ?? ILLEGAL.barredByRule, { moves, summary });
  }
  return explainer.say(ILLEGAL.barred);
}

/** Why a king may not castle towards this cell, if that is what the move looks like. */
export function whyNotCastling(explainer: MoveExplainer, to: Cell): string | undefined {
  const { position, from, mover } = explainer;
  const { board, variant, seat } = position;
  const { layout, tracer, definition } = variant;
  if (!definition.rules.some(({ id }) => id === 'castling') || layout.nameOf(mover) !== 'king') return undefined;
  if (parseFen(variant, definition.start).board[from] !== mover) return undefined;
  const lines = SIDEWAYS.flatMap((heading) => tracer.straight(from, tracer.headingFor(armyOf(mover), heading)));
  const line = lines.find((cells) => cells[1] === to);
  if (!line) return undefined;
  const blocker = line.slice(0, -1).find((cell) => board[cell] !== 0);
  if (blocker !== undefined) return explainer.say(ILLEGAL.castlingBlocked, { at: explainer.cellName(blocker) });
  const isAttacked = (cell: Cell): boolean => (checkFlagsAt(position, cell, mover, seat) & CheckFlag.Check) !== 0;
  const attacked = layout.definitionOf(mover).royal ? [from, line[0]].find(isAttacked) : undefined;
  if (attacked === undefined) return explainer.say(ILLEGAL.castlingLost);
  return explainer.say(ILLEGAL.castlingAttacked, { at: explainer.cellName(attacked) });
}
