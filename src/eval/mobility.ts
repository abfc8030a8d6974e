import { armyOf, NOBODY, type Piece } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Reach, ReachMeter } from '../core/reach.js';
import { eachTarget } from '../core/trace.js';
import type { Variant } from '../core/variant.js';
import type { Geography } from './geography.js';
import { hasHierarchy } from './hierarchy.js';
import { endingOf, openingOf, type Tapered } from './weights.js';

/** A piece with no more targets than this, on average, is described well enough by the cell on which it stands. */
const FEW_TARGETS = 4;

/** A price is paid many times over, so it is in quarters of a point. */
export const enum Price {
  Bits = 2,
  Units = 4,
}

/** The pieces whose reach is worth the time that it takes to measure. */
export function mobilePieces(variant: Variant): Piece[] {
  const { layout, tracer, traits } = variant;
  const isMobile = (piece: Piece): boolean => {
    const range = layout.range(piece);
    const cells = layout.cells.filter((cell) => range[cell]);
    let targets = 0;
    for (const cell of cells) {
      const found = new Set<number>();
      eachTarget(tracer.paths(piece, cell), (to) => found.add(to));
      targets += found.size;
    }
    return targets > FEW_TARGETS * cells.length;
  };
  const everyContactMatters = traits.forcedCaptures || hasHierarchy(variant);
  return layout.pieces.filter((piece) => armyOf(piece) !== NOBODY && (everyContactMatters || isMobile(piece)));
}

/** What pieces gain by where they can go, what they attack and defend, and how near the enemy's leader they strike. */
export class Mobility {
  private readonly meter: ReachMeter;
  /** By the start of a row of bearings: 1 once the meter has it. */
  private readonly copied: Uint8Array;

  constructor(
    private readonly position: Position,
    private readonly geography: Geography,
    prices: ReadonlyMap<Piece, Int32Array>,
  ) {
    this.meter = new ReachMeter(position, [...prices.keys()]);
    this.copied = new Uint8Array(geography.bearings.length);
    for (const [piece, table] of prices) this.meter.prices.set(table, piece * Reach.Size);
  }

  /** For some armies that are after the target whose bearings start at `row`. */
  sum(armies: number, row: number): Tapered {
    if (this.copied[row] === 0) this.copy(row);
    const sum = this.meter.sum(armies, this.touches(armies), row);
    return (((endingOf(sum) >> Price.Bits) << 16) + (openingOf(sum) >> Price.Bits)) | 0;
  }

  /** Calls `visit` with `piece * Reach.Size` plus the index of each price in that sum. */
  each(armies: number, row: number, visit: (index: number) => void): void {
    if (this.copied[row] === 0) this.copy(row);
    this.meter.each(armies, this.touches(armies), row, visit);
  }

  /** With more seats, training sees only the turns of the seat that it scores for, and cannot tell the two apart. */
  private touches(armies: number): Reach {
    const { position } = this;
    return position.variant.seats > 2 || position.commands(position.seat) === armies ? Reach.Moving : Reach.Waiting;
  }

  private copy(row: number): void {
    this.meter.bearings.set(this.geography.bearings.subarray(row, row + this.position.variant.layout.places), row);
    this.copied[row] = 1;
  }
}
