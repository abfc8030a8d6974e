import { Table } from '../kernel/memory-map.js';
import type { Arena } from './arena.js';
import { type Cell, Cells, moveOf } from './encoding.js';

/** A row of cells whose occupancy the kernel keeps in one word. */
interface BoardLine {
  readonly cells: readonly Cell[];
  readonly word: number;
  readonly table: number;
}

/** A place on a line. */
interface Crossing {
  readonly line: BoardLine;
  readonly index: number;
}

/** A hop may look two cells past the end. */
const WALLS = [Cells.Wall, Cells.Wall, Cells.Wall];

/** Puts every ray of a game on a line, in a kernel's memory. */
export class Lines {
  private readonly crossings: Crossing[][];

  constructor(
    private readonly arena: Arena,
    rays: ReadonlySet<readonly Cell[]>,
    places: number,
  ) {
    this.crossings = Array.from({ length: places }, () => []);
    // The longest come first, so that the shorter ones find a line ready.
    for (const cells of [...rays].sort((a, b) => b.length - a.length)) {
      if (this.find(cells)) continue;
      const line = { cells, word: arena.allocate(4), table: this.addTable(cells) };
      for (let index = 0; index < cells.length; index++) this.crossings[cells[index]].push({ line, index });
    }
    for (let cell = 0; cell < places; cell++) {
      arena.set(Table.Crossings + 4 * cell, arena.allocate(0));
      const pairs = this.crossings[cell].map(({ line, index }) => [line.word, 1 << index]);
      // The kernel takes four at a time.
      while (pairs.length % 4 !== 0) pairs.push([pairs[0][0], 0]);
      arena.addWords(pairs.flat());
    }
    arena.set(Table.Crossings + 4 * places, arena.allocate(0));
  }

  /** No more room than this is taken by the lines of these rays. */
  static bytesFor(rays: ReadonlySet<readonly Cell[]>, places: number): number {
    let bytes = 24 * places;
    for (const cells of rays) bytes += 16 + 12 * cells.length;
    return bytes;
  }

  /** The words of a `Ray`. */
  rayOf(cells: readonly Cell[]): number[] {
    const { line, index } = this.find(cells) as Crossing;
    const isTail = index + cells.length === line.cells.length;
    return [line.word, index, -1 << cells.length, isTail ? line.table + 4 * index : this.addTable(cells)];
  }

  private find(cells: readonly Cell[]): Crossing | undefined {
    for (const crossing of this.crossings[cells[0]]) {
      let i = 1;
      while (i < cells.length && crossing.line.cells[crossing.index + i] === cells[i]) i++;
      if (i === cells.length) return crossing;
    }
    return undefined;
  }

  private addTable(cells: readonly Cell[]): number {
    return this.arena.addWords(cells.concat(WALLS).map((cell) => moveOf(0, cell)));
  }
}
