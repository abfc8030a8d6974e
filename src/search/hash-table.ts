import type { Move } from '../core/encoding.js';
import { InputError } from '../definition/errors.js';
import { MOST_HASH_MB } from './request.js';

export const enum Bound {
  /** The entry holds only a move. */
  None,
  Upper,
  Lower,
  Exact,
}

/** The words of an entry. */
const enum Slot {
  /** The key's high half, mixed with the other words, so that a torn write by another thread reads as a miss. */
  Check,
  Move,
  /** The score, then the age, the depth and the bound. */
  Data,
  Size,
  /** Five entries fill a cache line. */
  Bucket = 16,
}

const enum Data {
  BoundMask = 3,
  DepthShift = 2,
  DepthMask = 127,
  AgeShift = 9,
  AgeMask = 127,
  ScoreShift = 16,
}

/** The first bucket's last word counts the searches, so that threads agree on what is old. */
const AGE_WORD = Slot.Bucket - 1;

/** What earlier searches found, by position. Threads share one without locks. */
export class HashTable {
  readonly buffer: SharedArrayBuffer | ArrayBuffer;
  /** What the last successful `probe` found. */
  move: Move = 0;
  score = 0;
  depth = 0;
  bound = Bound.None;
  private readonly words: Int32Array;
  private readonly bucketsPerKey: number;

  /** A table of so many megabytes, or a view of another's buffer. */
  constructor(size: number | SharedArrayBuffer | ArrayBuffer) {
    this.buffer = typeof size === 'number' ? allocate(size) : size;
    this.words = new Int32Array(this.buffer);
    this.bucketsPerKey = Math.floor(this.words.length / Slot.Bucket) / 2 ** 32;
  }

  clear(): void {
    this.words.fill(0);
  }

  /** Marks what the table holds as older than what comes now. */
  age(): void {
    this.words[AGE_WORD] = (this.words[AGE_WORD] + 1) & Data.AgeMask;
  }

  probe(low: number, high: number): boolean {
    const { words } = this;
    const bucket = (((low >>> 0) * this.bucketsPerKey) | 0) * Slot.Bucket;
    for (let at = bucket; at < bucket + AGE_WORD; at += Slot.Size) {
      const move = words[at + Slot.Move];
      const data = words[at + Slot.Data];
      if ((words[at + Slot.Check] ^ move ^ data) !== high || data === 0) continue;
      this.move = move;
      this.score = data >> Data.ScoreShift;
      this.depth = ((data >> Data.DepthShift) & Data.DepthMask) - 1;
      this.bound = data & Data.BoundMask;
      return true;
    }
    return false;
  }

  store(low: number, high: number, move: Move, score: number, depth: number, bound: Bound): void {
    const { words } = this;
    const age = words[AGE_WORD];
    const bucket = (((low >>> 0) * this.bucketsPerKey) | 0) * Slot.Bucket;
    let slot = bucket;
    let kept = move;
    let least = 1024;
    for (let at = bucket; at < bucket + AGE_WORD; at += Slot.Size) {
      const data = words[at + Slot.Data];
      const staleness = (age - (data >> Data.AgeShift)) & Data.AgeMask;
      const worth = ((data >> Data.DepthShift) & Data.DepthMask) - 4 * staleness;
      if ((words[at + Slot.Check] ^ words[at + Slot.Move] ^ data) === high) {
        if (bound !== Bound.Exact && worth > depth + 4) return;
        if (move === 0) kept = words[at + Slot.Move];
        slot = at;
        break;
      }
      if (worth < least) {
        least = worth;
        slot = at;
      }
    }
    const data = (score << Data.ScoreShift) | (age << Data.AgeShift) | ((depth + 1) << Data.DepthShift) | bound;
    words[slot + Slot.Check] = high ^ kept ^ data;
    words[slot + Slot.Move] = kept;
    words[slot + Slot.Data] = data;
  }
}

function allocate(megabytes: number): SharedArrayBuffer | ArrayBuffer {
  if (!Number.isInteger(megabytes) || megabytes < 1 || megabytes > MOST_HASH_MB) {
    throw new InputError(`a hash table must have from 1 to ${MOST_HASH_MB} MB, not ${megabytes}`);
  }
  try {
    // Ordinary web pages have no shared memory.
    return new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(megabytes * 2 ** 20);
  } catch {
    throw new InputError(`there is not enough memory for a hash table of ${megabytes} MB`);
  }
}
