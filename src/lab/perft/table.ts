import type { PerftCache } from '../../core/perft.js';
import type { Position } from '../../core/position.js';
import { scramble } from '../../core/random.js';

/** The words of an entry. Each check is mixed with the count, so that a torn write by another thread reads as a miss. */
const enum Slot {
  CheckA,
  CheckB,
  CheckC,
  Low,
  /** The count's upper 21 bits, then the depth, then the limb. */
  High,
  Size,
  /** Three entries fill a cache line. */
  Bucket = 16,
}

const enum High {
  CountMask = 0x1fffff,
  DepthShift = 21,
  DepthMask = 127,
  LimbShift = 28,
}

/** Stands for any count that a double may not hold exactly. */
export const TOO_MANY = Number.MAX_SAFE_INTEGER;
const LIMB_BITS = 48n;
const MORE_LIMBS = 2 ** 48;
const MAX_LIMBS = 15;

/**
 * Counts by position and depth, in memory that threads share without locks. The position's own 64-bit key is too
 * short for billions of probes, so 64 more bits are hashed from the board: 96 are compared, and the rest pick the bucket.
 */
export class PerftTable implements PerftCache {
  private readonly words: Int32Array;
  private readonly bucketsPerKey: number;
  private spread = 0;
  private check = 0;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
    this.bucketsPerKey = Math.floor(this.words.length / Slot.Bucket) / 2 ** 32;
  }

  get(position: Position, depth: number, limb = 0): number {
    const { words } = this;
    const tag = (depth << High.DepthShift) | (limb << High.LimbShift);
    const bucket = this.bucketOf(position, tag);
    for (let at = bucket; at + Slot.Size < bucket + Slot.Bucket; at += Slot.Size) {
      const low = words[at + Slot.Low];
      const high = words[at + Slot.High];
      const found =
        (high & ~High.CountMask) === tag &&
        (words[at + Slot.CheckA] ^ low) === position.keyLow &&
        (words[at + Slot.CheckB] ^ high) === position.keyHigh &&
        (words[at + Slot.CheckC] ^ scramble(low) ^ high) === this.check;
      if (found) return (high & High.CountMask) * 2 ** 32 + (low >>> 0);
    }
    return -1;
  }

  /** The shallowest of the bucket's entries gives way. */
  set(position: Position, depth: number, count: number, limb = 0): void {
    const { words } = this;
    const tag = (depth << High.DepthShift) | (limb << High.LimbShift);
    const bucket = this.bucketOf(position, tag);
    // Ties go to a different entry for each position, so that none is stuck with an old count.
    const first = (this.check >>> 1) % 3;
    let slot = bucket;
    let least: number = High.DepthMask + 1;
    for (let i = first; i < first + 3; i++) {
      const at = bucket + (i % 3) * Slot.Size;
      const held = (words[at + Slot.High] >> High.DepthShift) & High.DepthMask;
      if (held >= least) continue;
      least = held;
      slot = at;
    }
    const capped = Math.min(count, TOO_MANY);
    const low = capped | 0;
    const high = Math.floor(capped / 2 ** 32) | tag;
    words[slot + Slot.CheckA] = position.keyLow ^ low;
    words[slot + Slot.CheckB] = position.keyHigh ^ high;
    words[slot + Slot.CheckC] = this.check ^ scramble(low) ^ high;
    words[slot + Slot.Low] = low;
    words[slot + Slot.High] = high;
  }

  /** A count of any size, which is kept in several entries, 48 bits in each. */
  getLarge(position: Position, depth: number): bigint | undefined {
    let count = 0n;
    for (let limb = 1; limb <= MAX_LIMBS; limb++) {
      const part = this.get(position, depth, limb);
      if (part < 0) break;
      count += BigInt(part % MORE_LIMBS) << (LIMB_BITS * BigInt(limb - 1));
      if (part < MORE_LIMBS) return count;
    }
    return undefined;
  }

  setLarge(position: Position, depth: number, count: bigint): void {
    for (let limb = 1, rest = count; limb <= MAX_LIMBS && rest > 0n; limb++) {
      const part = Number(BigInt.asUintN(Number(LIMB_BITS), rest));
      rest >>= LIMB_BITS;
      this.set(position, depth, part + (rest > 0n ? MORE_LIMBS : 0), limb);
    }
  }

  private bucketOf(position: Position, tag: number): number {
    this.spread = tag;
    this.check = position.searchKey;
    this.absorb(position.boardWords, Math.ceil(position.variant.layout.places / 4));
    this.absorb(position.slots, position.slots.length);
    return (((scramble(this.spread ^ position.keyLow) >>> 0) * this.bucketsPerKey) | 0) * Slot.Bucket;
  }

  private absorb(words: Int32Array, count: number): void {
    let { spread, check } = this;
    for (let i = 0; i < count; i++) {
      spread = Math.imul(spread ^ (spread >>> 15) ^ words[i], 0x2c1b3c6d);
      check = Math.imul((check ^ (check >>> 13)) + words[i], 0x297a2d39);
    }
    this.spread = spread;
    this.check = check;
  }
}
