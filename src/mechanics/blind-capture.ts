import { armyOf, lowestBit, manualMove, NOBODY, toOf } from '../core/encoding.js';
import { msg } from '../definition/phrase.js';
import { hasCapturePath } from './attackers.js';
import { defineMechanic } from './define.js';

/** A piece may attack a face-down one that belongs to nobody, and learns only then whether it takes it. */
export const blindCapture = defineMechanic({
  id: 'blind-capture',
  rule: () => ({
    needs: ['pool'],
    withoutRoyals: true,
    summary: msg`A piece may attack a face-down one wherever it could capture. The target is turned over, and captured if it is
        an enemy that the attacker may take; otherwise both stay, and the turn is over.`,
    bind(compiler) {
      const tag = compiler.tag({ captures: true });
      return {
        triggers: { ply: {} },
        add(position, list) {
          for (let rest = position.ownArmies(position.seat); rest !== 0; rest &= rest - 1) {
            const army = lowestBit(rest);
            for (let i = 0; i < position.listSizes[army]; i++) {
              const from = position.cellOf(army, i);
              for (let j = 0; j < position.listSizes[NOBODY]; j++) {
                const to = position.cellOf(NOBODY, j);
                if (hasCapturePath(position, from, to)) list.push(manualMove(from, to, tag));
              }
            }
          }
        },
        reveals: (_, move) => (move & tag ? toOf(move) : -1),
        after(position, ply) {
          if ((ply.move & tag) === 0 || ply.shown === 0) return;
          ply.resetsClock = true;
          const takes =
            (position.enemies(ply.seat) >> armyOf(ply.shown)) &
            (position.variant.programs.victims[ply.mover] >> ply.shown);
          if (takes & 1) {
            position.put(ply.from, 0);
            position.put(ply.to, ply.mover);
            ply.victim = ply.shown;
          } else {
            position.put(ply.to, ply.shown);
          }
        },
      };
    },
  }),
});
