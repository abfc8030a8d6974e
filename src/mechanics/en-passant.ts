import { Hashed } from '../core/compiler.js';
import { armyOf, type Cell, homeArmy, moveOf } from '../core/encoding.js';
import { isLegalByMake } from '../core/generate.js';
import type { Layout } from '../core/layout.js';
import type { MoveTrigger, Ply } from '../core/mechanic.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { defineMechanic, oneOf, optional, ZONE } from './define.js';
import { type DoubleStep, doubleSteps, type EnPassantCapture } from './double-steps.js';

/** Two double steps fit in a slot, each as its index plus one, the lower first. */
const enum Pair {
  Shift = 15,
  Mask = 32767,
}

function withStep(pair: number, index: number): number {
  if (pair === 0) return index + 1;
  if ((pair & Pair.Mask) === index + 1 || pair >> Pair.Shift === index + 1) return pair;
  return Math.min(pair, index + 1) | (Math.max(pair, index + 1) << Pair.Shift);
}

const isOwnStep = (position: Position, step: DoubleStep): boolean => armyOf(step.pawn) === homeArmy(position.seat);
const isReady = ({ board }: Position, { captor, from, to }: EnPassantCapture): boolean =>
  board[from] === captor && board[to] === 0;

function canBeTaken(position: Position, { pawn, landing, captures }: DoubleStep): boolean {
  if (position.board[landing] !== pawn) return false;
  for (let i = 0; i < captures.length; i++) if (isReady(position, captures[i])) return true;
  return false;
}

/** The cells that a FEN gives for a step: those skipped, and its last one too if another step skips the same. */
function cellsNaming(step: DoubleStep, steps: readonly DoubleStep[]): readonly Cell[] {
  const isAlike = (other: DoubleStep): boolean =>
    armyOf(other.pawn) === armyOf(step.pawn) &&
    other.landing !== step.landing &&
    other.skipped.join() === step.skipped.join();
  return steps.some(isAlike) ? [...step.skipped, step.landing] : step.skipped;
}

/** The most cells that a FEN may give for one step. One cell identifies a plain double step, which goes straight over it. */
function maxNamedCells(layout: Layout, steps: readonly DoubleStep[]): number {
  const namedCells = ({ home, landing, skipped }: DoubleStep): number =>
    skipped.length === 1 && layout.pointOf(home).file === layout.pointOf(landing).file ? 1 : skipped.length + 1;
  return steps.reduce((max, step) => Math.max(max, namedCells(step)), 1);
}

/** Fairy-Stockfish may name the cell on which the piece landed as well, so occupied cells do not count. */
function readCells({ variant: { layout }, board }: Position, text: string, max: number): Cell[] {
  const names = text === '-' ? [] : text.split(/(?=[a-z])/);
  const cells = names.flatMap((name) => layout.cellNamed(name) ?? []);
  if (cells.length < names.length || cells.filter((cell) => board[cell] === 0).length > max) {
    throw new InputError(
      msg`FEN en passant field ${quote(text)} is not ${max > 1 ? msg`up to ${max} cells` : msg`a cell`}`,
    );
  }
  return cells;
}

/** A piece that has just made an `initial` move may be taken on a cell that it skipped, by an `enPassant` move. */
export const enPassant = defineMechanic({
  id: 'en-passant',
  parameters: {
    /** Whether only the last ply's double step may be taken, or those of the whole last turn. */
    lasts: optional(oneOf('ply', 'turn')),
    /** Where the capture may end; anywhere by default. */
    zone: optional(ZONE),
  },
  rule: ({ lasts = 'ply', zone }) => ({
    seats: 2,
    summary: msg`A piece that has just made a double step may be taken en passant, as if it had stopped on the cell that
      it passed${lasts === 'turn' ? msg`: on the first ply of the next turn; on the second only if the first did the same` : ''}.`,
    xboard: { boards: '8x8', pawnMoves: (betza) => betza.replace('fcF', 'fceF').replace('fmnD', 'ifmnD') },
    bind(compiler) {
      const wholeTurn = lasts === 'turn';
      const { layout } = compiler;
      // The FEN names a cell whenever a captor stands ready, but for repetition it counts only if the capture is legal.
      const open = compiler.slot(Hashed.InSearch);
      const legal = compiler.slot();
      const tag = compiler.tag({ captures: true });
      const steps = doubleSteps(compiler, zone);
      if (steps.length >= Pair.Mask) throw new InputError(msg`en passant applies to too many moves`);
      /** By piece-square index: the indexes of the steps that start there. */
      const startingAt: number[][] = Array.from({ length: layout.pieceSquares }, () => []);
      for (const [index, { pawn, home }] of steps.entries()) startingAt[layout.rows[pawn] + home].push(index);

      const landings = new Set(steps.map(({ pawn, landing }) => layout.rows[pawn] + landing));
      const doubleStep: MoveTrigger = {
        from: (piece, cell) => startingAt[layout.rows[piece] + cell].length > 0,
        to: (piece, cell) => landings.has(layout.rows[piece] + cell),
      };

      const store = (position: Position, pair: number): void => {
        position.set(open, pair);
        let takeable = 0;
        for (let rest = pair; rest !== 0; rest >>= Pair.Shift) {
          const step = steps[(rest & Pair.Mask) - 1];
          let found = false;
          for (let i = isOwnStep(position, step) ? -1 : step.captures.length - 1; i >= 0; i--) {
            const capture = step.captures[i];
            found ||= isReady(position, capture) && isLegalByMake(position, moveOf(capture.from, capture.to) | tag);
          }
          if (found) takeable = withStep(takeable, (rest & Pair.Mask) - 1);
        }
        position.set(legal, takeable);
      };

      /** The steps that were open before a ply, and still are. */
      const stillOpen = (position: Position, ply: Ply): number => {
        let pair = 0;
        for (let rest = wholeTurn ? position.slots[open] : 0; rest !== 0; rest >>= Pair.Shift) {
          const step = steps[(rest & Pair.Mask) - 1];
          const stays = armyOf(step.pawn) === homeArmy(ply.seat) || (ply.continues && (ply.move & tag) !== 0);
          if (stays && canBeTaken(position, step)) pair = withStep(pair, (rest & Pair.Mask) - 1);
        }
        return pair;
      };

      const withNewStep = (position: Position, ply: Ply, pair: number): number => {
        if (ply.mover === 0 || ply.victim !== 0) return pair;
        const starting = startingAt[layout.rows[ply.mover] + ply.from];
        for (let i = 0; i < starting.length; i++) {
          const step = steps[starting[i]];
          if (step.landing === ply.to && canBeTaken(position, step)) return withStep(pair, starting[i]);
        }
        return pair;
      };

      return {
        triggers: { generation: { slots: [open] }, ply: { slots: [open, legal], moves: [doubleStep] } },
        add(position, list) {
          for (let rest = position.slots[open]; rest !== 0; rest >>= Pair.Shift) {
            const step = steps[(rest & Pair.Mask) - 1];
            for (let i = isOwnStep(position, step) ? -1 : step.captures.length - 1; i >= 0; i--) {
              const capture = step.captures[i];
              if (isReady(position, capture)) list.push(moveOf(capture.from, capture.to) | tag);
            }
          }
        },
        after(position, ply) {
          for (let rest = ply.move & tag ? position.slots[open] : 0; rest !== 0; rest >>= Pair.Shift) {
            const step = steps[(rest & Pair.Mask) - 1];
            if (isOwnStep(position, step) || !step.skipped.includes(ply.to)) continue;
            position.capture(step.landing);
            ply.resetsClock = true;
          }
        },
        settle(position, ply) {
          const isSkipped = position.seat === ply.seat && !ply.continues;
          let pair = isSkipped ? 0 : stillOpen(position, ply);
          if (!isSkipped && (wholeTurn || !ply.continues)) pair = withNewStep(position, ply, pair);
          if ((position.slots[open] | position.slots[legal] | pair) !== 0) store(position, pair);
        },
        fenField: {
          place: 3,
          read(position, text = '-') {
            const cells = readCells(position, text, (wholeTurn ? 2 : 1) * maxNamedCells(layout, steps));
            const isPossible = (step: DoubleStep): boolean =>
              wholeTurn
                ? position.midTurn || !isOwnStep(position, step)
                : !position.midTurn && !isOwnStep(position, step) && position.board[step.home] === 0;
            const namedCells = (step: DoubleStep): number =>
              [...step.skipped, step.landing].filter((cell) => cells.includes(cell)).length - step.skipped.length / 2;
            const bestMatches = steps
              .filter((step) => step.skipped.some((cell) => cells.includes(cell)))
              .filter((step) => canBeTaken(position, step) && isPossible(step))
              .sort((a, b) => namedCells(b) - namedCells(a))
              .slice(0, wholeTurn && !position.midTurn ? 2 : 1);
            store(
              position,
              bestMatches.reduce((pair, step) => withStep(pair, steps.indexOf(step)), 0),
            );
          },
          write(position) {
            let text = '';
            for (let rest = position.slots[open]; rest !== 0; rest >>= Pair.Shift) {
              for (const cell of cellsNaming(steps[(rest & Pair.Mask) - 1], steps)) text += layout.cellName(cell);
            }
            return text || '-';
          },
        },
        describePiece: (piece) =>
          layout.definitionOf(piece).moves.some((each) => 'enPassant' in each && each.enPassant)
            ? msg`It may capture en passant.`
            : undefined,
        keepsAlive: () => steps.some(({ pawn }) => layout.definitionOf(pawn).royal),
      };
    },
  }),
});
