import { armyOf, type Cell, Cells, moveOf, type Piece, Pieces } from './encoding.js';
import { IntBuffer } from './int-buffer.js';
import type { Layout } from './layout.js';
import { Ends, type LeapPath, type LinePath, type Paths, type Tracer } from './trace.js';

/**
 * Each piece on each cell has a *program*: instructions that `walk` runs to list its moves. An instruction is a header,
 * `op | detail << 4 | length << 12`, and `length` more words. A *mask* has a bit for each kind that the move may land on,
 * and bit 0 if it may land on an empty cell.
 */
export const enum Op {
  End,
  /** A mask, then moves. */
  Steps,
  /** A mask, then moves, each with its one gate above bit 18. */
  Lame,
  /** A mask, then moves up to the wall. The line ends at the first piece. */
  Slide,
  /** As `Slide`, but the line may go on past the first piece; `detail` is its `Ends`. */
  Hop,
  /** A mask, then moves, each followed by `detail` gates. */
  Gated,
  /** Drops the moves that the piece has just listed twice. */
  Unique,
  /** Lists this piece's quiet moves even when only noisy ones are wanted, since they may promote. */
  MayPromote,
  /** Replaces the piece's moves that promote. */
  Promote,
  Mask = 15,
  DetailShift = 4,
  DetailMask = 255,
  LengthShift = 12,
  GateShift = 18,
}

export interface PromotionTable {
  readonly zone: Uint8Array;
  readonly kinds: readonly number[];
  readonly optional: boolean;
}

export interface Programs {
  /** For each spot, where its program starts. */
  readonly starts: Int32Array;
  readonly code: Int32Array;
  /** For each piece, the mask of the kinds that it may capture. */
  readonly victims: Int32Array;
  readonly promotions: readonly (PromotionTable | undefined)[];
  /** No position has more moves by these programs. */
  readonly mostMoves: number;
}

function victimsOf(layout: Layout, piece: Piece): number {
  const { takes } = layout.definitionOf(piece);
  const owned = Object.entries(layout.game.pieces).filter(([, { armies, immune }]) => armies?.length !== 0 && !immune);
  return layout.kindMask(owned.map(([name]) => name).filter((name) => takes?.allows(name, armyOf(piece) - 1) ?? true));
}

function promotionOf(layout: Layout, piece: Piece): PromotionTable | undefined {
  const { promotion } = layout.definitionOf(piece);
  return (
    promotion && {
      zone: layout.zone(armyOf(piece), promotion.zone),
      kinds: (promotion.byArmy?.[armyOf(piece) - 1] ?? promotion.to).map((name) => layout.kind(name)),
      optional: promotion.optional ?? false,
    }
  );
}

class Assembler {
  readonly code = new IntBuffer();
  private readonly reached = new Uint8Array(Cells.Count);
  // Of the program being written: where it promotes, how many of its moves there are and promote, and whether any repeat.
  private zone: Uint8Array | undefined;
  private targets = 0;
  private promoting = 0;
  private overlap = 0;

  /** Writes one program, and returns the most moves that it can list. */
  program(paths: Paths, from: Cell, victims: number, promotion: PromotionTable | undefined): number {
    const { leaps, lines, hops } = paths;
    this.reached.fill(0);
    this.zone = promotion?.zone;
    this.targets = 0;
    this.promoting = 0;
    this.overlap = 0;
    for (let i = 0; i < leaps.length; i++) this.count(leaps[i].to, leaps[i].ends);
    for (let i = 0; i < lines.length; i++) this.countAll(lines[i].cells, lines[i].ends);
    for (let i = 0; i < hops.length; i++) this.countAll(hops[i].landings, hops[i].ends);
    const promotes = this.promoting > 0;
    if (promotes && !promotion?.optional) this.header(Op.MayPromote, 0, 0);
    this.leaps(leaps, from, victims);
    for (let i = 0; i < lines.length; i++) this.line(lines[i], from, victims);
    if (this.overlap !== 0) this.header(Op.Unique, 0, 0);
    if (promotes) this.header(Op.Promote, 0, 0);
    this.header(Op.End, 0, 0);
    return this.targets + this.promoting * (promotion?.kinds.length ?? 0);
  }

  private count(to: Cell, ends: number): void {
    const ways = (ends & Ends.Quiet ? 1 : 0) | (ends & Ends.Capturing ? 2 : 0);
    this.overlap |= this.reached[to] & ways;
    this.reached[to] |= ways;
    this.targets++;
    if (this.zone !== undefined) this.promoting += this.zone[to];
  }

  private countAll(cells: readonly Cell[], ends: number): void {
    for (let i = 0; i < cells.length; i++) this.count(cells[i], ends);
  }

  private line({ cells, ends }: LinePath, from: Cell, victims: number): void {
    this.header(ends & Ends.Beyond ? Op.Hop : Op.Slide, ends, cells.length + 2);
    this.code.push((ends & Ends.Capturing ? victims : 0) | (ends & Ends.Move));
    const first = this.code.extend(cells.length);
    const { data } = this.code;
    for (let i = 0; i < cells.length; i++) data[first + i] = from | (cells[i] << Cells.Bits);
    this.code.push(moveOf(from, Cells.Wall));
  }

  private leaps(leaps: readonly LeapPath[], from: Cell, victims: number): void {
    let rest = leaps;
    while (rest.length > 0) {
      const { ends } = rest[0];
      const gates = rest[0].gates.length;
      const alike = (leap: LeapPath): boolean => leap.ends === ends && leap.gates.length === gates;
      const group = rest.every(alike) ? rest : rest.filter(alike);
      rest = group === rest ? [] : rest.filter((leap) => !alike(leap));
      const op = [Op.Steps, Op.Lame][gates] ?? Op.Gated;
      this.header(op, gates, 1 + group.length * (op === Op.Gated ? gates + 1 : 1));
      this.code.push((ends & Ends.Capture ? victims : 0) | (ends & Ends.Move));
      for (const leap of group) {
        this.code.push(moveOf(from, leap.to) | (op === Op.Lame ? leap.gates[0] << Op.GateShift : 0));
        if (op === Op.Gated) for (const gate of leap.gates) this.code.push(gate);
      }
    }
  }

  private header(op: Op, detail: number, length: number): void {
    this.code.push(op | (detail << Op.DetailShift) | (length << Op.LengthShift));
  }
}

export function compilePrograms(layout: Layout, tracer: Tracer): Programs {
  const assembler = new Assembler();
  const starts = new Int32Array(layout.spots);
  const victims = new Int32Array(Pieces.Count);
  const promotions = new Array<PromotionTable | undefined>(Pieces.Count).fill(undefined);
  const mostFrom = new Int32Array(layout.places);
  assembler.code.push(Op.End);
  for (const piece of layout.pieces) {
    victims[piece] = victimsOf(layout, piece);
    promotions[piece] = promotionOf(layout, piece);
    if (layout.definitionOf(piece).moves.length === 0) continue;
    const twin = tracer.twins[piece];
    if (twin !== piece && victims[twin] === victims[piece] && !promotions[piece]) {
      starts.copyWithin(layout.rows[piece], layout.rows[twin], layout.rows[twin] + layout.places);
      continue;
    }
    for (const from of layout.cells) {
      starts[layout.rows[piece] + from] = assembler.code.length;
      const moves = assembler.program(tracer.paths(piece, from), from, victims[piece], promotions[piece]);
      mostFrom[from] = Math.max(mostFrom[from], moves);
    }
  }
  const mostMoves = mostFrom.reduce((sum, moves) => sum + moves, 0);
  return { starts, code: assembler.code.finish(), victims, promotions, mostMoves };
}
