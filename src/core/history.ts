import { CheckFlag, Turn } from '../kernel/constants.js';
import { State, Table } from '../kernel/memory-map.js';
import { Frame, JournalEntry } from '../kernel/structs.js';
import { type Cell, type Move, Moves, type Outcome, type Piece, type Seat } from './encoding.js';

export interface PlayedPly {
  readonly move: Move;
  readonly outcome: Outcome;
  readonly mover: Piece;
  /** What stood on the move's last cell, unless the move is manual. */
  readonly victim: Piece;
  readonly seat: Seat;
  readonly moveNumber: number;
}

/** A change to the board, other than the mover's own step and its victim. */
export interface CellChange {
  readonly cell: Cell;
  readonly old: Piece;
  readonly piece: Piece;
}

const FRAME_WORDS = Frame.Size >> 2;
const FRAMES_AT = Table.Frames >> 2;
const JOURNAL_AT = Table.Journal >> 2;

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(256, 2 * length));
  larger.set(array);
  return larger;
}

const NOTHING = new Int32Array(0);

/** The plies that led to a position: their undo frames, and the journal of what mechanics changed. */
export class History {
  private frames: Int32Array;
  private journal: Int32Array;

  /** `memory` is that of the kernel in which the position lies. Without it the history has arrays of its own. */
  constructor(
    private readonly state: Int32Array,
    private readonly capturesReturn: boolean,
    memory?: Int32Array,
  ) {
    this.frames = memory?.subarray(FRAMES_AT, JOURNAL_AT) ?? NOTHING;
    this.journal = memory?.subarray(JOURNAL_AT, Table.JournalEnd >> 2) ?? NOTHING;
  }

  get length(): number {
    return this.state[State.Ply >> 2];
  }

  moveAt(ply: number): Move {
    return this.word(ply, Frame.Move);
  }

  playedAt(ply: number): PlayedPly {
    return {
      move: this.word(ply, Frame.Move),
      outcome: this.word(ply, Frame.Outcome),
      mover: this.word(ply, Frame.Mover),
      victim: this.word(ply, Frame.Victim),
      seat: this.word(ply, Frame.Turn) & Turn.SeatMask,
      moveNumber: this.word(ply, Frame.MoveNumber),
    };
  }

  changesAt(ply: number): CellChange[] {
    const { journal } = this;
    const changes: CellChange[] = [];
    for (let at = this.journalSizeAt(ply); at < this.journalSizeAt(ply + 1); at += JournalEntry.Size >> 2) {
      const cell = journal[at + (JournalEntry.Place >> 2)];
      if (cell >= 0)
        changes.push({
          cell,
          old: journal[at + (JournalEntry.Old >> 2)],
          piece: journal[at + (JournalEntry.New >> 2)],
        });
    }
    return changes;
  }

  /** The seat to move at a ply, the current one included, with `Turn.Mid` if its turn had begun already. */
  turnAt(ply: number): number {
    return ply < this.length ? this.word(ply, Frame.Turn) : this.state[State.Turn >> 2];
  }

  /** Whether the seat to move was in check at an earlier ply. */
  wasInCheck(ply: number): boolean {
    return (this.word(ply, Frame.CheckFlags) & CheckFlag.Check) !== 0;
  }

  /** The last ply before this one at which the same position stood, or -1. Nothing repeats across a capture for good. */
  previousOccurrence(ply: number): number {
    const { frames, state } = this;
    const isCurrent = ply === this.length;
    const low = isCurrent ? state[State.Key >> 2] : this.word(ply, Frame.Key);
    const high = isCurrent ? state[(State.Key >> 2) + 1] : this.word(ply, Frame.Key + 4);
    for (let earlier = ply - 1; earlier >= 0; earlier--) {
      const frame = earlier * FRAME_WORDS;
      if (frames[frame + (Frame.Victim >> 2)] !== 0 && !this.capturesReturn) break;
      if (frames[frame + (Frame.Move >> 2)] === Moves.Null) break;
      const isSame = frames[frame + (Frame.Key >> 2)] === low && frames[frame + (Frame.Key >> 2) + 1] === high;
      if (isSame && earlier < ply - 1) return earlier;
    }
    return -1;
  }

  /** A hash of the positions from a ply on. */
  hashSince(first: number): number {
    let hash = 0;
    for (let ply = first; ply < this.length; ply++)
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ this.word(ply, Frame.Key);
    return hash;
  }

  copy(other: History): void {
    const [frames, journal] = [other.length * FRAME_WORDS, other.journalSizeAt(other.length)];
    this.frames = withRoom(this.frames, frames);
    this.journal = withRoom(this.journal, journal);
    this.frames.set(other.frames.subarray(0, frames));
    this.journal.set(other.journal.subarray(0, journal));
  }

  /** Copies the last ply from a kernel's memory. */
  readLastPly(memory: Int32Array): void {
    const ply = this.length - 1;
    this.frames = withRoom(this.frames, this.length * FRAME_WORDS);
    this.journal = withRoom(this.journal, this.journalSizeAt(ply + 1));
    for (let i = ply * FRAME_WORDS; i < (ply + 1) * FRAME_WORDS; i++) this.frames[i] = memory[FRAMES_AT + i];
    for (let i = this.journalSizeAt(ply); i < this.journalSizeAt(ply + 1); i++)
      this.journal[i] = memory[JOURNAL_AT + i];
  }

  /** Copies the last ply into a kernel's memory, which is all that the kernel needs to take it back. */
  writeLastPly(memory: Int32Array): void {
    const ply = this.length - 1;
    for (let i = ply * FRAME_WORDS; i < (ply + 1) * FRAME_WORDS; i++) memory[FRAMES_AT + i] = this.frames[i];
    for (let i = this.journalSizeAt(ply); i < this.journalSizeAt(ply + 1); i++)
      memory[JOURNAL_AT + i] = this.journal[i];
  }

  private word(ply: number, offset: number): number {
    return this.frames[ply * FRAME_WORDS + (offset >> 2)];
  }

  /** In words. */
  private journalSizeAt(ply: number): number {
    return (ply < this.length ? this.word(ply, Frame.JournalSize) : this.state[State.JournalSize >> 2]) >> 2;
  }
}
