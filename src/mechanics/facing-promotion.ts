import { checkFlagsBetween } from '../core/attacks.js';
import { Cells, CheckFlag, fromOf, homeArmy, Moves, toOf } from '../core/encoding.js';
import { msg, pieceName, pieceNames } from '../definition/phrase.js';
import { defineMechanic, PIECE, PIECES, ZONE } from './define.js';
import { addPromotion, mayExposeRoyal } from './late-promotion.js';

/** Promotion on a condition: the piece must arrive facing its own royal piece, along one of the game's facing lines. */
export const facingPromotion = defineMechanic({
  id: 'facing-promotion',
  parameters: { pieces: PIECES, zone: ZONE, to: PIECE },
  rule: ({ pieces, zone, to }) => ({
    changes: pieces.map((piece) => [piece, to]),
    summary: msg`A piece (${pieceNames(pieces)}) that moves to ${zone.label} and there faces its own king, with nothing
      between once the move is made, may promote to the ${pieceName(to)}.`,
    bind({ layout }) {
      const kinds = layout.kindMask(pieces);
      const kind = layout.kind(to);
      const mayExpose = mayExposeRoyal(layout.game, pieces);
      const zones = layout.game.seats.map((_, seat) => layout.zone(homeArmy(seat), zone));
      return {
        expand(position, list) {
          const { board } = position;
          const royal = position.royals[homeArmy(position.seat)];
          if (royal === Cells.Nowhere) return;
          const promotes = zones[position.seat];
          for (let i = 0, size = list.size; i < size; i++) {
            const move = list.moves[i];
            if (!promotes[toOf(move)] || move & Moves.Manual || ((kinds >> board[fromOf(move)]) & 1) === 0) continue;
            position.attempt(move);
            const flags = checkFlagsBetween(position, royal, toOf(move), board[toOf(move)]);
            position.unmake();
            if (flags & CheckFlag.Facing) addPromotion(position, list, move, kind, mayExpose);
          }
        },
        promotes: true,
      };
    },
  }),
});
