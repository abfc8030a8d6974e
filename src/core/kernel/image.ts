import { type Cell, Cells, Moves, moveOf, toOf } from '../encoding.js';
import { IntBuffer } from '../int-buffer.js';
import { Op } from '../programs.js';
import { Ends } from '../trace.js';
import type { Variant } from '../variant.js';
import { At, Group, KernelOp, Promotion, Ray } from './memory-map.js';

/** A row of cells whose occupancy the kernel keeps in one word. */
interface Line {
  readonly cells: readonly Cell[];
  readonly word: number;
  readonly table: number;
}

interface Crossing {
  readonly line: Line;
  readonly index: number;
}

const WALLS = 3;

/** A game's programs, rewritten for the kernel: the bytes from `At.Free` on, and the words to set before them. */
export class Image {
  readonly words = new IntBuffer();
  /** Pairs of an address and its word. */
  readonly patches: [number, number][] = [];
  readonly masks: number[] = [];
  /** False if a line is too long for its word, or there are too many masks for a group to name. */
  fits = true;
  private readonly crossings: Crossing[][] = Array.from({ length: Cells.Count }, () => []);
  private readonly code: Int32Array;
  private readonly hasThickPieces: boolean;
  /** By the index of a ray's header in the code: its cells' address, and where it starts in which line. */
  private readonly rays = new Map<number, Crossing & { table: number }>();

  constructor(private readonly variant: Variant) {
    this.code = variant.programs.code;
    this.hasThickPieces = variant.thickness.some((thickness) => thickness > 1);
    this.layLines();
    const starts = variant.programs.starts.map((start) => this.translate(start));
    this.patches.push([At.Starts, this.append(starts)], [At.Masks, this.append(this.masks)]);
    this.patches.push([At.MaskCount, this.masks.length]);
    this.fits &&= this.masks.length <= 256;
    for (const [cell, crossings] of this.crossings.entries()) {
      const pairs = crossings.flatMap(({ line, index }) => [line.word, 1 << index]);
      this.patches.push([At.Crossings + 4 * cell, this.append(pairs)]);
    }
    this.patches.push([At.Crossings + 4 * Cells.Count, this.end()]);
    this.layPromotions();
  }

  /** The address of the next word. */
  end(): number {
    return At.Free + 4 * this.words.length;
  }

  private append(words: ArrayLike<number>): number {
    const address = this.end();
    for (let i = 0; i < words.length; i++) this.words.push(words[i]);
    return address;
  }

  private next(at: number): number {
    return at + 1 + (this.code[at] >> Op.LengthShift);
  }

  /** Puts every ray on a line. The longest come first, so that the shorter ones find a line ready. */
  private layLines(): void {
    const { code } = this;
    const byLength: number[][] = [];
    for (let at = 0; at < code.length; at = this.next(at)) {
      const op = code[at] & Op.Mask;
      if (op !== Op.Slide && op !== Op.Hop) continue;
      const length = (code[at] >> Op.LengthShift) - 2;
      byLength[length] ??= [];
      byLength[length].push(at);
    }
    this.fits &&= byLength.length <= Ray.Longest + 1;
    for (let length = byLength.length - 1; length > 0; length--) {
      for (const at of byLength[length] ?? []) this.layRay(at, length);
    }
  }

  private layRay(at: number, length: number): void {
    const { code } = this;
    const cells = (): Cell[] => Array.from(code.subarray(at + 2, at + 2 + length), toOf);
    const holds = ({ line, index }: Crossing): boolean => {
      for (let i = 1; i < length; i++) if (line.cells[index + i] !== toOf(code[at + 2 + i])) return false;
      return true;
    };
    const { line, index } = this.crossings[toOf(code[at + 2])].find(holds) ?? this.addLine(cells());
    const table = index + length === line.cells.length ? line.table + 4 * index : this.cellTable(cells());
    this.rays.set(at, { line, index, table });
  }

  private addLine(cells: readonly Cell[]): Crossing {
    const line = { cells, word: this.append([0]), table: this.cellTable(cells) };
    for (const [index, cell] of cells.entries()) this.crossings[cell].push({ line, index });
    return { line, index: 0 };
  }

  private cellTable(cells: readonly Cell[]): number {
    return this.append([...cells, ...new Array<Cell>(WALLS).fill(Cells.Wall)].map((cell) => moveOf(0, cell)));
  }

  private translate(start: number): number {
    const { code, words } = this;
    const address = this.end();
    let header = -1;
    for (let at = start; code[at] !== Op.End; at = this.next(at)) {
      const detail = (code[at] >> Op.DetailShift) & Op.DetailMask;
      const op = this.opFor(code[at] & Op.Mask, detail);
      const mask = op < KernelOp.Unique ? this.indexOfMask(code[at + 1]) : 0;
      const word = op | (detail << (8 * Group.Detail)) | (mask << (8 * Group.Landing + 8));
      const isRay = this.rays.has(at);
      if (!isRay || header < 0 || words.data[header] !== word) {
        header = words.length;
        this.append([word, 0]);
      }
      if (isRay) this.writeRay(at);
      else if (op === KernelOp.Gated) this.append(code.subarray(at + 2, this.next(at)));
      else if (op <= KernelOp.Lame) this.writeLeaps(at, op === KernelOp.Lame);
      words.data[header + 1] = this.end();
    }
    words.push(KernelOp.End);
    return address;
  }

  private opFor(op: Op, ends: number): KernelOp {
    if (op === Op.Hop) {
      return ends === (Ends.Move | Ends.CaptureOverScreen) && !this.hasThickPieces ? KernelOp.Pounces : KernelOp.Hops;
    }
    return KERNEL_OPS[op];
  }

  private indexOfMask(mask: number): number {
    return this.masks.includes(mask) ? this.masks.indexOf(mask) : this.masks.push(mask) - 1;
  }

  private writeRay(at: number): void {
    const { line, index, table } = this.rays.get(at) as Crossing & { table: number };
    const length = (this.code[at] >> Op.LengthShift) - 2;
    this.append([line.word, (1 << index) - 1, -1 << (index + length), table, 4 * index]);
  }

  private writeLeaps(at: number, lame: boolean): void {
    const { code, words } = this;
    const end = this.next(at);
    // An odd one out is paired with a leap onto the wall.
    for (let i = at + 2; i < end || (i - at) % 2 === 1; i++) {
      const leap = i < end ? code[i] : moveOf(0, Cells.Wall);
      words.push(leap & Moves.PathMask);
      words.push(toOf(leap) | ((lame ? leap >> Op.GateShift : Cells.Nowhere) << 16));
    }
  }

  private layPromotions(): void {
    for (const [piece, promotion] of this.variant.programs.promotions.entries()) {
      if (!promotion) continue;
      const zone = new Int32Array(promotion.zone.slice(0, Promotion.Optional).buffer);
      const kinds = promotion.kinds.map((kind) => kind << Moves.BecomesShift);
      const table = [...zone, promotion.optional ? 1 : 0, kinds.length, ...kinds];
      this.patches.push([At.Promotions + 4 * piece, this.append(table)]);
    }
  }
}

const KERNEL_OPS: Readonly<Record<number, KernelOp>> = {
  [Op.Steps]: KernelOp.Steps,
  [Op.Lame]: KernelOp.Lame,
  [Op.Slide]: KernelOp.Slides,
  [Op.Gated]: KernelOp.Gated,
  [Op.Unique]: KernelOp.Unique,
  [Op.MayPromote]: KernelOp.MayPromote,
  [Op.Promote]: KernelOp.Promote,
};
