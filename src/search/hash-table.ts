import type { Move } from '../core/encoding.js';
import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { Bound, TtData } from '../kernel/constants.js';
import { MAX_HASH_MB } from './request.js';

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

/** The first bucket's last word counts the searches, so that threads agree on what is old. */
const AGE_WORD = Slot.Bucket - 1;

/** The transposition table (TT): what earlier searches found, by position. Threads share one without locks. */
export class HashTable {
  readonly buffer: SharedArrayBuffer | ArrayBuffer;
  /** @internal The move of the entry that `probe` last found. */
  move: Move = 0;
  /** @internal How often `clear` has been called. It tells a searcher when its cache of the table is out of date. */
  timesCleared = 0;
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
    this.timesCleared++;
  }

  /** @internal Marks what the table holds as older than what comes now. */
  age(): void {
    this.words[AGE_WORD] = (this.words[AGE_WORD] + 1) & TtData.AgeMask;
  }

  /** @internal The entry's data word, or 0 if there is none. */
  probe(low: number, high: number): number {
    const { words } = this;
    const bucket = (((low >>> 0) * this.bucketsPerKey) | 0) * Slot.Bucket;
    for (let at = bucket; at < bucket + AGE_WORD; at += Slot.Size) {
      const move = words[at + Slot.Move];
      const data = words[at + Slot.Data];
      if ((words[at + Slot.Check] ^ move ^ data) !== high || data === 0) continue;
      this.move = move;
      return data;
    }
    return 0;
  }

  /** @internal */
  store(low: number, high: number, move: Move, score: number, depth: number, bound: Bound): void {
    const { words } = this;
    const age = words[AGE_WORD];
    const bucket = (((low >>> 0) * this.bucketsPerKey) | 0) * Slot.Bucket;
    let slot = bucket;
    let kept = move;
    let least = 1024;
    for (let at = bucket; at < bucket + AGE_WORD; at += Slot.Size) {
      const data = words[at + Slot.Data];
      const staleness = (age - (data >> TtData.AgeShift)) & TtData.AgeMask;
      const worth = ((data >> TtData.DepthShift) & TtData.DepthMask) - 4 * staleness;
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
    const data = (score << TtData.ScoreShift) | (age << TtData.AgeShift) | ((depth + 1) << TtData.DepthShift) | bound;
    words[slot + Slot.Check] = high ^ kept ^ data;
    words[slot + Slot.Move] = kept;
    words[slot + Slot.Data] = data;
  }
}

function allocate(megabytes: number): SharedArrayBuffer | ArrayBuffer {
  if (!Number.isInteger(megabytes) || megabytes < 1 || megabytes > MAX_HASH_MB) {
    throw new InputError(msg`a hash table must have from 1 to ${MAX_HASH_MB} MB, not ${megabytes}`, {
      code: 'invalid-argument',
    });
  }
  try {
    // Ordinary web pages have no shared memory.
    return new (globalThis.SharedArrayBuffer ?? ArrayBuffer)(megabytes * 2 ** 20);
  } catch {
    throw new InputError(msg`there is not enough memory for a hash table of ${megabytes} MB`, {
      code: 'invalid-argument',
    });
  }
}
