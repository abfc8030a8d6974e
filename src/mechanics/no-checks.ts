import { inCheck } from '../core/attacks.js';
import type { Move } from '../core/encoding.js';
import type { Rule } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { identity } from './order.js';

function givesNoCheck(position: Position, move: Move): boolean {
  position.attempt(move);
  const checks = inCheck(position, 1 - position.seat);
  position.unmake();
  return !checks;
}

export function noChecks(): Rule {
  return {
    ...identity('no-checks'),
    seats: 2,
    summary: 'No move may give check.',
    bind: () => ({ filter: (position, list) => list.retain(givesNoCheck, position) }),
  };
}
