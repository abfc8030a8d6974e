import { royalCheckFlags } from '../core/attacks.js';
import { Hashed } from '../core/compiler.js';
import { CheckFlag, type Move, Verdicts, Want } from '../core/encoding.js';
import { drawnVerdict } from '../core/endings.js';
import { checkFlagsAfter } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';
import { addIdleMove, PASSING } from './pass.js';

const BARRED = [
  'the kings face each other: end the facing, or pass',
  '兩王照面：必須解除照面，或停一手',
  '两王照面：必须解除照面，或停一手',
] as const;

const breaksFacing = (position: Position, move: Move): boolean =>
  (checkFlagsAfter(position, move) & CheckFlag.Facing) === 0;

/** Facing is a challenge (bikjang): the other side must break it, or accept by passing. */
export const faceOff = defineMechanic({
  id: 'face-off',
  rule: () => ({
    needs: ['pass'],
    seats: 2,
    summary: msg`Bikjang: a move may make the kings face. The other side must then end the facing, or pass, which it may do
        even in check, and which ends the game.`,
    xboard: { boards: 'any' },
    bind(compiler) {
      const passing = compiler.use(PASSING);
      const accepted = compiler.slot(Hashed.InSearch);
      return {
        triggers: { generation: { checkFlags: CheckFlag.Facing }, quietOnly: true, ply: {} },
        filter(position, list) {
          if (position.checkFlags() & CheckFlag.Facing) list.retain(breaksFacing, position);
        },
        expand(position, list, want) {
          const isCheckedAndFaced = position.checkFlags() === (CheckFlag.Check | CheckFlag.Facing);
          if (isCheckedAndFaced && want === Want.All) addIdleMove(position, list, passing.tag);
        },
        after(position, ply) {
          if (ply.move & passing.tag && royalCheckFlags(position, ply.seat) & CheckFlag.Facing)
            position.set(accepted, 1);
        },
        ending: {
          reason: ['a pass in bikjang', '照面時停著', '照面时停着'],
          isMaterial: true,
          verdict: (position) => (position.slots[accepted] === 0 ? Verdicts.None : drawnVerdict(position)),
        },
        whyBarred: (explainer) => explainer.say(BARRED),
        keepsAlive: () => false,
      };
    },
  }),
});
