import { inCheck } from '../core/attacks.js';
import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

function givesNoCheck(position: Position, move: Move): boolean {
  position.attempt(move);
  const checks = inCheck(position, 1 - position.seat);
  position.unmake();
  return !checks;
}

export const noChecks = defineMechanic({
  id: 'no-checks',
  rule: () => ({
    seats: 2,
    summary: msg`No move may give check.`,
    xboard: { boards: 'any' },
    bind: () => ({
      filter: (position, list) => list.retain(givesNoCheck, position),
      whyBarred: (explainer) => explainer.say(['no move may give check', '不能將軍', '不能将军']),
    }),
  }),
});
