import { armyOf, type Cell, Cells, lowestBit, Moves, moveOf, Want } from '../core/encoding.js';
import { addPromotions } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { Ends, type HopPath } from '../core/trace.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic } from './define.js';

/** The index of the path's first cell past its screen; its length if there is no screen. */
function pastScreen({ board, variant }: Position, { cells, overAny }: HopPath): number {
  let i = 0;
  while (i < cells.length && board[cells[i]] === 0) i++;
  const thickness = i < cells.length ? variant.thickness[board[cells[i]]] || Number(overAny) : 0;
  return thickness === 0 ? cells.length : i + thickness;
}

/** Whether the path is open as far as a cell, and may end there. */
function leadsTo(position: Position, hop: HopPath, to: Cell): boolean {
  const { cells, beyond } = hop;
  const first = pastScreen(position, hop);
  for (let i = first; i < cells.length && i < first + beyond; i++) {
    if (cells[i] === to) return hop.landings.includes(to);
    if (position.board[cells[i]] !== 0) break;
  }
  return false;
}

function hasPath(list: MoveList, path: number): boolean {
  for (let i = 0; i < list.size; i++) if ((list.moves[i] & Moves.PathMask) === path) return true;
  return false;
}

/** Plays the patterns that have a `beyond`, such as the grasshopper's, which the tables cannot hold. */
export const shortHop = defineMechanic({
  id: 'short-hop',
  rule: () => ({
    summary: msg`A piece whose hop is limited, as a grasshopper is, must land within that limit after its screen.`,
    xboard: { boards: 'any' },
    playsShortHops: true,
    bind(compiler) {
      const { layout, tracer } = compiler;
      const tag = compiler.tag();
      const hopsAt: HopPath[][] = Array.from({ length: layout.pieceSquares }, () => []);
      for (const piece of layout.pieces) {
        for (const from of layout.cells) hopsAt[layout.rows[piece] + from] = tracer.paths(piece, from).hops;
      }

      const addHop = (position: Position, list: MoveList, want: Want, from: Cell, hop: HopPath): void => {
        const { board, variant } = position;
        const { victims } = variant.programs;
        const start = list.size;
        const first = pastScreen(position, hop);
        for (let i = first; i < hop.cells.length && i < first + hop.beyond; i++) {
          const to = hop.cells[i];
          const mayTake =
            (position.enemies(position.seat) >> armyOf(board[to])) & (victims[board[from]] >> board[to]) & 1;
          const mayEnd =
            board[to] === 0 ? want === Want.All && hop.ends & Ends.Quiet : mayTake && hop.ends & Ends.Capturing;
          if (mayEnd && hop.landings.includes(to) && !hasPath(list, moveOf(from, to)))
            list.push(moveOf(from, to) | tag);
          if (board[to] !== 0) break;
        }
        addPromotions(position, list, from, start);
      };

      return {
        add(position, list, want) {
          for (let rest = position.ownArmies(position.seat); rest !== 0; rest &= rest - 1) {
            const first = lowestBit(rest) << Cells.Bits;
            for (let entry = first; entry < first + position.listSizes[lowestBit(rest)]; entry++) {
              const hops = hopsAt[position.lists[entry] >> Cells.Bits];
              for (let i = 0; i < hops.length; i++)
                addHop(position, list, want, position.lists[entry] & Cells.Mask, hops[i]);
            }
          }
        },
        attacks(position, cell, seat, mark) {
          const { board, lists } = position;
          let attacked = false;
          for (let rest = position.enemies(seat); rest !== 0; rest &= rest - 1) {
            const army = lowestBit(rest);
            for (let entry = army << Cells.Bits; entry < (army << Cells.Bits) + position.listSizes[army]; entry++) {
              const hops = hopsAt[lists[entry] >> Cells.Bits];
              const from = lists[entry] & Cells.Mask;
              // The kernel tries a move on the board alone, so a piece that is still listed may have been captured.
              if (hops.length === 0 || armyOf(board[from]) !== army) continue;
              if (board[cell] !== 0 && ((position.variant.programs.victims[board[from]] >> board[cell]) & 1) === 0)
                continue;
              for (let i = 0; i < hops.length; i++) {
                const { ends, cells } = hops[i];
                if ((ends & Ends.Capturing) === 0 || !cells.includes(cell)) continue;
                mark?.(from);
                for (let j = 0; mark && j < cells.length; j++) mark(cells[j]);
                attacked ||= leadsTo(position, hops[i], cell);
              }
            }
          }
          return attacked;
        },
      };
    },
  }),
});
