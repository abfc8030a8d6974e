import { POOL } from '../core/chance.js';
import { fromOf, Moves } from '../core/encoding.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** A face-down piece of an army moves by its own paths, and is turned over where it lands. */
export const revealOnMoving = defineMechanic({
  id: 'reveal-on-moving',
  rule: () => ({
    needs: ['pool'],
    summary: msg`A face-down piece is turned over by its first move. One that is captured face down is seen by the captor alone,
        whose record of the move ends in the victim's letter.`,
    bind(compiler) {
      const pool = compiler.use(POOL);
      return {
        triggers: { ply: {} },
        reveals: (position, move) =>
          (move & Moves.Manual) === 0 && pool.isHidden(position.board[fromOf(move)]) ? fromOf(move) : -1,
        after(position, ply) {
          if (ply.shown !== 0 && (ply.move & Moves.Manual) === 0) position.put(ply.to, ply.shown);
        },
      };
    },
  }),
});
