import { type Compiler, Hashed } from '../core/compiler.js';
import {
  becomesOf,
  type Cell,
  Cells,
  fromOf,
  homeArmy,
  lowestBit,
  manualMove,
  toOf,
  Verdicts,
  Want,
} from '../core/encoding.js';
import { drawnVerdict } from '../core/endings.js';
import { isCapture } from '../core/generate.js';
import { HELD } from '../core/held.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic, oneOf, optional } from './define.js';

const IN_CHECK = ['a side in check may not pass', '被將軍時不能停一手', '被将军时不能停一手'] as const;
const HAS_MOVES = ['a side may pass only when it has no move', '無子可動時才能停一手', '无子可动时才能停一手'] as const;

/** The cell of the royal piece or, for a seat with none, that of its lowest piece. */
function idleCell(position: Position): Cell {
  let cell = position.royals[homeArmy(position.seat)];
  for (let rest = cell === Cells.Nowhere ? position.ownArmies(position.seat) : 0; rest !== 0; rest &= rest - 1) {
    const army = lowestBit(rest);
    for (let i = 0; i < position.listSizes[army]; i++) cell = Math.min(cell, position.cellOf(army, i));
  }
  return cell;
}

/** Adds a move that moves nothing, and is written as one cell twice; unless there is no such cell, or no such name free. */
export function addIdleMove(position: Position, list: MoveList, tag: number): void {
  const cell = idleCell(position);
  if (cell === Cells.Nowhere) return;
  // Within a turn, another rule may offer a stop.
  for (let i = 0; position.midTurn && i < list.size; i++) {
    if (fromOf(list.moves[i]) === cell && toOf(list.moves[i]) === cell && becomesOf(list.moves[i]) === 0) return;
  }
  list.push(manualMove(cell, cell, tag));
}

export const PASSING = (compiler: Compiler): { readonly tag: number } => ({ tag: compiler.tag() });

/** A side that is not in check may pass: at will, or only when it is stuck. Two passes in a row end the game. */
export const pass = defineMechanic({
  id: 'pass',
  parameters: { when: optional(oneOf('at-will', 'when-stuck')) },
  rule: ({ when = 'at-will' }) => ({
    seats: 2,
    summary: msg`A side that is not in check ${when === 'at-will' ? msg`may pass` : msg`and has no move passes`}, written
      as its king's point twice. Two passes in a row end the game.`,
    xboard: { boards: 'any' },
    bind(compiler) {
      const passing = compiler.use(PASSING);
      const inARow = compiler.slot(Hashed.InSearch);
      const isHolding = compiler.isSet(HELD);
      const offer = (position: Position, list: MoveList): void => {
        if (!position.inCheck() && !isHolding(position)) addIdleMove(position, list, passing.tag);
      };
      const offerAtWill = (position: Position, list: MoveList, want: Want): void => {
        const mustCapture = compiler.traits.forcedCaptures && list.size > 0 && isCapture(position, list.moves[0]);
        if (want === Want.All && !mustCapture) offer(position, list);
      };
      return {
        triggers: { quietOnly: true, ply: { slots: [inARow] } },
        ...(when === 'at-will' ? { expand: offerAtWill } : { fallback: offer }),
        after(position, ply) {
          position.set(inARow, ply.move & passing.tag ? position.slots[inARow] + 1 : 0);
        },
        ending: {
          reason: ['two passes', '雙方連續停著', '双方连续停着'],
          isMaterial: true,
          verdict: (position) => (position.slots[inARow] === 2 ? drawnVerdict(position) : Verdicts.None),
        },
        whyNoMove(explainer, to) {
          if (to !== explainer.from || !compiler.layout.definitionOf(explainer.mover).royal) return undefined;
          return explainer.say(explainer.position.inCheck() ? IN_CHECK : HAS_MOVES);
        },
        preventsStalemate: true,
        keepsAlive: () => false,
      };
    },
  }),
});
