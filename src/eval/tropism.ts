import { type Cell, Cells } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import { Tropism } from '../kernel/constants.js';

/** Distances on any board, forked ones included, in orthogonal steps. Even headings are orthogonal. */
export class Distances {
  private readonly rows: Uint8Array[] = [];
  private readonly neighbours: number[][] = [];

  constructor(private readonly variant: Variant) {}

  /** Each cell's `Tropism` to a target. From `Cells.Nowhere` every cell is far away. */
  tropismTo(target: Cell): Uint8Array {
    const index = target === Cells.Nowhere ? this.variant.layout.places : target;
    this.rows[index] ??= this.measure(target);
    return this.rows[index];
  }

  between(a: Cell, b: Cell): number {
    return this.tropismTo(a)[b] & Tropism.DistanceMask;
  }

  private measure(target: Cell): Uint8Array {
    const { layout, tracer } = this.variant;
    const row = new Uint8Array(layout.places).fill(Tropism.DistanceMask);
    if (target === Cells.Nowhere) return row;
    row[target] = 0;
    const queue = [target];
    for (const cell of queue) {
      const steps = this.stepsFrom(cell);
      for (let i = 0; i < steps.length; i += 2) {
        if (row[cell] + steps[i + 1] >= row[steps[i]]) continue;
        row[steps[i]] = row[cell] + steps[i + 1];
        queue.push(steps[i]);
      }
    }
    for (let heading = 0; heading < layout.game.board.headings; heading += 2) {
      for (const line of tracer.straight(target, heading)) for (const cell of line) row[cell] |= Tropism.InLine;
    }
    return row;
  }

  /** Pairs of a neighbour and the length of the step to it. */
  private stepsFrom(cell: Cell): number[] {
    const { layout } = this.variant;
    this.neighbours[cell] ??= [...new Array(layout.game.board.headings).keys()].flatMap((heading) =>
      layout.game.board
        .step(layout.pointOf(cell), heading)
        .flatMap(({ point }) => [layout.cellAt(point), 1 + (heading % 2)]),
    );
    return this.neighbours[cell];
  }
}
