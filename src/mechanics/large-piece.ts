import type { Compiler } from '../core/compiler.js';
import {
  type ArmyIndex,
  armyOf,
  type Cell,
  fromOf,
  kindOf,
  lowestBit,
  manualMove,
  pieceOf,
  Want,
} from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { InputError } from '../definition/errors.js';
import { msg, pieceIn, pieceName, sideTerm } from '../definition/phrase.js';
import { defineMechanic, PIECE, whole } from './define.js';

const MOVES_WHOLE = [
  'the {piece} moves as a whole, {size} steps orthogonally, and is named by its lowest corner. Its moves: {moves}',
  '{piece}整體直走{size}步，以座標最小的一角記錄。可走：{moves}',
  '{piece}整体直走{size}步，以坐标最小的一角记录。可走：{moves}',
] as const;

/** The side of the square that it covers, and the length of its move. */
const SIZE = 2;

/** Where the square fits. A square is known by its *anchor*, its cell of lowest file and rank. */
function footprints({ layout }: Compiler): { covered: Cell[][]; moves: Cell[][] } {
  const { board } = layout.game;
  const square = (file: number, rank: number): Cell[] => {
    if (file < 0 || rank < 0 || file + SIZE > board.files || rank + SIZE > board.ranks) return [];
    const points = Array.from({ length: SIZE * SIZE }, (_, i) => ({
      file: file + (i % SIZE),
      rank: rank + Math.floor(i / SIZE),
    }));
    return points.every((point) => board.terrain(point) === 'cell') ? points.map((point) => layout.cellAt(point)) : [];
  };
  const anchors = Array.from({ length: layout.places }, (_, cell) => layout.pointOf(cell));
  return {
    covered: anchors.map(({ file, rank }) => square(file, rank)),
    moves: anchors.map(({ file, rank }) =>
      [
        square(file + SIZE, rank),
        square(file - SIZE, rank),
        square(file, rank + SIZE),
        square(file, rank - SIZE),
      ].flatMap((cells) => cells.slice(0, 1)),
    ),
  };
}

/** A piece that covers a square of cells, and moves orthogonally by its own width. */
export const largePiece = defineMechanic({
  id: 'large-piece',
  parameters: {
    /** A piece with no moves of its own. An army has at most one, written on each of its cells. */
    piece: PIECE,
    /** More enemies than this bar a move. */
    mostCaptures: whole(0, SIZE * SIZE),
  },
  rule: ({ piece, mostCaptures }) => ({
    excludes: ['pool', 'string-capture', 'mutual-destruction', 'place-from-hand', 'delayed-capture'],
    fixed: [piece],
    summary: msg`The ${pieceName(piece)} covers ${SIZE} × ${SIZE} points. It moves exactly ${SIZE} points orthogonally,
      onto points free of its own side, and captures up to ${mostCaptures} enemies there; more bar the move. Landing on
      any of its points captures it whole. It is one screen. Its move names its point of lowest file and rank.`,
    bind(compiler) {
      const { layout } = compiler;
      const kind = layout.kind(piece);
      const { moves: own, royal } = layout.game.pieces[piece];
      if (own.length > 0 || royal)
        throw new InputError(msg`as a large-piece, the ${piece} can neither have moves nor be royal`);
      const { covered, moves } = footprints(compiler);
      const quiet = compiler.tag();
      const capturing = compiler.tag({ captures: true });
      /** By army: the slot for its anchor, plus one. */
      const anchors = [0, ...layout.armies.map(() => compiler.slot())];
      for (const each of compiler.piecesNamed(piece)) {
        compiler.volatile[each] = 1;
        compiler.thickness[each] = SIZE;
      }
      compiler.traits.powers.set(kind, { targets: 2 * SIZE * SIZE, factor: 1 / (SIZE * SIZE) });
      /** At `anchor * places + cell`: the anchor, plus one, of the move that would cover the cell. */
      const covering = new Int16Array(layout.places * layout.places);
      for (const [from, targets] of moves.entries()) {
        for (const to of targets) for (const cell of covered[to]) covering[from * layout.places + cell] = to + 1;
      }

      /** How many pieces a move to this anchor captures, or -1 if it is barred. */
      const countCaptures = ({ board }: Position, to: Cell, enemies: number): number => {
        const cells = covered[to];
        let count = 0;
        let largeSeen = 0;
        for (let i = 0; i < cells.length; i++) {
          const other = board[cells[i]];
          if (other === 0) continue;
          const army = 1 << armyOf(other);
          if ((enemies & army) === 0) return -1;
          if (kindOf(other) !== kind || (largeSeen & army) === 0) count++;
          if (kindOf(other) === kind) largeSeen |= army;
        }
        return count > mostCaptures ? -1 : count;
      };
      const remove = (position: Position, army: ArmyIndex): void => {
        for (const cell of covered[position.slots[anchors[army]] - 1]) {
          if (position.board[cell] === pieceOf(army, kind)) position.put(cell, 0);
        }
        position.set(anchors[army], 0);
      };

      return {
        triggers: { ply: { captures: true } },
        add(position, list, want) {
          for (let rest = position.ownArmies(position.seat); rest !== 0; rest &= rest - 1) {
            const from = position.slots[anchors[lowestBit(rest)]] - 1;
            if (from < 0) continue;
            for (const to of moves[from]) {
              const count = countCaptures(position, to, position.enemies(position.seat));
              if (count > 0) list.push(manualMove(from, to, capturing));
              else if (count === 0 && want === Want.All) list.push(manualMove(from, to, quiet));
            }
          }
        },
        attacks(position, cell, seat, mark) {
          const enemies = position.enemies(seat);
          let attacked = false;
          for (let rest = enemies; rest !== 0; rest &= rest - 1) {
            const army = lowestBit(rest);
            const from = position.slots[anchors[army]] - 1;
            const to = from < 0 ? -1 : covering[from * layout.places + cell] - 1;
            if (to < 0) continue;
            if (mark) for (const read of covered[to]) mark(read);
            attacked ||= countCaptures(position, to, ~(1 << army)) >= 0;
          }
          return attacked;
        },
        after(position, ply) {
          if (kindOf(ply.victim) === kind) remove(position, armyOf(ply.victim));
          if ((ply.move & (quiet | capturing)) === 0) return;
          remove(position, armyOf(ply.mover));
          for (const cell of covered[ply.to]) {
            if (kindOf(position.board[cell]) === kind) remove(position, armyOf(position.board[cell]));
            position.put(cell, ply.mover);
          }
          position.set(anchors[armyOf(ply.mover)], ply.to + 1);
          ply.resetsClock = (ply.move & capturing) !== 0;
        },
        prepare(position) {
          for (const army of layout.armies) {
            const cells = layout.cells.filter((cell) => position.board[cell] === pieceOf(army, kind));
            if (cells.length === 0) continue;
            if (cells.join() !== covered[cells[0]].join()) {
              throw new InputError(
                msg`FEN: ${sideTerm(layout.armyName(army))}'s ${pieceIn(layout.game, piece)} must be one square of ${SIZE} × ${SIZE} points`,
              );
            }
            position.set(anchors[army], cells[0] + 1);
          }
        },
        whyNoMove(explainer, to) {
          const { position, from, mover } = explainer;
          if (kindOf(mover) !== kind || from === to) return undefined;
          const moves = explainer.examples((move) => position.board[fromOf(move)] === mover);
          return explainer.say(MOVES_WHOLE, { size: SIZE, moves: moves || explainer.say(['none', '無', '无']) });
        },
      };
    },
  }),
});
