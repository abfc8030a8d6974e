import { PathKind } from '../kernel/constants.js';
import { Game, Table } from '../kernel/memory-map.js';
import { AttackPath } from '../kernel/structs.js';
import type { Arena } from './arena.js';
import { armyOf, type Cell, Cells, type Piece } from './encoding.js';
import type { Layout } from './layout.js';
import { Ends, type Tracer } from './trace.js';

export { PathKind };

/** Some pieces on one cell attack each cell of a line, from index `first` on. The cells before it lie between. */
export interface AttackLine {
  readonly pieces: readonly Piece[];
  readonly from: Cell;
  readonly cells: readonly Cell[];
  readonly first: number;
  readonly kind: PathKind;
}

const paddedBytes = (cells: number): number => 8 * Math.max(1, Math.ceil(cells / 4));

/**
 * The capturing paths, inverted: for each target cell, the lines by which pieces attack it. They come from the attacker's
 * own paths, never from walking a move backwards, since on a forked board moves do not all reverse.
 */
export class AttackPaths {
  /** By target. A line that passes a cell twice is listed once. */
  readonly lines: AttackLine[][];
  /** The paths take no more room than this in a kernel. */
  bytes = 0;

  constructor(
    private readonly layout: Layout,
    tracer: Tracer,
  ) {
    this.lines = Array.from({ length: layout.places }, () => []);
    for (const piece of layout.pieces) {
      const { moves, royal } = layout.definitionOf(piece);
      if (tracer.twins[piece] !== piece || (moves.length === 0 && !royal)) continue;
      const pieces = layout.pieces.filter((each) => tracer.twins[each] === piece);
      for (const from of layout.cells) this.addPaths(tracer, pieces, from);
    }
  }

  /** A line that a mechanic adds is for one piece. */
  add(line: AttackLine): void {
    const { cells, first } = line;
    for (let index = first; index < cells.length; index++) {
      const lines = this.lines[cells[index]];
      if (lines[lines.length - 1] !== line) lines.push(line);
    }
    this.bytes += (cells.length - first) * (AttackPath.Between + paddedBytes(cells.length));
  }

  /** Writes a cell's attack row into a kernel's memory, and returns its address. */
  writeRow(arena: Arena, target: Cell): number {
    const { rows, pieceSquares } = this.layout;
    const bitsetBytes = arena.get(Game.BitsetBytes);
    const row = arena.allocate(arena.get(Game.RowHeads) + 4 * pieceSquares, 16);
    const heads = row + arena.get(Game.RowHeads);
    for (const { pieces, from, cells, first, kind } of this.lines[target]) {
      for (let index = cells.indexOf(target, first); index >= 0; index = cells.indexOf(target, index + 1)) {
        const bytes = paddedBytes(index);
        const path = arena.allocate(AttackPath.Between + bytes);
        // Pieces that share a line have had the same paths so far.
        arena.set(path + AttackPath.Next, arena.get(heads + 4 * (rows[pieces[0]] + from)));
        arena.set(path + AttackPath.Kind, kind | (bytes << 16));
        for (let i = 0; 2 * i < bytes; i++)
          arena.halves[(path + AttackPath.Between) / 2 + i] = i < index ? cells[i] : Cells.Nowhere;
        for (let i = 0; i < index; i++) arena.setBit(row + (cells[i] + 1) * bitsetBytes, from);
        for (const piece of pieces) arena.set(heads + 4 * (rows[piece] + from), path);
        arena.setBit(row, from);
      }
    }
    arena.set(Table.AttackRows + 4 * target, row);
    return row;
  }

  private addPaths(tracer: Tracer, pieces: readonly Piece[], from: Cell): void {
    const { layout } = this;
    const [piece] = pieces;
    const { leaps, lines } = tracer.paths(piece, from);
    for (let i = 0; i < leaps.length; i++) {
      const { to, gates, ends } = leaps[i];
      if (ends & Ends.Capture)
        this.add({ pieces, from, cells: gates.concat(to), first: gates.length, kind: PathKind.Open });
    }
    for (let i = 0; i < lines.length; i++) {
      const { cells, ends } = lines[i];
      if (ends & Ends.Capture) this.add({ pieces, from, cells, first: 0, kind: PathKind.Open });
      if (ends & Ends.CaptureOverScreen) this.add({ pieces, from, cells, first: 1, kind: PathKind.Screened });
    }
    if (!layout.definitionOf(piece).royal || !layout.range(piece)[from]) return;
    for (const heading of layout.game.facing?.headings ?? []) {
      for (const cells of tracer.straight(from, tracer.headingFor(armyOf(piece), heading))) {
        this.add({ pieces, from, cells, first: 0, kind: PathKind.Facing });
      }
    }
  }
}
