import type { Cell } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';

/** How a cell lies to a target: its distance, plus `InLine` if they share a rank or a file. */
export const enum Bearing {
  DistanceMask = 31,
  InLine = 32,
  Count = 64,
  Bits = 6,
}

/** Distances on any board, forked ones included, in orthogonal steps. Even headings are orthogonal. */
export class Geography {
  /** From `rowOf(target)` on: each cell's `Bearing`. */
  readonly bearings: Uint8Array;
  /** The row that stands for no target. In it every cell is far away. */
  readonly nowhere: number;
  private readonly charted: Uint8Array;
  private readonly neighbours: number[][] = [];

  constructor(private readonly variant: Variant) {
    const { places } = variant.layout;
    this.nowhere = places * places;
    this.bearings = new Uint8Array(this.nowhere + places).fill(Bearing.DistanceMask, this.nowhere);
    this.charted = new Uint8Array(places);
  }

  rowOf(target: Cell): number {
    if (this.charted[target] === 0) this.chart(target);
    return target * this.charted.length;
  }

  distance(a: Cell, b: Cell): number {
    return this.bearings[this.rowOf(a) + b] & Bearing.DistanceMask;
  }

  private chart(target: Cell): void {
    const { layout, tracer } = this.variant;
    const row = this.bearings.subarray(target * layout.places, (target + 1) * layout.places);
    row.fill(Bearing.DistanceMask);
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
      for (const line of tracer.straight(target, heading)) for (const cell of line) row[cell] |= Bearing.InLine;
    }
    this.charted[target] = 1;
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
