import { Group, Leap, Ray } from '../kernel/structs.js';
import { armyOf, type Cell, type Piece, Pieces } from './encoding.js';
import type { Layout } from './layout.js';
import { Ends, type LinePath, type Paths, type Tracer } from './trace.js';

export interface PromotionTable {
  readonly zone: Uint8Array;
  readonly kinds: readonly number[];
  readonly optional: boolean;
}

/** Room for the groups that every program may have. */
const PROGRAM_OVERHEAD = 112;

/** A line that is too long has no occupancy word. */
export const isRay = ({ cells }: LinePath): boolean => cells.length <= Ray.MaxLength;

/**
 * The fewer groups a program has, the faster it runs. So a line of one cell joins the piece's longer lines if they act
 * alike that near, and otherwise becomes a leap.
 */
export function regrouped(paths: Paths): Paths {
  if (!paths.lines.some(isShort)) return paths;
  const { leaps, lines, hops } = {
    ...paths,
    leaps: [...paths.leaps],
    lines: paths.lines.filter((line) => !isShort(line)),
  };
  for (const { cells, ends } of paths.lines.filter(isShort)) {
    const index = lines.findLastIndex((line) => (line.ends & ~Ends.Beyond) === ends);
    if (index >= 0) lines.splice(index + 1, 0, { cells, ends: lines[index].ends });
    else leaps.push({ to: cells[0], gates: [], ends });
  }
  return { leaps, lines, hops };
}

const isShort = ({ cells }: LinePath): boolean => cells.length === 1;

function victimsOf(layout: Layout, piece: Piece): number {
  const { takes } = layout.definitionOf(piece);
  const { pieces, rules } = layout.game;
  const isLeftToRule = (name: string): boolean =>
    pieces[name].royal === true && rules.some((rule) => rule.decidesChecks?.(layout.nameOf(piece), name));
  const owned = Object.entries(pieces).filter(
    ([name, { armies, immune }]) => armies?.length !== 0 && !immune && !isLeftToRule(name),
  );
  return layout.kindMask(owned.map(([name]) => name).filter((name) => takes?.allows(name, armyOf(piece) - 1) ?? true));
}

function promotionOf(layout: Layout, piece: Piece): PromotionTable | undefined {
  const { promotion } = layout.definitionOf(piece);
  return (
    promotion && {
      zone: layout.zone(armyOf(piece), promotion.zone),
      kinds: (promotion.byArmy?.[armyOf(piece) - 1] ?? promotion.to).map((name) => layout.promotedKind(name)),
      optional: promotion.optional ?? false,
    }
  );
}

/** What must be known about all the pieces' moves before a kernel starts. `ProgramWriter` compiles each one on demand. */
export class Programs {
  /** For each piece, the mask of the kinds that it may capture. */
  readonly victims = new Int32Array(Pieces.Count);
  readonly promotions = new Array<PromotionTable | undefined>(Pieces.Count).fill(undefined);
  /** For each piece, the first that has the same programs; perhaps itself. */
  readonly originals = new Uint8Array(Pieces.Count);
  /** The cells of every ray. */
  readonly rays = new Set<readonly Cell[]>();
  /** No position has more moves by these programs. */
  readonly maxMoves: number;
  /** The programs take no more room than this. */
  bytes = 0;

  constructor(layout: Layout, tracer: Tracer) {
    const { victims, promotions } = this;
    const maxFrom = new Int32Array(layout.places);
    for (const piece of layout.pieces) {
      victims[piece] = victimsOf(layout, piece);
      promotions[piece] = promotionOf(layout, piece);
      const twin = tracer.twins[piece];
      this.originals[piece] = victims[twin] === victims[piece] && !promotions[piece] ? twin : piece;
      if (this.originals[piece] !== piece) continue;
      this.bytes += layout.places * PROGRAM_OVERHEAD;
      if (layout.definitionOf(piece).moves.length === 0) continue;
      for (const from of layout.cells) {
        maxFrom[from] = Math.max(maxFrom[from], this.measure(regrouped(tracer.paths(piece, from)), promotions[piece]));
      }
    }
    this.maxMoves = maxFrom.reduce((sum, moves) => sum + moves, 0);
  }

  /** Notes one program's rays and size, and returns the most moves that it can list. */
  private measure({ leaps, lines, hops }: Paths, promotion: PromotionTable | undefined): number {
    const count = (cells: readonly Cell[]): number =>
      promotion
        ? cells.reduce((sum, cell) => sum + 1 + promotion.zone[cell] * promotion.kinds.length, 0)
        : cells.length;
    let moves = promotion ? count(leaps.map(({ to }) => to)) : leaps.length;
    for (let i = 0; i < leaps.length; i++) this.bytes += Group.Size + Leap.Size + 4 * leaps[i].gates.length;
    for (let i = 0; i < lines.length; i++) {
      const { cells } = lines[i];
      if (isRay(lines[i])) this.rays.add(cells);
      this.bytes += 2 * Group.Size + 2 * Ray.Size + 4 * cells.length;
      moves += count(cells);
    }
    for (let i = 0; i < hops.length; i++) moves += count(hops[i].landings);
    return moves;
  }
}
