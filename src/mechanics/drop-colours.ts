import { becomesOf, type Cell, homeArmy, isDrop, type Move, pieceOf, toOf } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import { msg, pieceName } from '../definition/phrase.js';
import { defineMechanic, PIECE } from './define.js';

/** A side's pieces of one kind are dropped so that half of them stand on each colour of square. */
export const dropColours = defineMechanic({
  id: 'drop-colours',
  parameters: { piece: PIECE },
  rule: ({ piece: name }) => ({
    needs: ['drops'],
    summary: msg`A ${pieceName(name)} is dropped so that its side has as many on each colour of square, and other drops must leave room for that.`,
    xboard: { boards: 'any' },
    bind(compiler) {
      const { layout } = compiler;
      const hands = compiler.use(HANDS);
      const kind = layout.kind(name);
      const colourOf = (cell: Cell): number => (layout.pointOf(cell).file + layout.pointOf(cell).rank) % 2;
      const byColour = (cells: readonly Cell[]): number[] =>
        [0, 1].map((colour) => cells.filter((cell) => colourOf(cell) === colour).length);
      return {
        triggers: { generation: { slots: compiler.piecesNamed(name).flatMap((each) => hands.slots[each] || []) } },
        filter(position, list) {
          const piece = pieceOf(homeArmy(position.seat), kind);
          if (hands.count(position, piece) === 0) return;
          const total = hands.count(position, piece) + position.counts[piece];
          const free =
            hands.drops.find((drop) => drop.piece === piece)?.cells.filter((cell) => position.board[cell] === 0) ?? [];
          const [placed, room] = [layout.cells.filter((cell) => position.board[cell] === piece), free].map(byColour);
          const isAllowed = (move: Move): boolean => {
            const colour = colourOf(toOf(move));
            if (becomesOf(move) === kind) return placed[colour] < Math.ceil(total / 2);
            const taken = (each: number): number => Number(each === colour && free.includes(toOf(move)));
            return [0, 1].every((each) => placed[each] + room[each] - taken(each) >= Math.floor(total / 2));
          };
          list.retain((_, move) => !isDrop(move) || isAllowed(move), position);
        },
      };
    },
  }),
});
