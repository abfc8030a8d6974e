import type { Compiler } from '../core/compiler.js';
import { armyOf, type Cell, Cells, homeArmy, manualMove, Pieces, toOf, Want } from '../core/encoding.js';
import { isLegalByMake } from '../core/generate.js';
import { HELD } from '../core/held.js';
import type { Mechanic } from '../core/mechanic.js';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { EVERYWHERE, type Zone } from '../definition/zones.js';

/** While a piece is held, the only moves are those that put it on an empty cell. */
export function dropping(compiler: Compiler, options: { zone?: Zone; resetsClock: boolean }): Mechanic {
  const { layout } = compiler;
  const { slot } = compiler.use(HELD);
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
      ply.resetsClock = options.resetsClock;
    },
    keepsAlive: (position) => position.slots[slot] !== 0,
    formatMove: (position, move, text, name) =>
      move & tag ? `${layout.letterOf(position.slots[slot])}@${name(toOf(move))}` : text,
    fenField: {
      place: 'hand',
      read(position, text) {
        const piece = text ? layout.pieceLettered(text) : 0;
        if (piece === undefined)
          throw new InputError(msg`FEN holds ${quote(text ?? '')} in hand, which is not one piece`);
        position.set(slot, piece);
      },
      write: (position) => (position.slots[slot] === 0 ? undefined : layout.letterOf(position.slots[slot])),
    },
  };
}
