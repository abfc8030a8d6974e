import {
  armyOf,
  type Cell,
  fromOf,
  homeArmy,
  type Move,
  Moves,
  type Piece,
  Pieces,
  Slots,
  toOf,
} from '../core/encoding.js';
import { isCapture } from '../core/generate.js';
import type { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { joined, msg, type Phrase, pieceNames } from '../definition/phrase.js';
import { BLAST } from './blast.js';
import { defineMechanic, FLAG, optional, PIECE_GROUPS, whole } from './define.js';

const BARRED = [
  'that would leave a piece in check which may not be lost',
  '這步棋會讓不能失去的棋子被將軍',
  '这步棋会让不能失去的棋子被将军',
] as const;

const listGroups = (groups: readonly (readonly string[])[]): Phrase =>
  joined(
    groups.map((names) => pieceNames(names, ' and ')),
    '; ',
  );

/**
 * Check for any number of pieces: those of a group are guarded while their side has at most `most` of them. Each move
 * that might matter is played to be judged, so one royal piece is much the faster where it will do.
 */
export const guardedPieces = defineMechanic({
  id: 'guarded-pieces',
  parameters: {
    groups: PIECE_GROUPS,
    most: optional(whole(1)),
    /** However many of these pieces a side has, an attack on all of them at once is check. */
    together: optional(FLAG),
  },
  rule: ({ groups, most = 1, together = false }) => ({
    seats: 2,
    summary: joined(
      [
        msg`While a side has no more than ${most} of a kind (${listGroups(groups)}), check binds each of them as it
          does a king.`,
        ...(together ? [msg`While it has more, it is in check if all of them are attacked.`] : []),
      ],
      ' ',
    ),
    bind(compiler) {
      const { layout, attackPaths } = compiler;
      const blast = compiler.use(BLAST);
      const kinds = layout.kindMask(groups.flat());
      /** For each piece, those that are counted with it; none if it is never guarded. */
      const groupOf: Piece[][] = Array.from({ length: Pieces.Count }, () => []);
      for (const pieces of groups.map((names) => names.flatMap((name) => compiler.piecesNamed(name)))) {
        for (const piece of pieces) groupOf[piece] = pieces.filter((other) => armyOf(other) === armyOf(piece));
      }
      compiler.traits.vitalKinds |= kinds;
      /** For each cell, 1 if a piece that leaves or enters it might open or close an attack on a guarded piece. */
      const marks = new Uint8Array(layout.places);

      const isGuarded = ({ board, counts }: Position, cell: Cell): boolean => {
        const group = groupOf[board[cell]];
        let count = 0;
        for (let i = 0; i < group.length; i++) count += counts[group[i]];
        return count > 0 && count <= most;
      };
      const isAttacked = (position: Position): boolean => {
        const { seat, board } = position;
        let [attacked, safe] = [0, 0];
        for (let i = 0; i < position.listSizes[homeArmy(seat)]; i++) {
          const cell = position.cellOf(homeArmy(seat), i);
          if (((kinds >> board[cell]) & 1) === 0 || !(together || isGuarded(position, cell))) continue;
          if (!blast.isInCheck(position, cell, board[cell], seat)) safe++;
          else if (isGuarded(position, cell)) return true;
          else attacked++;
        }
        return attacked > 0 && safe === 0;
      };
      const markPathsTo = ({ board, seat }: Position, target: Cell): void => {
        const lines = attackPaths.lines[target];
        for (let i = 0; i < lines.length; i++) {
          const { from, pieces, cells } = lines[i];
          if (board[from] === 0 || armyOf(board[from]) === homeArmy(seat) || !pieces.includes(board[from])) continue;
          for (let j = 0, end = cells.lastIndexOf(target); j < end; j++) marks[cells[j]] = 1;
        }
      };
      const markPaths = (position: Position): void => {
        const { board, seat, slots, variant } = position;
        marks.fill(variant.hooks.attacks.length > 0 || slots[Slots.Volatile] !== 0 ? 1 : 0);
        for (let i = 0; i < position.listSizes[homeArmy(seat)]; i++) {
          const cell = position.cellOf(homeArmy(seat), i);
          if (((kinds >> board[cell]) & 1) === 0) continue;
          marks[cell] = 1;
          markPathsTo(position, cell);
        }
      };
      const isSafe = (position: Position, move: Move): boolean => {
        const { board, seat } = position;
        const [from, to] = [fromOf(move), toOf(move)];
        if (isCapture(position, move)) {
          const losesCaptor = (blast.atCentre >> board[from]) & 1 && isGuarded(position, from);
          if (losesCaptor || blast.reachesGuarded(position, to, position.ownArmies(seat))) return false;
          const takesGuarded = armyOf(board[to]) === homeArmy(1 - seat) && isGuarded(position, to);
          if (takesGuarded || blast.reachesGuarded(position, to, position.enemies(seat))) return true;
        }
        position.attempt(move);
        const attacked = isAttacked(position);
        position.unmake();
        return !attacked;
      };
      const filter = (position: Position, list: MoveList): void => {
        const { moves, size } = list;
        const wasSafe = size > 0 && !isAttacked(position);
        markPaths(position);
        list.size = 0;
        for (let i = 0; i < size; i++) {
          const move = moves[i];
          const isPlain = (move & ~Moves.PathMask) === 0 && position.board[toOf(move)] === 0;
          const changesNothing = isPlain && (marks[fromOf(move)] | marks[toOf(move)]) === 0;
          if (changesNothing ? wasSafe : isSafe(position, move)) list.push(move);
        }
      };
      return { filter, checked: isAttacked, isGuarded, whyBarred: (explainer) => explainer.say(BARRED) };
    },
  }),
});
