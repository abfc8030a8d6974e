import { becomesOf, Cells, fromOf, lowestBit, type Move, Moves, Pieces, toOf } from '../core/encoding.js';
import { isOrdinary } from '../core/generate.js';
import { Hazard, hazardsOf } from '../core/lanes.js';
import { Entry, type Position } from '../core/position.js';

/** What captures win, by the pieces' values alone. */
export class Exchange {
  /** The cells of the pieces with a lane to the target, and the heads of those lanes. */
  private readonly cells = new Int32Array(Cells.Count);
  private readonly heads = new Int32Array(Cells.Count);
  /** The pieces lifted from those cells, to be put back. */
  private readonly lifted = new Uint8Array(Cells.Count);

  constructor(
    private readonly position: Position,
    private readonly values: Int32Array,
  ) {}

  /** The material that a move wins at once: all that it captures, less what it destroys of its own side. */
  gain(move: Move): number {
    const { position, values } = this;
    const mover = position.board[fromOf(move)];
    const victim = move & Moves.Manual ? 0 : position.board[toOf(move)];
    if (isOrdinary(position, move)) {
      const becomes = becomesOf(move);
      return values[victim] + (becomes === 0 ? 0 : values[(mover & ~Pieces.KindMask) | becomes] - values[mover]);
    }
    const ours = position.commands(position.seat);
    const first = position.journalSize;
    let gain = values[victim];
    position.attempt(move);
    const { journal, journalSize } = position;
    for (let at = first; at < journalSize; at += Entry.Size) {
      if (journal[at + Entry.Place] < 0) continue;
      const old = journal[at + Entry.Old];
      const piece = journal[at + Entry.New];
      gain += (ours >> (piece >> Pieces.KindBits)) & 1 ? values[piece] : -values[piece];
      gain -= (ours >> (old >> Pieces.KindBits)) & 1 ? values[old] : -values[old];
    }
    position.unmake();
    return gain;
  }

  /** Whether a move wins at least `threshold` when both sides go on capturing on its cell for as long as it pays. */
  wins(move: Move, threshold: number): boolean {
    const { position, values } = this;
    if (!isOrdinary(position, move) || becomesOf(move) !== 0) return true;
    const { board } = position;
    const from = fromOf(move);
    const mover = board[from];
    const surplus = values[board[toOf(move)]] - threshold;
    if (surplus < 0) return false;
    if (surplus >= values[mover]) return true;
    board[from] = 0;
    const size = this.gather(toOf(move));
    const wins = this.playOut(size, mover, values[mover] - surplus);
    for (let i = 0; i < size; i++) board[this.cells[i]] = this.lifted[i];
    board[from] = mover;
    return wins;
  }

  private gather(target: number): number {
    const { position, cells, heads, lifted } = this;
    const { lists, board, variant, seat } = position;
    const all = variant.threats.heads;
    const row = target * variant.layout.spots;
    let size = 0;
    for (let rest = position.commands(seat) | position.prey(seat); rest !== 0; rest &= rest - 1) {
      const army = lowestBit(rest);
      const end = (army << Cells.Bits) + position.listSizes[army];
      for (let slot = army << Cells.Bits; slot < end; slot++) {
        const head = all[row + (lists[slot] >> Cells.Bits)];
        const cell = lists[slot] & Cells.Mask;
        if (head === 0 || board[cell] === 0) continue;
        cells[size] = cell;
        heads[size] = head;
        lifted[size++] = board[cell];
      }
    }
    return size;
  }

  /** Each side in turn takes with its cheapest piece. Lanes are read afresh, since a screen may have gone. */
  private playOut(size: number, first: number, stake: number): boolean {
    const { position, values, cells, heads } = this;
    const { board, variant, seat } = position;
    let standing = first;
    let balance = stake;
    for (let wins = 1; ; wins ^= 1) {
      const side = wins === 1 ? position.prey(seat) : position.commands(seat);
      let cheapest = -1;
      for (let i = 0; i < size; i++) {
        const piece = board[cells[i]];
        if (((side >> (piece >> Pieces.KindBits)) & 1) === 0) continue;
        if (cheapest >= 0 && values[piece] >= values[board[cells[cheapest]]]) continue;
        if (hazardsOf(variant, board, heads[i], piece, standing, side) & Hazard.Check) cheapest = i;
      }
      if (cheapest < 0) return wins === 1;
      standing = board[cells[cheapest]];
      board[cells[cheapest]] = 0;
      balance = values[standing] - balance;
      if (balance < (wins ^ 1)) return wins === 0;
    }
  }
}
