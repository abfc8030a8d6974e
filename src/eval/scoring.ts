import { armyOf, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Balls } from '../mechanics/carrying.js';
import type { Goals } from '../mechanics/goal.js';
import { type MechanicTerm, signOf } from './term.js';
import type { Distances } from './tropism.js';

const POSSESSION = 40;
const PER_STEP = 8;
const ARRIVED = 300;

/** Progress toward a goal: who holds each ball, how near it lies to either goal, and who has arrived. */
export class Scoring implements MechanicTerm {
  constructor(
    private readonly balls: Balls,
    private readonly goals: Goals,
    private readonly distances: Distances,
  ) {}

  score(position: Position, seat: Seat): number {
    const { balls, goals, distances } = this;
    let score = 0;
    for (let i = 0; i < balls.slots.length; i++) {
      const cell = position.slots[balls.slots[i]];
      score += POSSESSION * signOf(position, seat, armyOf(position.board[cell]));
      score += PER_STEP * (distances.between(goals.cells[1 - seat], cell) - distances.between(goals.cells[seat], cell));
    }
    if (goals.hasArrived(position, seat)) score += ARRIVED;
    if (goals.hasArrived(position, 1 - seat)) score -= ARRIVED;
    return score;
  }
}
