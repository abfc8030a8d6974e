// Which features a game's policy has. A table for every pair of pieces on cells would be too large, so it keeps the usual ones.
import { armyOf, type Cell, kindOf, NOBODY, type Piece } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { MOVER_STEP, type PolicyWeights } from '../../eval/policy.js';
import { Policy } from '../../kernel/constants.js';
import { isMirrored, mirrorOf } from './symmetry.js';

/** A piece on a cell, as an army sees it. */
export interface PolicyFeature {
  /** Numbers the kinds of piece, those of the army, its enemy and nobody apart. */
  readonly role: number;
  readonly file: number;
  readonly rank: number;
  readonly canMove: boolean;
  /** Its places in `PolicyWeights.features`. */
  readonly indices: number[];
  /** In how many of the positions counted it occurs. */
  count: number;
}

/** Counts how often each feature occurs, and then numbers the commonest. */
export class FeatureCensus {
  /** For each index of `PolicyWeights.features`: that of its mirror image, or its own if the game has none. */
  readonly mirrored: Int32Array;
  private readonly byIndex: PolicyFeature[] = [];
  private readonly roles = new Map<string, number>();

  constructor(private readonly variant: Variant) {
    const { layout } = variant;
    const mirrors = isMirrored(variant, layout.armies);
    const byName = new Map<string, PolicyFeature>();
    this.mirrored = new Int32Array(2 * layout.pieceSquares);
    for (const piece of layout.pieces) {
      for (const cell of layout.cells) {
        for (const [view, army] of layout.armies.entries()) {
          const index = 2 * (layout.rows[piece] + cell) + view;
          const seen = this.describe(piece, cell, army);
          const name = `${seen.role} ${seen.file} ${seen.rank}`;
          this.byIndex[index] = byName.get(name) ?? seen;
          this.byIndex[index].indices.push(index);
          byName.set(name, this.byIndex[index]);
          this.mirrored[index] = mirrors ? index + 2 * (mirrorOf(variant, cell) - cell) : index;
        }
      }
    }
  }

  get roleCount(): number {
    return this.roles.size;
  }

  add({ board }: Position, view: number): void {
    const { cells, rows } = this.variant.layout;
    for (const cell of cells) {
      if (board[cell] === 0) continue;
      const index = 2 * (rows[board[cell]] + cell) + view;
      this.byIndex[index].count++;
      this.byIndex[this.mirrored[index]].count++;
    }
  }

  /**
   * The features that occurred or that `prior` has, in the policy's order. The list has gaps: for feature 0, and where
   * the number of movers is rounded up.
   */
  choose(prior?: PolicyWeights): { chosen: (PolicyFeature | undefined)[]; movers: number } {
    const known = [...new Set(this.byIndex)]
      .filter((feature) => feature && (feature.count > 0 || prior?.features[feature.indices[0]]))
      .sort((a, b) => b.count - a.count);
    const moving = known.filter(({ canMove }) => canMove).slice(0, Policy.MaxMovers - 1);
    const movers = MOVER_STEP * Math.ceil((moving.length + 1) / MOVER_STEP);
    const others = known.filter(({ canMove }) => !canMove).slice(0, Policy.MaxFeatures - movers);
    return { chosen: [...Array.from({ length: movers }, (_, at) => moving[at - 1]), ...others], movers };
  }

  private describe(piece: Piece, cell: Cell, army: number): PolicyFeature {
    const owner = armyOf(piece) === NOBODY ? 'nobody' : armyOf(piece) === army ? 'own' : 'enemy';
    const name = `${owner} ${kindOf(piece)}`;
    const role = this.roles.get(name) ?? this.roles.size;
    this.roles.set(name, role);
    return { role, ...this.variant.layout.view(army, cell), canMove: owner !== 'enemy', indices: [], count: 0 };
  }
}
