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
  /** Where a ray's header is in the code, this holds three words: its line's word, its place in the line, its cells. */
  private readonly rays: Int32Array;

  constructor(private readonly variant: Variant) {
    this.code = variant.programs.code;
    this.rays = new Int32Array(this.code.length);
    this.hasThickPieces = variant.thickness.some((thickness) => thickness > 1);
    this.layLines();
    // Armies may share a program.
    const translated = new Int32Array(this.code.length);
    const starts = variant.programs.starts.map((start) => {
      translated[start] ||= this.translate(start);
      return translated[start];
    });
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

  /** A line of one cell is just a step. */
  private isRay(at: number): boolean {
    const op = this.code[at] & Op.Mask;
    return op === Op.Hop || (op === Op.Slide && this.code[at] >> Op.LengthShift > 3);
  }

  /** Puts every ray on a line. The longest come first, so that the shorter ones find a line ready. */
  private layLines(): void {
    const { code } = this;
    const byLength: number[][] = [];
    for (let at = 0; at < code.length; at = this.next(at)) {
      if (!this.isRay(at)) continue;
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
    const { code, rays } = this;
    const crossings = this.crossings[code[at + 2] >> Cells.Bits];
    let found: Crossing | undefined;
    for (let k = 0; k < crossings.length && !found; k++) {
      const { line, index } = crossings[k];
      let i = 1;
      while (i < length && line.cells[index + i] === code[at + 2 + i] >> Cells.Bits) i++;
      if (i === length) found = crossings[k];
    }
    const { line, index } = found ?? this.addLine(this.cellsOf(at, length));
    const isTail = index + length === line.cells.length;
    rays[at] = line.word;
    rays[at + 1] = index;
    rays[at + 2] = isTail ? line.table + 4 * index : this.cellTable(this.cellsOf(at, length));
  }

  private cellsOf(at: number, length: number): Cell[] {
    return Array.from(this.code.subarray(at + 2, at + 2 + length), toOf);
  }

  private addLine(cells: readonly Cell[]): Crossing {
    const line = { cells, word: this.append([0]), table: this.cellTable(cells) };
    for (const [index, cell] of cells.entries()) this.crossings[cell].push({ line, index });
    return { line, index: 0 };
  }

  private cellTable(cells: readonly Cell[]): number {
    return this.append([...cells, ...new Array<Cell>(WALLS).fill(Cells.Wall)].map((cell) => moveOf(0, cell)));
  }

  /** All of a program's simple leaps become one group, and so does each run of like rays. */
  private translate(start: number): number {
    const { code, words } = this;
    const address = this.end();
    if (code[start] === Op.MayPromote) this.closeGroup(this.openGroup(KernelOp.MayPromote));
    this.writeLeaps(start);
    for (let at = start, header = -1; code[at] !== Op.End; at = this.next(at)) {
      const isRay = this.rays[at] !== 0;
      const detail = (code[at] >> Op.DetailShift) & Op.DetailMask;
      const op = isRay ? this.opFor(detail) : LATER_OPS[code[at] & Op.Mask];
      if (op === undefined) continue;
      const landing = op < KernelOp.Unique ? this.landingOf(at) : 0;
      const word = op | (detail << (8 * Group.Detail)) | (landing << (8 * Group.Landing));
      if (!isRay || header < 0 || words.data[header] !== word) header = this.openGroup(word);
      if (isRay) this.writeRay(at);
      else if (op === KernelOp.Gated) this.append(code.subarray(at + 2, this.next(at)));
      this.closeGroup(header);
    }
    words.push(KernelOp.End);
    return address;
  }

  private openGroup(word: number): number {
    this.words.push(word);
    this.words.push(0);
    return this.words.length - 2;
  }

  private closeGroup(header: number): void {
    this.words.data[header + 1] = this.end();
  }

  private opFor(ends: number): KernelOp {
    if ((ends & Ends.Beyond) === 0) return KernelOp.Slides;
    return ends === (Ends.Move | Ends.CaptureOverScreen) && !this.hasThickPieces ? KernelOp.Pounces : KernelOp.Hops;
  }

  /** An instruction's mask, as in `Group.Landing`. */
  private landingOf(at: number): number {
    const mask = this.code[at + 1];
    return (this.masks.includes(mask) ? this.masks.indexOf(mask) : this.masks.push(mask) - 1) << 8;
  }

  private writeRay(at: number): void {
    const { rays, words } = this;
    words.push(rays[at]);
    words.push(rays[at + 1]);
    words.push(-1 << ((this.code[at] >> Op.LengthShift) - 2));
    words.push(rays[at + 2]);
  }

  private writeLeaps(start: number): void {
    const { code } = this;
    const instructions: number[] = [];
    let areSteps = true;
    for (let at = start; code[at] !== Op.End; at = this.next(at)) {
      const op = code[at] & Op.Mask;
      if (op > Op.Slide || this.rays[at] !== 0) continue;
      instructions.push(at);
      areSteps &&= op !== Op.Lame && code[at + 1] === code[instructions[0] + 1];
    }
    if (instructions.length === 0) return;
    if (areSteps) this.writeSteps(instructions);
    else this.writeLameLeaps(instructions);
  }

  private writeSteps(instructions: readonly number[]): void {
    const { code, words } = this;
    const header = this.openGroup(KernelOp.Steps | (this.landingOf(instructions[0]) << (8 * Group.Landing)));
    for (const at of instructions) for (let i = at + 2; i < this.endOfLeaps(at); i++) words.push(code[i]);
    this.closeGroup(header);
  }

  private writeLameLeaps(instructions: readonly number[]): void {
    const { code, words } = this;
    const header = this.openGroup(KernelOp.Lame);
    for (const at of instructions) {
      const isLame = (code[at] & Op.Mask) === Op.Lame;
      const landing = this.landingOf(at);
      for (let i = at + 2; i < this.endOfLeaps(at); i++) {
        words.push(code[i] & Moves.PathMask);
        words.push(landing | ((isLame ? code[i] >> Op.GateShift : Cells.Nowhere) << 16));
      }
    }
    // An odd one out is paired with a leap onto the wall.
    if ((words.length - header) % 4 === 0) this.append([moveOf(0, Cells.Wall), 0]);
    this.closeGroup(header);
  }

  /** The wall that ends a line of one cell is no leap. */
  private endOfLeaps(at: number): number {
    return (this.code[at] & Op.Mask) === Op.Slide ? at + 3 : this.next(at);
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

const LATER_OPS: Readonly<Record<number, KernelOp | undefined>> = {
  [Op.Gated]: KernelOp.Gated,
  [Op.Unique]: KernelOp.Unique,
  [Op.Promote]: KernelOp.Promote,
};
