import { inCheck } from '../core/attacks.js';
import type { Move } from '../core/encoding.js';
import { type Rule, Stage } from '../core/mechanic.js';
import type { Position } from '../core/position.js';

function givesNoCheck(position: Position, move: Move): boolean {
  position.attempt(move);
  const checks = inCheck(position, 1 - position.seat);
  position.unmake();
  return !checks;
}

export function noChecks(): Rule {
  return {
    id: 'no-checks',
    seats: 2,
    stage: Stage.Bar,
    summary: 'No move may give check.',
    bind: () => ({ amend: (position, list) => list.retain(givesNoCheck, position) }),
  };
}
