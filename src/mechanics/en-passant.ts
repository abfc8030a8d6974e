import { type Compiler, Hashed } from '../core/compiler.js';
import { armyOf, type Cell, Cells, homeArmy, moveOf, type Piece, pieceOf } from '../core/encoding.js';
import { survivesTrial } from '../core/generate.js';
import { type Rule, Stage } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import type { Zone } from '../definition/zones.js';

export interface EnPassantOptions {
  readonly piece: string;
  /** Where a double step starts. */
  readonly from: Zone;
  /** Whether only the last ply's double step may be taken, or those of the whole last turn. */
  readonly lasts: 'ply' | 'turn';
}

interface DoubleStep {
  readonly pawn: Piece;
  readonly captor: Piece;
  readonly home: Cell;
  readonly skipped: Cell;
  readonly landing: Cell;
  /** The cells to the left and right of the landing. */
  readonly flanks: readonly Cell[];
}

/** Two skipped cells fit in a word, each as its index plus one, the lower first. */
const enum Pair {
  Shift = 10,
  Mask = 1023,
}

function withCell(pair: number, cell: Cell): number {
  if (pair === 0) return cell + 1;
  return Math.min(pair, cell + 1) | (Math.max(pair, cell + 1) << Pair.Shift);
}

function doubleSteps({ layout, tracer }: Compiler, { piece, from }: EnPassantOptions): DoubleStep[] {
  const kind = layout.kind(piece);
  return layout.armies.flatMap((army) => {
    const line = (cell: Cell, heading: number): Cell[] => tracer.straight(cell, tracer.headingFor(army, heading))[0];
    return layout.cells
      .filter((home) => layout.zone(army, from)[home])
      .map((home) => {
        const [skipped, landing] = line(home, 0);
        const flanks = [2, 6].flatMap((side) => line(landing, side).slice(0, 1));
        return { pawn: pieceOf(army, kind), captor: pieceOf(3 - army, kind), home, skipped, landing, flanks };
      });
  });
}

/** A pawn that has just made a double step may be taken on the cell that it skipped. For games of two armies. */
export function enPassant(options: EnPassantOptions): Rule {
  const { piece } = options;
  const wholeTurn = options.lasts === 'turn';
  return {
    id: 'en-passant',
    stage: Stage.Move,
    summary:
      `A ${piece} that has just made a double step may be taken en passant by an enemy ${piece} beside it` +
      (wholeTurn ? ', on the first ply of the next turn; on the second only if the first did the same.' : '.'),
    bind(compiler) {
      const { layout } = compiler;
      // The FEN names a cell whenever a captor stands ready, but for repetition it counts only if the capture is legal.
      const open = compiler.word(Hashed.InSearch);
      const legal = compiler.word();
      const tag = compiler.tag({ captures: true });
      const steps = doubleSteps(compiler, options);
      const bySkipped: DoubleStep[] = [];
      const landingFrom = new Int32Array(Cells.Count).fill(-1);
      const skippedFrom = new Int32Array(Cells.Count);
      for (const step of steps) {
        bySkipped[step.skipped] = step;
        landingFrom[step.home] = step.landing;
        skippedFrom[step.home] = step.skipped;
      }

      const isMovers = (position: Position, step: DoubleStep): boolean => armyOf(step.pawn) === homeArmy(position.seat);
      const canBeTaken = ({ board }: Position, step: DoubleStep): boolean => {
        if (board[step.landing] !== step.pawn || board[step.skipped] !== 0) return false;
        for (let i = 0; i < step.flanks.length; i++) if (board[step.flanks[i]] === step.captor) return true;
        return false;
      };
      const store = (position: Position, pair: number): void => {
        position.set(open, pair);
        let takeable = 0;
        for (let rest = pair; rest !== 0; rest >>= Pair.Shift) {
          const step = bySkipped[(rest & Pair.Mask) - 1];
          if (isMovers(position, step)) continue;
          let found = false;
          for (const flank of step.flanks) {
            found ||=
              position.board[flank] === step.captor && survivesTrial(position, moveOf(flank, step.skipped) | tag);
          }
          if (found) takeable = withCell(takeable, step.skipped);
        }
        position.set(legal, takeable);
      };

      return {
        add(position, list) {
          for (let rest = position.words[open]; rest !== 0; rest >>= Pair.Shift) {
            const step = bySkipped[(rest & Pair.Mask) - 1];
            if (isMovers(position, step)) continue;
            for (const flank of step.flanks) {
              if (position.board[flank] === step.captor) list.push(moveOf(flank, step.skipped) | tag);
            }
          }
        },
        after(position, ply) {
          if ((ply.move & tag) === 0) return;
          position.put(bySkipped[ply.to].landing, 0);
          ply.progress = true;
        },
        settle(position, ply) {
          const before = position.words[open];
          const stepped = landingFrom[ply.from] === ply.to;
          if (before === 0 && !stepped) return;
          let pair = 0;
          for (let rest = wholeTurn ? before : 0; rest !== 0; rest >>= Pair.Shift) {
            const step = bySkipped[(rest & Pair.Mask) - 1];
            const stays = armyOf(step.pawn) === homeArmy(ply.seat) || (ply.continues && (ply.move & tag) !== 0);
            if (stays && canBeTaken(position, step)) pair = withCell(pair, step.skipped);
          }
          if (stepped && (wholeTurn || !ply.continues)) {
            const step = bySkipped[skippedFrom[ply.from]];
            if (ply.mover === step.pawn && canBeTaken(position, step)) pair = withCell(pair, step.skipped);
          }
          store(position, pair);
        },
        fields: [
          {
            slot: 3,
            read(position, text = '-') {
              const names = text === '-' ? [] : text.split(/(?=[a-z])/);
              const cells = names.map((name) => layout.cellNamed(name));
              if (cells.includes(undefined) || names.length > (wholeTurn ? 2 : 1)) {
                throw new InputError(
                  `FEN en passant field ${quote(text)} is not ${wholeTurn ? 'one or two cells' : 'a cell'}`,
                );
              }
              let pair = 0;
              for (const step of steps) {
                if (!cells.includes(step.skipped) || !canBeTaken(position, step)) continue;
                const explained = wholeTurn
                  ? position.midTurn || !isMovers(position, step)
                  : !position.midTurn && !isMovers(position, step) && position.board[step.home] === 0;
                if (explained && (pair === 0 || !position.midTurn)) pair = withCell(pair, step.skipped);
              }
              store(position, pair);
            },
            write(position) {
              let text = '';
              for (let rest = position.words[open]; rest !== 0; rest >>= Pair.Shift) {
                text += layout.cellName((rest & Pair.Mask) - 1);
              }
              return text || '-';
            },
          },
        ],
      };
    },
  };
}
