import { Hashed, Words } from './compiler.js';
import {
  type ArmyIndex,
  type Cell,
  Cells,
  homeArmy,
  type Move,
  Moves,
  type Outcome,
  type Piece,
  Pieces,
  peekedOf,
  type Seat,
  shownOf,
} from './encoding.js';
import { doubled } from './int-buffer.js';
import type { Kernel } from './kernel/kernel.js';
import { Ply } from './mechanic.js';
import { MoveList } from './move-list.js';
import { scramble } from './random.js';
import { Survey } from './survey.js';
import { PieceFlag, type Variant } from './variant.js';

/** The words saved for each ply played: the move, then the state before it. */
export const enum Frame {
  Move,
  Outcome,
  Mover,
  Victim,
  VictimSlot,
  KeyLow,
  KeyHigh,
  SearchKey,
  Clock,
  MoveNumber,
  Turn,
  JournalSize,
  Size,
}

/** The words of one entry in the journal. */
export const enum Entry {
  /** A cell, or the complement of a word's index. */
  Place,
  Old,
  New,
  OldSlot,
  Size,
}

/** In `Frame.Turn`, beside the seat. */
export const enum Turn {
  SeatMask = 7,
  Mid = 8,
}

const TURN_KEY_LOW = 0x3c6ef372;
const TURN_KEY_HIGH = 0x510e527f;

/** The state of a game, and the plies that led to it. One class serves every game; it is never subclassed. */
export class Position {
  readonly board: Uint8Array;
  /** Each army's pieces, from `army << 9` on, as `spot << 9 | cell`. Undoing a move restores their order. */
  readonly lists: Int32Array;
  readonly listSizes: Int32Array;
  /** For each occupied cell, its index in `lists`. */
  readonly slots = new Int32Array(Cells.Count);
  /** How many of each piece are on the board. */
  readonly counts = new Int32Array(Pieces.Count);
  /** Where each army's royal piece stands, or `Cells.Nowhere`. */
  readonly royals = new Int32Array(Pieces.Armies).fill(Cells.Nowhere);
  /** All other state. Change it only with `set`. */
  readonly words: Int32Array;
  readonly survey: Survey;

  seat: Seat = 0;
  /** The seat to move has already played a ply of this turn. */
  midTurn = false;
  /** Plies since the no-progress count was reset. */
  clock = 0;
  moveNumber = 1;
  /** Plies played since the position was set up. */
  ply = 0;
  /** The repetition key, in two halves. */
  keyLow = 0;
  keyHigh = 0;
  /** The hash of the state that matters to the search but not to repetition. */
  searchKey = 0;

  frames = new Int32Array(256 * Frame.Size);
  /** Every `put` and `set`, so that they can be undone, and so that the evaluation can follow them. */
  journal = new Int32Array(256 * Entry.Size);
  journalSize = 0;

  private readonly rows: Int32Array;
  private readonly spotKeys: Int32Array;
  private readonly flags: Uint8Array;
  // Two records, because a hook of a real move may try another move.
  private readonly played = new Ply();
  private readonly tried = new Ply();

  /** An empty board, with each seat commanding its own army. */
  constructor(
    readonly variant: Variant,
    readonly kernel: Kernel | undefined = undefined,
  ) {
    this.board = kernel?.board ?? new Uint8Array(Cells.Count);
    this.lists = kernel?.lists ?? new Int32Array(Pieces.Armies * Cells.Count);
    this.listSizes = kernel?.listSizes ?? new Int32Array(Pieces.Armies);
    this.rows = variant.layout.rows;
    this.spotKeys = variant.spotKeys;
    this.flags = variant.flags;
    this.words = new Int32Array(variant.words.length);
    this.survey = new Survey(this);
    this.board[Cells.Wall] = Pieces.Wall;
    for (let seat = 0; seat < variant.seats; seat++) this.command(seat, 1 << homeArmy(seat));
  }

  /** A list that suits this position's generator. */
  newList(): MoveList {
    return this.kernel?.newList() ?? new MoveList(this.variant);
  }

  /** Takes on the state of another position of the same game, without its history. */
  copy(other: Position): void {
    this.board.set(other.board);
    for (const name of ['lists', 'listSizes', 'slots', 'counts', 'royals', 'words'] as const)
      this[name].set(other[name]);
    for (const name of ['seat', 'clock', 'moveNumber', 'keyLow', 'keyHigh', 'searchKey'] as const)
      this[name] = other[name];
    this.midTurn = other.midTurn;
    this.ply = 0;
    this.journalSize = 0;
    this.survey.fresh = false;
  }

  /** The mask of the armies that a seat moves. */
  commands(seat: Seat): number {
    return this.words[Words.Commands + seat];
  }

  /** The mask of the armies that a seat may capture, and that attack it. */
  prey(seat: Seat): number {
    return this.words[Words.Prey + seat];
  }

  /** Gives a seat these armies; all the others become its prey. */
  command(seat: Seat, armies: number): void {
    const all = (2 << this.variant.layout.armies.length) - 2;
    this.set(Words.Commands + seat, armies);
    this.set(Words.Prey + seat, all & ~armies);
  }

  /** The cell of an army's piece, for `index` below `listSizes[army]`. */
  cellOf(army: ArmyIndex, index: number): Cell {
    return this.lists[(army << Cells.Bits) + index] & Cells.Mask;
  }

  /** How many royal pieces an army has on the board. */
  royalCount(army: ArmyIndex): number {
    let count = 0;
    for (let i = 0; i < this.listSizes[army]; i++)
      count += this.flags[this.board[this.cellOf(army, i)]] & PieceFlag.Royal;
    return count;
  }

  /** Replaces what stands on a cell; 0 empties it. */
  put(cell: Cell, piece: Piece): void {
    const old = this.board[cell];
    this.record(cell, old, piece, this.slots[cell]);
    if (old !== 0) {
      this.hash(old, cell);
      this.lift(cell, old);
    }
    if (piece !== 0) {
      this.hash(piece, cell);
      const army = piece >> Pieces.KindBits;
      this.place(cell, piece, (army << Cells.Bits) + this.listSizes[army]);
    }
  }

  set(word: number, value: number): void {
    const old = this.words[word];
    if (old === value) return;
    this.record(~word, old, value, 0);
    this.words[word] = value;
    const { wordKeys, words } = this.variant;
    const low = scramble(Math.imul(old, wordKeys[2 * word])) ^ scramble(Math.imul(value, wordKeys[2 * word]));
    if (words[word] === Hashed.InSearch) {
      this.searchKey ^= low;
    } else {
      const salt = wordKeys[2 * word + 1];
      this.keyLow ^= low;
      this.keyHigh ^= scramble(Math.imul(old, salt)) ^ scramble(Math.imul(value, salt));
    }
  }

  /** Gives the move to a seat. */
  setTurn(seat: Seat, midTurn: boolean): void {
    const before = this.midTurn ? this.seat | Turn.Mid : this.seat;
    const after = midTurn ? seat | Turn.Mid : seat;
    this.keyLow ^= Math.imul(before, TURN_KEY_LOW) ^ Math.imul(after, TURN_KEY_LOW);
    this.keyHigh ^= Math.imul(before, TURN_KEY_HIGH) ^ Math.imul(after, TURN_KEY_HIGH);
    this.seat = seat;
    this.midTurn = midTurn;
    this.survey.fresh = false;
  }

  /** Plays a move that the caller knows to be legal, with the outcome that chance gave it. */
  make(move: Move, outcome: Outcome = 0): void {
    const { variant, seat } = this;
    this.begin(move, outcome);
    let next = seat + 1 === variant.seats ? 0 : seat + 1;
    if (!variant.hooked) {
      if (next === 0) this.moveNumber++;
      this.setTurn(next, false);
      return;
    }
    const ply = this.complete(this.played);
    const { turn, settle } = variant.hooks;
    for (let i = 0; i < turn.length; i++) next = turn[i](this, ply, next);
    if (ply.continues) next = seat;
    else if (next <= seat) this.moveNumber++;
    this.setTurn(next, ply.continues);
    for (let i = 0; i < settle.length; i++) settle[i](this, ply);
  }

  /** Plays a move's effects without passing the turn, to see what it leaves. Take it back with `unmake`. */
  attempt(move: Move): void {
    this.begin(move, 0);
    this.survey.fresh = false;
    if (this.variant.hooked) this.complete(this.tried);
  }

  unmake(): void {
    const { frames } = this;
    const frame = --this.ply * Frame.Size;
    if (this.journalSize !== frames[frame + Frame.JournalSize]) this.rollBack(frames[frame + Frame.JournalSize]);
    const move = frames[frame + Frame.Move];
    if ((move & Moves.Manual) === 0) {
      const to = (move >> Cells.Bits) & Cells.Mask;
      const victim = frames[frame + Frame.Victim];
      this.shift(to, move & Cells.Mask, frames[frame + Frame.Mover]);
      if (victim !== 0) this.place(to, victim, frames[frame + Frame.VictimSlot]);
    }
    this.keyLow = frames[frame + Frame.KeyLow];
    this.keyHigh = frames[frame + Frame.KeyHigh];
    this.searchKey = frames[frame + Frame.SearchKey];
    this.clock = frames[frame + Frame.Clock];
    this.moveNumber = frames[frame + Frame.MoveNumber];
    this.seat = frames[frame + Frame.Turn] & Turn.SeatMask;
    this.midTurn = (frames[frame + Frame.Turn] & Turn.Mid) !== 0;
    this.survey.fresh = false;
  }

  /** Saves the state, and does the core's part of a move. */
  private begin(move: Move, outcome: Outcome): void {
    const frame = this.ply++ * Frame.Size;
    if (frame === this.frames.length) this.frames = doubled(this.frames);
    const { frames, board } = this;
    const from = move & Cells.Mask;
    const to = (move >> Cells.Bits) & Cells.Mask;
    const mover = board[from];
    const victim = move & Moves.Manual ? 0 : board[to];
    frames[frame + Frame.Move] = move;
    frames[frame + Frame.Outcome] = outcome;
    frames[frame + Frame.Mover] = mover;
    frames[frame + Frame.Victim] = victim;
    frames[frame + Frame.KeyLow] = this.keyLow;
    frames[frame + Frame.KeyHigh] = this.keyHigh;
    frames[frame + Frame.SearchKey] = this.searchKey;
    frames[frame + Frame.Clock] = this.clock;
    frames[frame + Frame.MoveNumber] = this.moveNumber;
    frames[frame + Frame.Turn] = this.midTurn ? this.seat | Turn.Mid : this.seat;
    frames[frame + Frame.JournalSize] = this.journalSize;
    this.clock++;
    if (move & Moves.Manual) return;

    if (victim !== 0) {
      frames[frame + Frame.VictimSlot] = this.slots[to];
      this.hash(victim, to);
      this.lift(to, victim);
      this.clock = 0;
    }
    this.hash(mover, from);
    this.hash(mover, to);
    this.shift(from, to, mover);
    if (this.flags[mover] & PieceFlag.MakesProgress) this.clock = 0;
    const becomes = (move >> Moves.BecomesShift) & Pieces.KindMask;
    if (becomes !== 0) {
      this.put(to, (mover & ~Pieces.KindMask) | becomes);
      if (this.variant.definition.adjudication.promotionIsProgress) this.clock = 0;
    }
  }

  /** Runs the `after` hooks of the ply just begun. */
  private complete(ply: Ply): Ply {
    const { frames } = this;
    const frame = (this.ply - 1) * Frame.Size;
    const move = frames[frame + Frame.Move];
    ply.move = move;
    ply.from = move & Cells.Mask;
    ply.to = (move >> Cells.Bits) & Cells.Mask;
    ply.seat = this.seat;
    ply.mover = frames[frame + Frame.Mover];
    ply.victim = frames[frame + Frame.Victim];
    ply.shown = shownOf(frames[frame + Frame.Outcome]);
    ply.peeked = peekedOf(frames[frame + Frame.Outcome]);
    ply.progress = false;
    ply.continues = false;
    const { after } = this.variant.hooks;
    for (let i = 0; i < after.length; i++) after[i](this, ply);
    if (ply.progress) this.clock = 0;
    return ply;
  }

  private record(place: number, old: number, value: number, oldSlot: number): void {
    const at = this.journalSize;
    if (at === this.journal.length) this.journal = doubled(this.journal);
    const { journal } = this;
    journal[at + Entry.Place] = place;
    journal[at + Entry.Old] = old;
    journal[at + Entry.New] = value;
    journal[at + Entry.OldSlot] = oldSlot;
    this.journalSize = at + Entry.Size;
    this.survey.fresh = false;
  }

  private rollBack(size: number): void {
    const { journal } = this;
    for (let at = this.journalSize - Entry.Size; at >= size; at -= Entry.Size) {
      const place = journal[at + Entry.Place];
      const old = journal[at + Entry.Old];
      if (place < 0) {
        this.words[~place] = old;
        continue;
      }
      if (journal[at + Entry.New] !== 0) this.lift(place, journal[at + Entry.New]);
      if (old !== 0) this.place(place, old, journal[at + Entry.OldSlot]);
    }
    this.journalSize = size;
  }

  private hash(piece: Piece, cell: Cell): void {
    const at = (this.rows[piece] + cell) << 1;
    this.keyLow ^= this.spotKeys[at];
    this.keyHigh ^= this.spotKeys[at + 1];
  }

  private shift(from: Cell, to: Cell, piece: Piece): void {
    const { board, slots, royals } = this;
    const slot = slots[from];
    board[from] = 0;
    board[to] = piece;
    slots[to] = slot;
    this.lists[slot] = ((this.rows[piece] + to) << Cells.Bits) | to;
    if (royals[piece >> Pieces.KindBits] === from) royals[piece >> Pieces.KindBits] = to;
  }

  /** Takes a piece off; the last of its army's list fills its slot. */
  private lift(cell: Cell, piece: Piece): void {
    const { lists, slots } = this;
    const army = piece >> Pieces.KindBits;
    const last = lists[(army << Cells.Bits) + --this.listSizes[army]];
    lists[slots[cell]] = last;
    slots[last & Cells.Mask] = slots[cell];
    this.board[cell] = 0;
    this.counts[piece]--;
    if (this.royals[army] === cell) this.royals[army] = Cells.Nowhere;
  }

  /** The inverse of `lift`: whatever holds the slot goes back to the end of the list. */
  private place(cell: Cell, piece: Piece, slot: number): void {
    const { lists, slots } = this;
    const army = piece >> Pieces.KindBits;
    const end = (army << Cells.Bits) + this.listSizes[army]++;
    if (slot !== end) {
      lists[end] = lists[slot];
      slots[lists[end] & Cells.Mask] = end;
    }
    lists[slot] = ((this.rows[piece] + cell) << Cells.Bits) | cell;
    slots[cell] = slot;
    this.board[cell] = piece;
    this.counts[piece]++;
    if (this.flags[piece] & PieceFlag.Royal) this.royals[army] = cell;
  }
}
