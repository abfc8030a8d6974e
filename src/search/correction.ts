import { Moves } from '../core/encoding.js';
import type { Line } from './line.js';

const enum Size {
  Bits = 14,
  /** An entry is in so many parts of a point, as a shift. */
  GrainBits = 6,
  /** No one search counts as missing by more points than this. */
  MostMiss = 120,
}

/** By how much searches have lately differed from the static score: with the same material, and after the same move. */
export class Correction {
  private readonly misses = new Int32Array(2 << Size.Bits);

  constructor(private readonly line: Line) {}

  clear(): void {
    this.misses.fill(0);
  }

  /** What to add to the static score of the line's position. */
  amount(): number {
    return (this.misses[this.byMaterial()] + this.misses[this.byMove()]) >> (Size.GrainBits + 1);
  }

  /** `miss` is the searched score less the static one, before its correction. */
  learn(miss: number, depth: number): void {
    const target = Math.max(-Size.MostMiss, Math.min(Size.MostMiss, miss)) << Size.GrainBits;
    const weight = Math.min(depth + 1, 16);
    this.approach(this.byMaterial(), target, weight);
    this.approach(this.byMove(), target, weight);
  }

  private approach(index: number, target: number, weight: number): void {
    this.misses[index] += Math.imul(target - this.misses[index], weight) >> 8;
  }

  private byMaterial(): number {
    const { evaluator, position } = this.line;
    const key = Math.imul(evaluator.force(true), 0x2c1b3c6d) + Math.imul(evaluator.force(false), 0x297a2d39);
    return Math.imul(key + position.seat, 0x9e3779b1) >>> (32 - Size.Bits);
  }

  private byMove(): number {
    const key = ((this.line.lastMove() & Moves.PathMask) << 3) | this.line.position.seat;
    return (1 << Size.Bits) | (Math.imul(key, 0x9e3779b1) >>> (32 - Size.Bits));
  }
}
