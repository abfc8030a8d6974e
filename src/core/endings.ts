import { armyOf, homeArmy, type Seat, type Verdict, Verdicts } from './encoding.js';
import type { Position } from './position.js';

/** The verdict of any mechanic that has ended the game. */
export function ending(position: Position): Verdict {
  const endings = position.variant.hooks.ending;
  for (let i = 0; i < endings.length; i++) {
    const verdict = endings[i].verdict(position);
    if (verdict !== Verdicts.None) return verdict;
  }
  return Verdicts.None;
}

/** The next seat after this one that is still in the game. */
export function rivalOf(position: Position, seat: Seat): Seat {
  const { seats } = position.variant;
  if (seats === 2) return 1 - seat;
  for (let step = 1; step < seats; step++)
    if (position.commands((seat + step) % seats) !== 0) return (seat + step) % seats;
  return seat;
}

/** The verdict when the seat to move has no legal move. */
export function stuckVerdict(position: Position, inCheck: boolean): Verdict {
  const { stalemate } = position.variant.definition;
  if (inCheck || stalemate === 'loses') return rivalOf(position, position.seat);
  return stalemate === 'wins' ? position.seat : Verdicts.Draw;
}

/** A draw; or, in a game that counts points instead, the seat that has more. */
export function drawnVerdict(position: Position): Verdict {
  const { layout, definition } = position.variant;
  const { points } = definition.adjudication;
  if (!points) return Verdicts.Draw;
  let lead = points.bonus[0] - points.bonus[1];
  for (const piece of layout.pieces) {
    const worth = position.counts[piece] * (points.pieces[layout.nameOf(piece)] ?? 0);
    lead += armyOf(piece) === homeArmy(0) ? worth : -worth;
  }
  if (lead === 0) return Verdicts.Draw;
  return lead > 0 ? 0 : 1;
}
