import { Turn } from '../kernel/constants.js';
import type { KernelExports } from '../kernel/interface.js';
import { State } from '../kernel/memory-map.js';
import {
  type ArmyIndex,
  type Cell,
  Cells,
  CheckFlag,
  type Move,
  type Outcome,
  type Piece,
  PieceFlag,
  Pieces,
  type Seat,
  Slots,
} from './encoding.js';
import { HANDS } from './hands.js';
import { History } from './history.js';
import type { Kernel } from './kernel.js';
import type { Variant } from './variant.js';

/**
 * The state of a game, and the plies that led to it, as TypeScript sees them. Only the kernel changes a position. One that
 * is searched lies in a kernel of its own. Any other is a few kilobytes, which are copied into its game's shared kernel
 * when there is work to do, and back if that changes them.
 */
export class Position {
  readonly board: Uint8Array;
  /** Each army's pieces, from `army << 9` on, as `pieceSquare << 9 | cell`. Undoing a move restores their order. */
  readonly lists: Int32Array;
  readonly listSizes: Int32Array;
  /** How many of each piece are on the board. */
  readonly counts: Int32Array;
  /** Where each army's royal piece stands, or `Cells.Nowhere`. */
  readonly royals: Int32Array;
  /** All other state. Change it only with `set`. */
  readonly slots: Int32Array;
  readonly history: History;
  private readonly bytes: Uint8Array;
  private readonly state: Int32Array;

  /** An empty board, with each seat moving its own army. Only a `Kernel` passes itself as `ownKernel`. */
  constructor(
    readonly variant: Variant,
    private readonly ownKernel?: Kernel,
  ) {
    this.bytes = ownKernel?.state ?? variant.sharedKernel().blank.slice();
    const { buffer, length } = this.bytes;
    this.state = new Int32Array(buffer, 0, State.ListSizes >> 2);
    this.board = new Uint8Array(buffer, State.Board, Cells.Count);
    this.lists = new Int32Array(buffer, State.Lists, (length - State.Lists) >> 2);
    this.listSizes = new Int32Array(buffer, State.ListSizes, Pieces.Armies);
    this.counts = new Int32Array(buffer, State.Counts, Pieces.Count);
    this.royals = new Int32Array(buffer, State.Royals, Pieces.Armies);
    this.slots = new Int32Array(buffer, State.Slots, variant.slots.length);
    this.history = new History(this.state, variant.find(HANDS)?.takesCaptures === true, ownKernel?.arena.words);
  }

  get seat(): Seat {
    return this.state[State.Turn >> 2] & Turn.SeatMask;
  }

  /** The seat to move has already played a ply of this turn. */
  get midTurn(): boolean {
    return (this.state[State.Turn >> 2] & Turn.Mid) !== 0;
  }

  /** The halfmove clock: plies since the no-progress count was reset. */
  get clock(): number {
    return this.state[State.Clock >> 2];
  }

  set clock(plies: number) {
    this.write(State.Clock, plies);
  }

  get moveNumber(): number {
    return this.state[State.MoveNumber >> 2];
  }

  set moveNumber(number: number) {
    this.write(State.MoveNumber, number);
  }

  /** Plies played since the position was set up. */
  get ply(): number {
    return this.state[State.Ply >> 2];
  }

  /** The Zobrist key for repetition, in two halves. */
  get keyLow(): number {
    return this.state[State.Key >> 2];
  }

  get keyHigh(): number {
    return this.state[(State.Key >> 2) + 1];
  }

  /** The hash of the state that matters to the search but not to repetition. */
  get searchKey(): number {
    return this.state[State.SearchKey >> 2];
  }

  /** The board, four cells to a word, in the first words of this array. */
  get boardWords(): Int32Array {
    return this.state;
  }

  /** The kernel, with this position in it. It is for the core's own functions, which must leave the position as it is. */
  kernel(): Kernel {
    if (this.ownKernel !== undefined) return this.ownKernel;
    const shared = this.variant.sharedKernel();
    if (shared.occupant !== this) {
      shared.state.set(this.bytes);
      shared.occupant = this;
    }
    return shared;
  }

  /** Takes on the state of another position of the same game, without its history. */
  copy(other: Position): void {
    this.bytes.set(other.bytes);
    this.write(State.Ply, 0);
    this.write(State.JournalSize, 0);
  }

  copyWithHistory(other: Position): void {
    this.copy(other);
    this.history.copy(other.history);
    this.state.set(other.state);
  }

  /** The mask of the armies that a seat moves. */
  ownArmies(seat: Seat): number {
    return this.slots[Slots.OwnArmies + seat];
  }

  /** The mask of the armies that a seat may capture, and that attack it. */
  enemies(seat: Seat): number {
    return this.slots[Slots.Enemies + seat];
  }

  /** Gives a seat these armies; all the others become its enemies. */
  setOwnArmies(seat: Seat, armies: number): void {
    const all = (2 << this.variant.layout.armies.length) - 2;
    this.set(Slots.OwnArmies + seat, armies);
    this.set(Slots.Enemies + seat, all & ~armies);
  }

  piecesOnBoard(): number {
    return this.listSizes.reduce((sum, size) => sum + size);
  }

  /** The cell of an army's piece, for `index` below `listSizes[army]`. */
  cellOf(army: ArmyIndex, index: number): Cell {
    return this.lists[(army << Cells.Bits) + index] & Cells.Mask;
  }

  /** How many royal pieces an army has on the board. */
  royalCount(army: ArmyIndex): number {
    const { flags } = this.variant;
    let count = 0;
    for (let i = 0; i < this.listSizes[army]; i++) count += flags[this.board[this.cellOf(army, i)]] & PieceFlag.Royal;
    return count;
  }

  /** The `CheckFlag`s on the royal piece of the seat to move. */
  checkFlags(): number {
    const known = this.state[State.CheckFlags >> 2];
    return known >= 0 ? known : this.exports().currentCheckFlags();
  }

  inCheck(): boolean {
    return (this.checkFlags() & CheckFlag.Check) !== 0;
  }

  /** Replaces what stands on a cell; 0 empties it. */
  put(cell: Cell, piece: Piece): void {
    this.exportsForChange().put(cell, piece);
    this.keepChange();
  }

  /** Removes the piece on a cell as a capture does: into its enemy's hand, in a game with such hands. */
  capture(cell: Cell): void {
    this.exportsForChange().capture(cell);
    this.keepChange();
  }

  set(slot: number, value: number): void {
    if (this.slots[slot] === value) return;
    this.exportsForChange().setSlot(slot, value);
    this.keepChange();
  }

  /** Gives the move to a seat. */
  setTurn(seat: Seat, midTurn: boolean): void {
    this.exportsForChange().changeTurn(midTurn ? seat | Turn.Mid : seat);
    this.keepChange();
  }

  /** Plays a move that the caller knows to be legal, with the outcome that chance gave it. */
  make(move: Move, outcome: Outcome = 0): void {
    const exports = this.exports();
    // The history keeps these, for the rules on perpetual check.
    exports.currentCheckFlags();
    exports.makeMove(move, outcome);
    this.keepChange();
  }

  /** Plays a move's effects without passing the turn, to see what it leaves. Take it back with `unmake`. */
  attempt(move: Move): void {
    this.exports().attemptMove(move);
    this.keepChange();
  }

  unmake(): void {
    this.exportsForChange().unmakeMove();
    if (this.ownKernel === undefined) this.bytes.set(this.variant.sharedKernel().state);
  }

  private exports(): KernelExports {
    return this.kernel().exports;
  }

  /** A change that is no new ply belongs to the last one, so the kernel needs that too. */
  private exportsForChange(): KernelExports {
    const kernel = this.kernel();
    if (this.ownKernel === undefined && this.ply > 0) this.history.writeLastPly(kernel.arena.words);
    return kernel.exports;
  }

  private keepChange(): void {
    if (this.ownKernel !== undefined) return;
    const { state, arena } = this.variant.sharedKernel();
    // What sets a position up is never taken back.
    if (arena.get(State.Ply) === 0) arena.set(State.JournalSize, 0);
    this.bytes.set(state);
    if (this.ply > 0) this.history.readLastPly(arena.words);
  }

  private write(address: State, word: number): void {
    this.state[address >> 2] = word;
    if (this.ownKernel === undefined) this.variant.sharedKernel().occupant = undefined;
  }
}
