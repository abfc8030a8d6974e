// The tables of en passant: which moves leave a piece open to it, and who could then take.

import type { Compiler } from '../core/compiler.js';
import { armyOf, type Cell, type Piece } from '../core/encoding.js';
import { Ends, eachTarget } from '../core/trace.js';
import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import type { Zone } from '../definition/zones.js';

/** One way to capture en passant. */
export interface EnPassantCapture {
  readonly captor: Piece;
  readonly from: Cell;
  readonly to: Cell;
}

export interface DoubleStep {
  readonly pawn: Piece;
  readonly home: Cell;
  readonly landing: Cell;
  /** The cells passed on which it may be taken: two, after a triple step. */
  readonly skipped: readonly Cell[];
  readonly captures: readonly EnPassantCapture[];
}

/** Every en passant capture, by the cell on which it ends. */
function capturesByTarget({ layout, tracer }: Compiler): EnPassantCapture[][] {
  const captures: EnPassantCapture[][] = Array.from({ length: layout.places }, () => []);
  for (const captor of layout.pieces) {
    for (const from of layout.cells) {
      const { leaps, lines, hops } = tracer.pathsBy(captor, from, ({ enPassant }) => enPassant === true);
      if (lines.length + hops.length > 0 || leaps.some(({ gates }) => gates.length > 0)) {
        throw new InputError(
          msg`the ${layout.nameOf(captor)} can capture en passant only by a leap that nothing blocks`,
        );
      }
      if (leaps.length === 0) continue;
      // A move that the piece has anyway, onto the empty cell, is no capture.
      const quiet = new Set<Cell>();
      eachTarget(tracer.paths(captor, from), (to, ends) => ends & Ends.Quiet && quiet.add(to));
      for (const { to } of leaps) if (!quiet.has(to)) captures[to].push({ captor, from, to });
    }
  }
  return captures;
}

/** Every `initial` move that passes a cell of `zone`, as the captor sees it. They are in the order of those cells. */
export function doubleSteps(compiler: Compiler, zone: Zone | undefined): DoubleStep[] {
  const { layout, tracer } = compiler;
  const capturesAt = capturesByTarget(compiler);
  const steps: DoubleStep[] = [];
  for (const pawn of layout.pieces) {
    for (const home of layout.cells) {
      const landings = new Set<Cell>();
      eachTarget(
        tracer.pathsBy(pawn, home, ({ initial }) => initial === true),
        (to) => landings.add(to),
      );
      if (landings.size === 0) continue;
      eachTarget(
        tracer.pathsBy(pawn, home, ({ initial }) => !initial),
        (to, ends) => ends & Ends.Quiet && landings.delete(to),
      );
      for (const landing of landings) {
        const captures = tracer
          .lineBetween(home, landing)
          .flatMap((cell) => capturesAt[cell])
          .filter(({ captor, to }) => armyOf(captor) !== armyOf(pawn) && layout.zone(armyOf(captor), zone)[to]);
        const skipped = [...new Set(captures.map(({ to }) => to))].sort((a, b) => a - b);
        if (skipped.length > 0) steps.push({ pawn, home, landing, skipped, captures });
      }
    }
  }
  return steps.sort((a, b) => a.skipped[0] - b.skipped[0]);
}
