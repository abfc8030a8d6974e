import { armyOf, becomesOf, fromOf, kindOf, Moves, Pieces, toOf } from '../core/encoding.js';
import type { Rule } from '../core/mechanic.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import type { Zone } from '../definition/zones.js';
import { addPromotion, mayExposeRoyal } from './late-promotion.js';
import { identity } from './order.js';

export interface ZonePromotionOptions {
  readonly zone: Zone;
  /** What each piece becomes. */
  readonly pieces: Readonly<Record<string, string>>;
  readonly compulsory?: boolean;
}

/** Promotion as in shogi: on a move into a zone, within it or out of it. */
export function zonePromotion({ zone, pieces, compulsory = false }: ZonePromotionOptions): Rule {
  const changes = Object.entries(pieces);
  return {
    ...identity('zone-promotion'),
    changes,
    summary:
      `On a move that starts or ends on ${zone.label}, a piece ${compulsory ? 'must' : 'may'} promote: ` +
      `${changes.map(([name, promoted]) => `${name} to ${promoted}`).join(', ')}.`,
    bind({ layout }) {
      const promotedKinds = new Uint8Array(Pieces.KindMask + 1);
      for (const [name, promoted] of changes) promotedKinds[layout.kind(name)] = layout.kind(promoted);
      const mayExpose = mayExposeRoyal(layout.game, changes);
      const zones = [0, ...layout.armies].map((army) => layout.zone(army, zone));
      const promote = (position: Position, list: MoveList): void => {
        const { board } = position;
        const { moves } = list;
        // Downwards, so that a move from the end of the list can fill a gap without being looked at twice.
        for (let i = list.size - 1; i >= 0; i--) {
          const move = moves[i];
          const kind = promotedKinds[kindOf(board[fromOf(move)])];
          const inside = zones[armyOf(board[fromOf(move)])];
          if (kind === 0 || move & Moves.Manual || becomesOf(move) !== 0) continue;
          if ((inside[fromOf(move)] | inside[toOf(move)]) === 0) continue;
          addPromotion(position, list, move, kind, mayExpose);
          if (compulsory) moves[i] = moves[--list.size];
        }
      };
      return compulsory ? { filter: promote } : { expand: promote };
    },
  };
}
