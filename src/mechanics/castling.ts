import { hazardsAt } from '../core/attacks.js';
import { type Cell, Cells, homeArmy, moveOf, type Piece, pieceOf, Want } from '../core/encoding.js';
import { Hazard } from '../core/lanes.js';
import { type Rule, Stage } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';

/** One way to castle, with the first army's cells. */
export interface Wing {
  /** The first army's letter for the right, in a FEN. */
  readonly letter: string;
  readonly king: readonly [from: string, to: string];
  readonly rook: readonly [from: string, to: string];
}

interface Castle {
  readonly seat: number;
  readonly bit: number;
  readonly letter: string;
  readonly king: Piece;
  readonly rook: Piece;
  readonly kingFrom: Cell;
  readonly kingTo: Cell;
  readonly rookFrom: Cell;
  readonly rookTo: Cell;
  readonly mustBeEmpty: readonly Cell[];
  readonly passed: readonly Cell[];
}

/** King and rook move together, once. A king that is not royal ignores attacks. */
export function castling(options: { king: string; rook: string; wings: readonly Wing[] }): Rule {
  return {
    id: 'castling',
    stage: Stage.Move,
    summary:
      `Castling is written as the ${options.king}'s move. It needs a ${options.king} and a ${options.rook} that have ` +
      'not moved, with nothing between them; where check binds, it may not start in, pass through or end in check.',
    bind(compiler) {
      const { layout, tracer } = compiler;
      const rights = compiler.word();
      const tag = compiler.tag();
      const castles: Castle[] = layout.game.seats.flatMap((_, seat) =>
        options.wings.map((wing, index) => {
          const army = homeArmy(seat);
          const king = pieceOf(army, layout.kind(options.king));
          const [kingFrom, kingTo, rookFrom, rookTo] = [...wing.king, ...wing.rook].map((name) =>
            layout.cellFor(army, name),
          );
          return {
            seat,
            bit: 1 << (seat * options.wings.length + index),
            letter: layout.letterOf(king, wing.letter),
            king,
            rook: pieceOf(army, layout.kind(options.rook)),
            kingFrom,
            kingTo,
            rookFrom,
            rookTo,
            mustBeEmpty: [
              ...new Set([
                ...tracer.lineBetween(kingFrom, rookFrom),
                ...tracer.lineBetween(kingFrom, kingTo),
                kingTo,
                rookTo,
              ]),
            ].filter((cell) => cell !== kingFrom && cell !== rookFrom),
            passed: tracer.lineBetween(kingFrom, kingTo),
          };
        }),
      );
      const lostAt = new Int32Array(Cells.Count);
      for (const { bit, kingFrom, rookFrom } of castles) {
        lostAt[kingFrom] |= bit;
        lostAt[rookFrom] |= bit;
      }

      const isOpen = (position: Position, { seat, king, mustBeEmpty, passed }: Castle): boolean => {
        for (let i = 0; i < mustBeEmpty.length; i++) if (position.board[mustBeEmpty[i]] !== 0) return false;
        if (position.survey.inCheck()) return false;
        if (position.survey.royal === Cells.Nowhere) return true;
        for (let i = 0; i < passed.length; i++)
          if (hazardsAt(position, passed[i], king, seat) & Hazard.Check) return false;
        return true;
      };

      return {
        add(position, list, want) {
          const held = position.words[rights];
          if (held === 0 || want === Want.Noisy) return;
          for (let i = 0; i < castles.length; i++) {
            const castle = castles[i];
            if (held & castle.bit && castle.seat === position.seat && isOpen(position, castle)) {
              list.push(moveOf(castle.kingFrom, castle.kingTo) | tag);
            }
          }
        },
        after(position, ply) {
          const lost = lostAt[ply.from] | lostAt[ply.to];
          if (lost === 0) return;
          position.set(rights, position.words[rights] & ~lost);
          if ((ply.move & tag) === 0) return;
          for (let i = 0; i < castles.length; i++) {
            const castle = castles[i];
            if (castle.kingFrom !== ply.from || castle.kingTo !== ply.to) continue;
            position.put(castle.rookFrom, 0);
            position.put(castle.rookTo, castle.rook);
          }
        },
        fields: [
          {
            slot: 2,
            read(position, text = '-') {
              let held = 0;
              for (const letter of text === '-' ? [] : layout.tokens(text)) {
                const castle = castles.find((each) => each.letter === letter);
                if (!castle)
                  throw new InputError(`FEN castling field ${quote(text)} has the unknown right ${quote(letter)}`);
                const { board } = position;
                if (board[castle.kingFrom] === castle.king && board[castle.rookFrom] === castle.rook)
                  held |= castle.bit;
              }
              position.set(rights, held);
            },
            write: (position) =>
              castles.flatMap(({ bit, letter }) => (position.words[rights] & bit ? letter : [])).join('') || '-',
          },
        ],
      };
    },
  };
}
