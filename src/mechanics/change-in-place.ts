import { armyOf, becomesOf, becoming, homeArmy, manualMove, pieceOf, Want } from '../core/encoding.js';
import { isLegalByMake } from '../core/generate.js';
import { msg, pieceName, pieceNames } from '../definition/phrase.js';
import { defineMechanic, PIECE, PIECES, ZONE } from './define.js';
import { mayExposeRoyal } from './late-promotion.js';

/** As a whole move, a piece turns into another where it stands. */
export const changeInPlace = defineMechanic({
  id: 'change-in-place',
  parameters: { pieces: PIECES, zone: ZONE, to: PIECE },
  rule: ({ pieces, zone, to }) => ({
    changes: pieces.map((piece) => [piece, to]),
    summary: msg`As a whole move, an own ${pieceNames(pieces, ' or ')} on ${zone.label} may turn into a ${pieceName(to)}
      where it stands, written as its point twice and the new letter. This never answers a check.`,
    bind(compiler) {
      const { layout } = compiler;
      const tag = compiler.tag();
      const kinds = layout.kindMask(pieces);
      const kind = layout.kind(to);
      const mayExpose = mayExposeRoyal(layout.game, pieces);
      const cellsOf = layout.game.seats.map((_, seat) => layout.cellsIn(homeArmy(seat), zone));
      return {
        triggers: { quietOnly: true, ply: {} },
        // No cell is emptied or filled, so the royal piece must be safe already.
        expand(position, list, want) {
          if (want === Want.Noisy || position.checkFlags() & position.variant.forbidden) return;
          for (const cell of cellsOf[position.seat]) {
            const piece = position.board[cell];
            if ((kinds >> piece) & 1 && armyOf(piece) === homeArmy(position.seat)) {
              const move = becoming(manualMove(cell, cell, tag), kind);
              if (!mayExpose || isLegalByMake(position, move)) list.push(move);
            }
          }
        },
        after(position, ply) {
          if ((ply.move & tag) === 0) return;
          position.put(ply.from, pieceOf(armyOf(ply.mover), becomesOf(ply.move)));
          ply.resetsClock = layout.game.adjudication.promotionIsProgress;
        },
        promotes: true,
      };
    },
  }),
});
