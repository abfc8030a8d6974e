import { POOL } from '../core/chance.js';
import type { Compiler } from '../core/compiler.js';
import { armyOf, type Cell, Cells, homeArmy, manualMove, Pieces, toOf, Want } from '../core/encoding.js';
import { isLegalByMake } from '../core/generate.js';
import { HAND } from '../core/hand.js';
import type { Mechanic, Rule } from '../core/mechanic.js';
import { InputError, quote } from '../definition/errors.js';
import { EVERYWHERE, type Zone } from '../definition/zones.js';
import { identity } from './order.js';

/** While a piece is held, the only moves are those that put it on an empty cell. */
function dropping(compiler: Compiler, options: { zone?: Zone; progress: boolean }): Mechanic {
  const { layout } = compiler;
  const { slot } = compiler.use(HAND);
  const tag = compiler.tag();
  const cellsFor: Cell[][] = Array.from({ length: Pieces.Count }, () => []);
  for (const piece of layout.pieces) {
    cellsFor[piece] = layout
      .cellsIn(armyOf(piece), options.zone ?? EVERYWHERE)
      .filter((cell) => layout.range(piece)[cell]);
  }
  return {
    triggers: { generation: { slots: [slot] }, quietOnly: true, ply: {} },
    filter(position, list) {
      if (position.slots[slot] !== 0) list.size = 0;
    },
    expand(position, list, want) {
      const held = position.slots[slot];
      if (held === 0 || want === Want.Noisy) return;
      const cells = cellsFor[held];
      const tested = position.variant.hasRoyal(homeArmy(position.seat));
      for (let i = 0; i < cells.length; i++) {
        const cell = cells[i];
        const move = manualMove(Cells.Nowhere, cell, tag);
        if (position.board[cell] === 0 && (!tested || isLegalByMake(position, move))) list.push(move);
      }
    },
    after(position, ply) {
      if ((ply.move & tag) === 0) return;
      position.put(ply.to, position.slots[slot]);
      position.set(slot, 0);
      ply.progress = options.progress;
    },
    spell: (position, move, text, name) =>
      move & tag ? `${layout.letterOf(position.slots[slot])}@${name(toOf(move))}` : text,
    fields: [
      {
        slot: 'hand',
        read(position, text) {
          const piece = text ? layout.pieceLettered(text) : 0;
          if (piece === undefined)
            throw new InputError(`FEN holds ${quote(text ?? '')} in hand, which is not one piece`);
          position.set(slot, piece);
        },
        write: (position) => (position.slots[slot] === 0 ? undefined : layout.letterOf(position.slots[slot])),
      },
    ],
  };
}

/** A piece starts in hand, and its owner's first ply places it. */
export function placeFromHand({ piece, zone }: { piece: string; zone: Zone }): Rule {
  return {
    ...identity('place-from-hand'),
    summary: `The ${piece} starts in hand. Its side's first ply puts it on ${zone.label}, written like K@e1.`,
    bind(compiler) {
      const { layout } = compiler;
      const { slot } = compiler.use(HAND);
      return {
        ...dropping(compiler, { zone, progress: false }),
        refuse(position) {
          const held = position.slots[slot];
          if (held === 0) return undefined;
          if (layout.nameOf(held) !== piece) return `only the ${piece} can be in hand`;
          return armyOf(held) === homeArmy(position.seat)
            ? undefined
            : `the ${piece} is in hand, so its side must be to move`;
        },
      };
    },
  };
}

/** Instead of moving, a seat may draw a piece from the pool, and then, as a second ply, drop it anywhere. */
export function drawAndDrop(): Rule {
  return {
    ...identity('draw-and-drop'),
    needs: ['pool'],
    withoutRoyals: true,
    summary:
      'Instead of moving, a seat may draw a piece blind from the pool (written @), and then, as a second ply, put it ' +
      'face up on any empty cell (r@c2). The piece may be of either colour.',
    bind(compiler) {
      compiler.traits.extraPlies = true;
      const pool = compiler.use(POOL);
      const { slot } = compiler.use(HAND);
      const draw = manualMove(Cells.Nowhere, Cells.Nowhere, compiler.tag());
      const drops = dropping(compiler, { progress: true });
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
          ply.progress = true;
          ply.continues = true;
        },
        spell: (position, move, text, name) =>
          move === draw ? '@' : (drops.spell?.(position, move, text, name) ?? text),
        prepare(position) {
          if (position.slots[slot] === 0) return;
          if (position.midTurn) throw new InputError('FEN has a piece in hand while another ply is due');
          position.setTurn(position.seat, true);
        },
      };
    },
  };
}
