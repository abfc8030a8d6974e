// Tells a player why a move is illegal. The checks run in the order in which a person would make them.

import { POOL } from '../core/chance.js';
import {
  armyOf,
  becomesOf,
  type Cell,
  Cells,
  fromOf,
  isDrop,
  kindOf,
  type Move,
  manualMove,
  moveOf,
  NOBODY,
  type Piece,
  toOf,
  Want,
} from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import { HANDS } from '../core/hands.js';
import { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { sceneOf } from '../diagram/scene.js';
import { ILLEGAL } from '../i18n/illegal-move.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { sideName } from '../i18n/names.js';
import type { Language } from '../i18n/translate.js';
import type { FirstRank } from '../notation/coordinates.js';
import { whyNoDrop } from './why-illegal/drops.js';
import { MoveExplainer } from './why-illegal/explainer.js';
import { whyNoPath } from './why-illegal/no-path.js';
import { obstacleOn } from './why-illegal/obstacles.js';
import { whyBarred, whyUnsafe } from './why-illegal/restrictions.js';

const belongsTo = (armies: number, piece: number): boolean => piece !== 0 && ((armies >> armyOf(piece)) & 1) === 1;

function whyNoCell(explainer: MoveExplainer, cell: Cell): string | undefined {
  const { layout } = explainer.position.variant;
  if (layout.cells.includes(cell)) return undefined;
  if (!layout.pointOf(cell)) return explainer.say(ILLEGAL.offBoard);
  const isSea = layout.game.board.terrain(layout.pointOf(cell)) === 'sea';
  return explainer.say(isSea ? ILLEGAL.sea : ILLEGAL.hole, { at: explainer.cellName(cell) });
}

function whyNotDropped(explainer: MoveExplainer, to: Cell, dropped: Piece | undefined): string | undefined {
  const { position, from } = explainer;
  const { held } = sceneOf(position);
  const hands = position.variant.find(HANDS);
  if (held === 0 && hands && from === Cells.Nowhere)
    return whyNoCell(explainer, to) ?? whyNoDrop(explainer, hands, to, dropped);
  if (held === 0) return from === Cells.Nowhere ? explainer.say(ILLEGAL.emptyHand) : undefined;
  const [name, moves] = [explainer.pieceName(held), explainer.examples()];
  if (from !== Cells.Nowhere || to === Cells.Nowhere) return explainer.say(ILLEGAL.mustDrop, { name, moves });
  const noCell = whyNoCell(explainer, to);
  if (noCell) return noCell;
  const at = explainer.cellName(to);
  if (position.board[to] !== 0) return explainer.say(ILLEGAL.occupied, { at });
  const tag = legalMoves(position)[0] & ~moveOf(Cells.Mask, Cells.Mask);
  return whyUnsafe(explainer, manualMove(from, to, tag)) ?? explainer.say(ILLEGAL.badDrop, { name, at, moves });
}

function whyNotOwnPiece(explainer: MoveExplainer): string | undefined {
  const { position, from, mover, language } = explainer;
  const { variant } = position;
  if (mover === 0) return explainer.say(ILLEGAL.noPiece, { at: explainer.cellName(from) });
  if (belongsTo(position.ownArmies(position.seat), mover)) return undefined;
  const owner = sideName(variant, variant.layout.armyName(armyOf(mover)), language);
  const seat = sideName(variant, variant.definition.seats[position.seat].name, language);
  const it = explainer.pieceOn(from);
  return explainer.say(armyOf(mover) === NOBODY ? ILLEGAL.noOwner : ILLEGAL.notYours, { it, owner, seat });
}

/** Why a piece may not go to a cell that none of its own paths reach. */
function whyOutOfReach(explainer: MoveExplainer, to: Cell): string {
  const { position, from } = explainer;
  const [reason] = position.variant.mechanics.flatMap(({ whyNoMove }) => whyNoMove?.(explainer, to) ?? []);
  if (reason !== undefined) return reason;
  return from === to ? explainer.say(ILLEGAL.mustMove, { it: explainer.pieceOn(from) }) : whyNoPath(explainer, to);
}

function whyNotCaptured(explainer: MoveExplainer, to: Cell): string | undefined {
  const { position, mover } = explainer;
  const { board, variant } = position;
  if (board[to] === 0) return undefined;
  const it = explainer.pieceOn(to);
  if (!belongsTo(position.enemies(position.seat), board[to])) {
    return explainer.say(variant.find(POOL)?.isHidden(board[to]) ? ILLEGAL.faceDown : ILLEGAL.notEnemy, { it });
  }
  const { takes } = variant.layout.definitionOf(mover);
  if (!takes || takes.allows(variant.layout.nameOf(board[to]), armyOf(mover) - 1)) return undefined;
  return explainer.say(ILLEGAL.cannotCapture, { it });
}

/** The pseudo-legal move to a cell, from the piece's own paths or from a mechanic, if there is one. */
function pseudoLegalMove(explainer: MoveExplainer, to: Cell): Move | undefined {
  const { position, from } = explainer;
  const list = new MoveList(position.variant);
  // List all the piece's ordinary moves, since a mechanic may extend them: a string begins with a single capture.
  for (const cell of position.variant.layout.cells) {
    if (obstacleOn(explainer, cell) === 'open' && !whyNotCaptured(explainer, cell)) list.push(moveOf(from, cell));
  }
  for (const add of position.variant.hooks.add) add(position, list, Want.All);
  return list.toArray().find((move) => fromOf(move) === from && toOf(move) === to);
}

function whyNotMoved(explainer: MoveExplainer, to: Cell): string {
  const { position, from } = explainer;
  const { board } = position;
  const move = pseudoLegalMove(explainer, to);
  if (move !== undefined) return whyUnsafe(explainer, move) ?? whyBarred(explainer, move);
  const obstacle = from === to ? 'none' : obstacleOn(explainer, to);
  if (obstacle === 'none') return whyOutOfReach(explainer, to);
  if (belongsTo(position.ownArmies(position.seat), board[to])) {
    return explainer.say(ILLEGAL.ownPiece, { name: explainer.pieceName(board[to]), at: explainer.cellName(to) });
  }
  return obstacle === 'open' ? `${whyNotCaptured(explainer, to)}` : obstacle.reason;
}

/**
 * Why no legal move leads from one cell to another, as a clause with no full stop. A drop comes from `Cells.Nowhere`.
 * If such a move is legal, and only its text was incomplete, the answer is how to write it.
 */
export function explainIllegalMove(
  position: Position,
  { from, to, dropped }: { readonly from: Cell; readonly to: Cell; readonly dropped?: Piece },
  language: Language = 'en',
  firstRank: FirstRank = 1,
): string {
  const explainer = new MoveExplainer(position, from, language, firstRank);
  if (legalMoves(position).length === 0) return explainer.say(MOVE_TEXT.gameOver);
  const isMeant = (move: Move): boolean => !isDrop(move) || becomesOf(move) === kindOf(dropped ?? 0);
  const moves = explainer.examples((move) => fromOf(move) === from && toOf(move) === to && isMeant(move));
  if (moves) return explainer.say(ILLEGAL.legal, { moves });
  return (
    whyNotDropped(explainer, to, dropped) ??
    whyNoCell(explainer, from) ??
    whyNoCell(explainer, to) ??
    whyNotOwnPiece(explainer) ??
    whyNotMoved(explainer, to)
  );
}
