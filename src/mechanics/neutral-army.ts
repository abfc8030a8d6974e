import { ownerOf } from '../core/armies.js';
import { type ArmyIndex, armyOf, kindOf, lowestBit, moveOf, pieceOf } from '../core/encoding.js';
import type { Layout } from '../core/layout.js';
import { InputError } from '../definition/errors.js';
import { msg, pieceName } from '../definition/phrase.js';
import { hasCapturePath } from './attackers.js';
import { defineMechanic, PIECE } from './define.js';
import { OWNERSHIP } from './ownership.js';

/** The army that comes after those of the seats. */
export function spareArmy({ armies, game }: Layout): ArmyIndex {
  if (armies.length !== game.seats.length + 1) {
    throw new InputError(msg`the mechanic neutral-army needs one army more than there are seats`);
  }
  return armies.length;
}

/** An army stands by until a seat wins it, by capturing its figurehead, an `immune` piece, with a claimant. */
export const neutralArmy = defineMechanic({
  id: 'neutral-army',
  parameters: { figurehead: PIECE, claimant: PIECE },
  rule: ({ figurehead, claimant }) => ({
    needs: ['elimination'],
    summary: msg`The ${pieceName(figurehead)}'s army starts neutral: its pieces neither move, attack nor can be captured,
      but they block and serve as screens. While it is neutral a ${pieceName(claimant)} may capture the
      ${pieceName(figurehead)}, and the army goes to its seat.`,
    bind(compiler) {
      const { layout } = compiler;
      const neutral = spareArmy(layout);
      const target = pieceOf(neutral, layout.kind(figurehead));
      const claimantKind = layout.kind(claimant);
      const tag = compiler.tag({ captures: true });
      const ownership = compiler.use(OWNERSHIP);
      ownership.truces.push((position) => (ownerOf(position, neutral) < 0 ? 1 << neutral : 0));

      return {
        triggers: { ply: {} },
        add(position, list) {
          if (position.counts[target] === 0 || ownerOf(position, neutral) >= 0) return;
          for (let i = 0; i < position.listSizes[neutral]; i++) {
            const to = position.cellOf(neutral, i);
            if (position.board[to] !== target) continue;
            for (let rest = position.ownArmies(position.seat); rest !== 0; rest &= rest - 1) {
              const army = lowestBit(rest);
              for (let j = 0; j < position.listSizes[army]; j++) {
                const from = position.cellOf(army, j);
                if (kindOf(position.board[from]) === claimantKind && hasCapturePath(position, from, to)) {
                  list.push(moveOf(from, to) | tag);
                }
              }
            }
          }
        },
        after(position, ply) {
          if (ply.move & tag) ownership.give(position, ply.seat, 1 << armyOf(ply.victim));
        },
      };
    },
  }),
});
