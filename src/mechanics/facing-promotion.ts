import { checkFlagsBetween } from '../core/attacks.js';
import { Cells, CheckFlag, fromOf, homeArmy, Moves, toOf } from '../core/encoding.js';
import type { Rule } from '../core/mechanic.js';
import type { PieceChange } from '../definition/game-definition.js';
import type { Zone } from '../definition/zones.js';
import { addPromotion, mayExposeRoyal } from './late-promotion.js';
import { identity } from './order.js';

/** Promotion on a condition: the piece must arrive facing its own royal piece, along one of the game's facing lines. */
export function facingPromotion({ pieces, zone, to }: { pieces: readonly string[]; zone: Zone; to: string }): Rule {
  const changes = pieces.map((piece): PieceChange => [piece, to]);
  return {
    ...identity('facing-promotion'),
    changes,
    summary:
      `A piece (${pieces.join(', ')}) that moves to ${zone.label} and there faces its own king, with nothing between ` +
      `once the move is made, may promote to the ${to}.`,
    bind({ layout }) {
      const kinds = layout.kindMask(pieces);
      const kind = layout.kind(to);
      const mayExpose = mayExposeRoyal(layout.game, changes);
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
      };
    },
  };
}
