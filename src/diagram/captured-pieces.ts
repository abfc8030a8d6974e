import { POOL } from '../core/chance.js';
import { armyOf, type Piece, Pieces, peekedOf, shownOf } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import { HELD } from '../core/held.js';
import type { Position } from '../core/position.js';
import { parseFen } from '../notation/fen.js';
import { sizeOf } from './scene.js';

/** By piece: how many fewer are on the board after a ply than before it. */
function lossesOf({ history }: Position, ply: number): Int32Array {
  const losses = new Int32Array(Pieces.Count);
  losses[history.playedAt(ply).victim]++;
  for (const { old, piece } of history.changesAt(ply)) {
    losses[old]++;
    losses[piece]--;
  }
  return losses;
}

/** Adds the pieces that a ply captured. Pieces that it promoted, merged or turned over do not count. */
function addCaptures(position: Position, ply: number, captured: Int32Array): void {
  const { variant } = position;
  const { pieces } = variant.layout;
  const pool = variant.find(POOL);
  const { outcome } = position.history.playedAt(ply);
  const losses = lossesOf(position, ply);
  const gained = pieces.find((piece) => losses[piece] < 0);
  for (const piece of pieces.filter((each) => losses[each] > 0)) {
    if (gained !== undefined && (armyOf(piece) === armyOf(gained) || !variant.layout.armies.includes(armyOf(piece))))
      continue;
    // A face-down victim is known if the captor looked at it, or if the attack turned it over.
    const seen = peekedOf(outcome) || (gained === undefined ? shownOf(outcome) : 0);
    captured[pool?.isHidden(piece) && seen ? seen : piece] += losses[piece] / sizeOf(variant, piece) ** 2;
  }
}

/** By piece: how many are in the game, whether on the board, in the pool or in hand. */
function material(position: Position): (piece: Piece) => number {
  const { variant } = position;
  const pool = variant.find(POOL);
  const hand = variant.find(HELD);
  return (piece) =>
    (pool?.isHidden(piece) ? 0 : position.counts[piece] / sizeOf(variant, piece) ** 2) +
    ((pool ?? variant.find(HANDS))?.count(position, piece) ?? 0) +
    (hand && position.slots[hand.slot] === piece ? 1 : 0);
}

/** By piece: how many are missing since the start. An extra piece is taken to be promoted from the commonest kind. */
function missing(position: Position): Int32Array {
  const { variant } = position;
  const { layout } = variant;
  const [before, now] = [material(parseFen(variant, variant.definition.start)), material(position)];
  const gone = new Int32Array(Pieces.Count);
  for (const piece of layout.pieces) gone[piece] = before(piece) - now(piece);
  for (const piece of layout.pieces) {
    const sources = layout.pieces
      .filter((each) => armyOf(each) === armyOf(piece))
      .sort((a, b) => before(b) - before(a));
    for (; gone[piece] < 0; gone[piece]++) {
      const source = sources.find((each) => gone[each] > 0);
      if (source !== undefined) gone[source]--;
    }
    // If the army still has a royal piece, this one was transformed, not captured.
    if (layout.definitionOf(piece).royal && position.royalCount(armyOf(piece)) > 0) gone[piece] = 0;
  }
  return gone;
}

/**
 * By piece: how many have been captured. A game that began at move 1 is read from its history, so odds do not count as
 * captures. One that began later has no history, and is compared with the variant's start. What goes to a hand is not listed.
 */
export function capturedPieces(position: Position): Int32Array {
  if (position.variant.find(HANDS)?.takesCaptures) return new Int32Array(Pieces.Count);
  const firstMove = position.ply === 0 ? position.moveNumber : position.history.playedAt(0).moveNumber;
  if (firstMove > 1) return missing(position);
  const captured = new Int32Array(Pieces.Count);
  for (let ply = 0; ply < position.ply; ply++) addCaptures(position, ply, captured);
  return captured;
}
