import { POOL } from '../core/chance.js';
import { Cells, manualMove, Want } from '../core/encoding.js';
import { HELD } from '../core/held.js';
import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';
import { dropping } from './dropping.js';

/** Instead of moving, a seat may draw a piece from the pool, and then, as a second ply, drop it anywhere. */
export const drawAndDrop = defineMechanic({
  id: 'draw-and-drop',
  rule: () => ({
    needs: ['pool'],
    withoutRoyals: true,
    extraPlies: true,
    summary: msg`Instead of moving, a seat may draw a piece blind from the pool (written @), and then, as a second ply, put it
        face up on any empty cell (r@c2). The piece may be of either colour.`,
    bind(compiler) {
      const pool = compiler.use(POOL);
      const { slot } = compiler.use(HELD);
      const draw = manualMove(Cells.Nowhere, Cells.Nowhere, compiler.tag());
      const drops = dropping(compiler, { resetsClock: true });
      return {
        ...drops,
        triggers: { quietOnly: true, ply: {} },
        add(position, list, want) {
          if (want === Want.All && pool.size(position) > 0) list.push(draw);
        },
        reveals: (_, move) => (move === draw ? Cells.Nowhere : -1),
        after(position, ply) {
          drops.after?.(position, ply);
          if (ply.move !== draw) return;
          position.set(slot, ply.shown);
          ply.resetsClock = true;
          ply.continues = true;
        },
        formatMove: (position, move, text, name) =>
          move === draw ? '@' : (drops.formatMove?.(position, move, text, name) ?? text),
        prepare(position) {
          if (position.slots[slot] === 0) return;
          if (position.midTurn) throw new InputError(msg`FEN has a piece in hand while another ply is due`);
          position.setTurn(position.seat, true);
        },
        progressText: msg`a piece drawn or dropped`,
      };
    },
  }),
});
