// Whether a game in which only the royal pieces are left can still be won. Nothing is assumed about how they move: every
// placement of them is tried once, so a royal piece that can mate, or win by stalemate, keeps the game alive.
import { royalCheckFlags } from '../core/attacks.js';
import { armyOf, Cells, homeArmy, Moves, type Piece, type Seat, Slots, Verdicts } from '../core/encoding.js';
import { listSeatsIn, stuckVerdict } from '../core/endings.js';
import { hasLegalMove, legalMoves } from '../core/generate.js';
import { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { perVariant } from '../notation/reading.js';

/** Enough for two royal pieces on the largest board. A game with more placements is assumed to be alive. */
const MAX_PLACEMENTS = Cells.Count ** 2;

/** By the seats that are in: whether their bare royal pieces are a dead position. */
const knownResults = perVariant(() => new Map<string, boolean>());

/** Whether the game has royal pieces, and nobody can win it by a count or by a repetition without check. */
export function mayHaveDeadRoyals(variant: Variant): boolean {
  const { points, repetition, repeater, repetitionWinner, shuttleLoses, bareRoyalsPlayOn } =
    variant.definition.adjudication;
  const repetitionMayLose =
    shuttleLoses ||
    repetition.endsWith('must-vary') ||
    ((repeater ?? repetitionWinner) !== undefined && repetition !== 'none');
  const isCounted = points !== undefined || variant.hooks.count.length > 0;
  return variant.hasRoyal(homeArmy(0)) && !bareRoyalsPlayOn && !repetitionMayLose && !isCounted;
}

/** Whether the game could be decided with this seat to move. `seats` are those that are in. */
function isDecisive(position: Position, seat: Seat, seats: readonly Seat[]): boolean {
  const { definition, forbidden } = position.variant;
  position.setTurn(seat, false);
  // Among three or more, a royal piece may be captured, and a seat that is stuck may go out.
  if (seats.length > 2) return position.inCheck() || legalMoves(position).every((move) => move & Moves.Manual);
  const isIllegal = royalCheckFlags(position, seats[0] + seats[1] - seat) & forbidden;
  if (isIllegal) return false;
  const inCheck = position.inCheck();
  if (inCheck && definition.adjudication.repetition === 'perpetual-check') return true;
  return stuckVerdict(position, inCheck) !== Verdicts.Draw && !hasLegalMove(position);
}

function hasDecisivePlacement(actual: Position, seats: readonly Seat[]): boolean {
  const { variant } = actual;
  const { layout } = variant;
  // A royal piece may promote to another, so each of an army's royal kinds is tried.
  const royalsOf = (seat: Seat): Piece[] =>
    layout.pieces.filter((piece) => armyOf(piece) === homeArmy(seat) && layout.definitionOf(piece).royal);
  const choices = seats.map((seat) =>
    royalsOf(seat).flatMap((piece) =>
      layout.cells.flatMap((cell) => (layout.range(piece)[cell] ? { piece, cell } : [])),
    ),
  );
  const placements = choices.reduce((product, { length }) => product * length, 1);
  if (placements === 0 || placements > MAX_PLACEMENTS) return true;
  const position = new Position(variant);
  for (let slot = Slots.OwnArmies; slot < Slots.Volatile; slot++) position.set(slot, actual.slots[slot]);
  const place = (index: number): boolean => {
    if (index === seats.length) return seats.some((seat) => isDecisive(position, seat, seats));
    return choices[index].some(({ piece, cell }) => {
      if (position.board[cell] !== 0) return false;
      position.put(cell, piece);
      const isFound = place(index + 1);
      position.put(cell, 0);
      return isFound;
    });
  };
  return place(0);
}

/** Whether no seat could ever win if the board held only the royal pieces of the seats that are in. */
export function areBareRoyalsDead(position: Position): boolean {
  const { variant } = position;
  if (!mayHaveDeadRoyals(variant)) return false;
  if (variant.mechanics.some(({ keepsAlive, ending }) => keepsAlive?.(position) ?? ending)) return false;
  const seats = listSeatsIn(position);
  const known = knownResults(variant);
  const key = seats.join();
  if (!known.has(key)) known.set(key, seats.length > 1 && !hasDecisivePlacement(position, seats));
  return known.get(key) === true;
}
