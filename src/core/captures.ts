import { becomesOf, Cells, fromOf, lowestBit, type Move, Moves, Pieces, pieceAfter, toOf } from './encoding.js';
import { isOrdinary } from './generate.js';
import { Hazard, hazardsOf } from './lanes.js';
import type { MoveList } from './move-list.js';
import { Entry, type Position } from './position.js';

/** 1 for a capture or a promotion, else 0. It has no branch, since the processor could not predict one. */
export function noiseOf({ board, variant }: Position, move: Move): number {
  const changes = board[(move >> Cells.Bits) & Cells.Mask] | (move & (Pieces.KindMask << Moves.BecomesShift));
  return -((changes & (((move & Moves.Manual) - 1) >> 31)) | (move & variant.captureTags)) >>> 31;
}

/** Moves the captures and promotions to the front of a list, and returns how many they are. */
export function noisyFirst(position: Position, { moves, size, address }: MoveList): number {
  const { kernel } = position;
  if (kernel !== undefined && address !== 0) {
    return (kernel.noisyFirst(address, address + 4 * size, position.variant.captureTags) - address) >> 2;
  }
  let noisy = 0;
  for (let i = 0; i < size; i++) {
    const move = moves[i];
    moves[i] = moves[noisy];
    moves[noisy] = move;
    noisy += noiseOf(position, move);
  }
  return noisy;
}

/** What captures win, by the pieces' values alone. */
export class Exchange {
  /** The pieces with a lane to the target, as in `Position.lists`. */
  private readonly entries = new Int32Array(Cells.Count);
  /** The pieces taken off the board meanwhile, each above its cell. */
  private readonly lifted = new Int32Array(Cells.Count);
  private liftedSize = 0;

  constructor(
    private readonly position: Position,
    private readonly values: Int32Array,
  ) {}

  /** The material that a move wins at once: all that it captures, less what it destroys of its own side. */
  gain(move: Move): number {
    const { position, values } = this;
    const mover = position.board[fromOf(move)];
    const victim = move & Moves.Manual ? 0 : position.board[toOf(move)];
    if (isOrdinary(position, move)) return values[victim] + values[pieceAfter(mover, move)] - values[mover];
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
    const { kernel, seat } = position;
    if (kernel?.playOut !== undefined && values === kernel.values) {
      return kernel.playOut(move, values[mover] - surplus, position.commands(seat), position.prey(seat)) === 1;
    }
    board[from] = 0;
    const wins = this.playOut(toOf(move), mover, values[mover] - surplus);
    for (let i = 0; i < this.liftedSize; i++) board[this.lifted[i] & Cells.Mask] = this.lifted[i] >> Cells.Bits;
    board[from] = mover;
    return wins;
  }

  /** Lists, from index `first` on, the pieces of some armies that have a lane to the target. Returns the list's end. */
  private gather(target: number, armies: number, first: number): number {
    const { position, entries } = this;
    const { lists, variant } = position;
    const { heads } = variant.threats;
    const row = target * variant.layout.spots;
    let size = first;
    for (let rest = armies; rest !== 0; rest &= rest - 1) {
      const army = lowestBit(rest);
      const end = (army << Cells.Bits) + position.listSizes[army];
      for (let slot = army << Cells.Bits; slot < end; slot++) {
        const entry = lists[slot];
        entries[size] = entry;
        size = (size + (-heads[(row + (entry >> Cells.Bits)) | 0] >>> 31)) | 0;
      }
    }
    return size;
  }

  /** Each side in turn takes with its cheapest piece. Lanes are read afresh, since a screen may have gone. */
  private playOut(target: number, first: number, stake: number): boolean {
    const { position, values, entries } = this;
    const { board, variant, seat } = position;
    const row = target * variant.layout.spots;
    const enemies = this.gather(target, position.prey(seat), 0);
    let all = -1;
    let standing = first;
    let balance = stake;
    this.liftedSize = 0;
    for (let wins = 1; ; wins ^= 1) {
      const side = wins === 1 ? position.prey(seat) : position.commands(seat);
      if (wins === 0 && all < 0) all = this.gather(target, side, enemies);
      let cheapest = 0;
      let origin = 0;
      for (let i = wins === 1 ? 0 : enemies, end = wins === 1 ? enemies : all; i < end; i++) {
        const piece = board[entries[i] & Cells.Mask];
        if (piece === 0 || (cheapest !== 0 && values[piece] >= values[cheapest])) continue;
        const head = variant.threats.heads[row + (entries[i] >> Cells.Bits)];
        if ((hazardsOf(variant, board, head, piece, standing, side) & Hazard.Check) === 0) continue;
        cheapest = piece;
        origin = entries[i] & Cells.Mask;
      }
      if (cheapest === 0) return wins === 1;
      balance = values[cheapest] - balance;
      if (balance < (wins ^ 1)) return wins === 0;
      standing = cheapest;
      board[origin] = 0;
      this.lifted[this.liftedSize++] = (cheapest << Cells.Bits) | origin;
    }
  }
}
