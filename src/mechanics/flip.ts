import { fromOf, manualMove, NOBODY, Want } from '../core/encoding.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** As a whole move, a seat turns over any face-down piece that belongs to nobody. */
export const flip = defineMechanic({
  id: 'flip',
  rule: () => ({
    needs: ['pool'],
    withoutRoyals: true,
    summary: msg`Instead of moving, a seat may turn over any face-down piece, written as its cell twice.`,
    bind(compiler) {
      const tag = compiler.tag();
      return {
        triggers: { quietOnly: true, ply: {} },
        add(position, list, want) {
          if (want === Want.Noisy) return;
          for (let i = 0; i < position.listSizes[NOBODY]; i++) {
            const cell = position.cellOf(NOBODY, i);
            list.push(manualMove(cell, cell, tag));
          }
        },
        reveals: (_, move) => (move & tag ? fromOf(move) : -1),
        after(position, ply) {
          if ((ply.move & tag) === 0) return;
          position.put(ply.from, ply.shown);
          ply.resetsClock = true;
        },
        progressText: msg`a flip`,
      };
    },
  }),
});
