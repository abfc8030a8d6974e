import { royalHazards } from '../core/attacks.js';
import { Hashed } from '../core/compiler.js';
import { type Move, Verdicts, Want } from '../core/encoding.js';
import { drawnVerdict } from '../core/endings.js';
import { hazardsAfter } from '../core/generate.js';
import { Hazard } from '../core/lanes.js';
import type { Rule } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { identity } from './order.js';
import { addIdleMove, PASSING } from './pass.js';

const breaksFacing = (position: Position, move: Move): boolean => (hazardsAfter(position, move) & Hazard.Facing) === 0;

/** Facing is a challenge (bikjang): the other side must break it, or accept by passing. */
export function faceOff(): Rule {
  return {
    ...identity('face-off'),
    needs: ['pass'],
    seats: 2,
    summary:
      'Bikjang: a move may make the kings face. The other side must then end the facing, or pass, which it may do ' +
      'even in check, and which ends the game.',
    bind(compiler) {
      const passing = compiler.use(PASSING);
      const accepted = compiler.word(Hashed.InSearch);
      return {
        amend(position, list, want) {
          const hazards = position.survey.take();
          if ((hazards & Hazard.Facing) === 0) return;
          list.retain(breaksFacing, position);
          if (hazards & Hazard.Check && want === Want.All) addIdleMove(position, list, passing.tag);
        },
        after(position, ply) {
          if (ply.move & passing.tag && royalHazards(position, ply.seat) & Hazard.Facing) position.set(accepted, 1);
        },
        ending: {
          reason: 'a pass in bikjang',
          verdict: (position) => (position.words[accepted] === 0 ? Verdicts.None : drawnVerdict(position)),
        },
      };
    },
  };
}
