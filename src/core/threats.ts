import { armyOf, type Cell, type Piece, type Spot } from './encoding.js';
import { IntBuffer } from './int-buffer.js';
import type { Layout } from './layout.js';
import { Ends, eachTarget, type Tracer } from './trace.js';

/** What must lie between a piece and its target. */
export const enum Lane {
  /** Nothing. */
  Open,
  /** Exactly one screen. */
  Screened,
  /** Nothing, and both ends are royal. This is no attack. */
  Facing,
  /** Empty cells, then an unbroken run of the target's side up to the target. */
  Run,
}

/** The words of one threat in `Threats.nodes`. */
export const enum Threat {
  /** The next threat from the same spot to the same target, or 0. */
  Next,
  Lane,
  /** The range of `Threats.between` that lists the cells between. */
  First,
  End,
}

const NODE_SIZE = Threat.End + 1;

/**
 * The capturing paths, inverted: for a target cell and a piece on its cell, the lanes by which one strikes the other.
 * They come from the attacker's own paths, never from walking a move backwards, since on a forked board moves do not
 * all reverse.
 */
export class Threats {
  /** At `target * spots + spot`: the first threat, or 0. */
  readonly heads: Int32Array;
  nodes: Int32Array;
  between: Int32Array;
  private readonly nodeBuffer = new IntBuffer();
  private readonly cellBuffer = new IntBuffer();
  private readonly neighbourhoods: (Uint8Array | null)[];

  constructor(
    private readonly layout: Layout,
    private readonly tracer: Tracer,
  ) {
    this.heads = new Int32Array(layout.places * layout.spots);
    this.neighbourhoods = new Array<Uint8Array | null>(layout.spots).fill(null);
    this.nodeBuffer.push(0);
    this.nodes = this.nodeBuffer.data;
    this.between = this.cellBuffer.data;
    for (const piece of layout.pieces) {
      const twin = tracer.twins[piece];
      const { moves, royal } = layout.definitionOf(piece);
      if (moves.length === 0 && !royal) continue;
      for (const cell of layout.cells) {
        const row = cell * layout.spots;
        if (twin === piece) this.addPaths(piece, cell);
        else
          this.heads.copyWithin(
            row + layout.rows[piece],
            row + layout.rows[twin],
            row + layout.rows[twin] + layout.places,
          );
      }
    }
  }

  /** Records that the piece on a spot strikes each cell of a line, from index `first` on, by this kind of lane. */
  addLine(spot: Spot, cells: readonly Cell[], lane: Lane, first: number): void {
    const start = this.cellBuffer.extend(cells.length);
    let node = this.nodeBuffer.extend(NODE_SIZE * (cells.length - first));
    this.nodes = this.nodeBuffer.data;
    this.between = this.cellBuffer.data;
    this.between.set(cells, start);
    const { nodes, heads } = this;
    const { spots } = this.layout;
    for (let index = first; index < cells.length; index++, node += NODE_SIZE) {
      const head = cells[index] * spots + spot;
      nodes[node + Threat.Next] = heads[head];
      nodes[node + Threat.Lane] = lane;
      nodes[node + Threat.First] = start;
      nodes[node + Threat.End] = start + index;
      heads[head] = node;
    }
  }

  /** For each spot, 1 if a piece there has a lane to this royal piece or to a cell that it might move to. */
  neighbourhood(royal: Piece, cell: Cell): Uint8Array {
    return this.neighbourhoods[this.layout.rows[royal] + cell] ?? this.chart(royal, cell);
  }

  private chart(royal: Piece, cell: Cell): Uint8Array {
    const { spots, rows } = this.layout;
    const near = new Uint8Array(spots);
    const include = (target: Cell): void => {
      for (let spot = 0; spot < spots; spot++) if (this.heads[target * spots + spot] !== 0) near[spot] = 1;
    };
    include(cell);
    eachTarget(this.tracer.paths(royal, cell), include);
    this.neighbourhoods[rows[royal] + cell] = near;
    return near;
  }

  private addPaths(piece: Piece, from: Cell): void {
    const { layout, tracer } = this;
    const spot = layout.rows[piece] + from;
    const { leaps, lines } = tracer.paths(piece, from);
    for (let i = 0; i < leaps.length; i++) {
      const { to, gates, ends } = leaps[i];
      if (ends & Ends.Capture) this.addLine(spot, gates.concat(to), Lane.Open, gates.length);
    }
    for (let i = 0; i < lines.length; i++) {
      const { cells, ends } = lines[i];
      if (ends & Ends.Capture) this.addLine(spot, cells, Lane.Open, 0);
      if (ends & Ends.CaptureOverScreen) this.addLine(spot, cells, Lane.Screened, 1);
    }
    if (!layout.definitionOf(piece).royal || !layout.range(piece)[from]) return;
    for (const heading of layout.game.facing?.headings ?? []) {
      for (const cells of tracer.straight(from, tracer.headingFor(armyOf(piece), heading))) {
        this.addLine(spot, cells, Lane.Facing, 0);
      }
    }
  }
}
