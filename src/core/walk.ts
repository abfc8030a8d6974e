import { becoming, Cells, fromOf, Moves, Pieces, toOf, Want } from './encoding.js';
import type { Position } from './position.js';
import { Op, type PromotionTable } from './programs.js';
import { Ends } from './trace.js';

/**
 * The kernel: runs the programs of the pieces in slots `first` to `last` (exclusive) of `Position.lists`, appends their
 * moves from index `size` on, and returns the new size. It calls no hook and tests no legality. The pieces
 * of `armies` may be captured.
 *
 * A move is written before it is known to be possible, and the size then grows by 0 or 1, which spares a branch that
 * the processor could not predict.
 */
export function walk(
  position: Position,
  first: number,
  last: number,
  want: Want,
  moves: Int32Array,
  size: number,
  armies: number = position.prey(position.seat),
): number {
  const { board, lists, variant } = position;
  const { code, starts } = variant.programs;
  // Bit 0 stands for the army of an empty cell.
  const prey = armies | 1;
  let n = size | 0;
  for (let slot = first; slot < last; slot++) {
    const pieceStart = n;
    let wanted = want | ~1;
    let at = starts[lists[slot] >> Cells.Bits];
    for (let header = code[at]; header !== Op.End; header = code[at]) {
      const op = header & Op.Mask;
      const mask = code[(at + 1) | 0] & wanted;
      let i = (at + 2) | 0;
      at = (at + 1 + (header >> Op.LengthShift)) | 0;
      if (op === Op.Steps) {
        for (; i < at; i = (i + 1) | 0) {
          const move = code[i];
          const piece = board[move >> Cells.Bits];
          moves[n] = move;
          n = (n + ((mask >> piece) & (prey >> (piece >> Pieces.KindBits)) & 1)) | 0;
        }
      } else if (op === Op.Lame) {
        for (; i < at; i = (i + 1) | 0) {
          const move = code[i] & Moves.PathMask;
          const piece = board[move >> Cells.Bits];
          const open = (board[code[i] >> Op.GateShift] - 1) >>> 31;
          moves[n] = move;
          n = (n + ((mask >> piece) & (prey >> (piece >> Pieces.KindBits)) & open)) | 0;
        }
      } else if (op <= Op.Hop) {
        let move = code[i];
        let piece = board[move >> Cells.Bits];
        while (piece === 0) {
          moves[n] = move;
          n = (n + (mask & 1)) | 0;
          i = (i + 1) | 0;
          move = code[i];
          piece = board[move >> Cells.Bits];
        }
        const enemy = (prey >> (piece >> Pieces.KindBits)) & 1;
        moves[n] = move;
        n = (n + ((mask >> piece) & enemy & (header >> (Op.DetailShift + 1)))) | 0;
        if (op === Op.Slide || variant.thickness[piece] === 0) continue;

        const ends = header >> Op.DetailShift;
        const quiet = ends & (enemy ? Ends.MoveOverScreen | Ends.MoveOverEnemy : Ends.MoveOverScreen) ? wanted & 1 : 0;
        i = (i + variant.thickness[piece]) | 0;
        move = code[i];
        piece = board[move >> Cells.Bits];
        while (piece === 0) {
          moves[n] = move;
          n = (n + quiet) | 0;
          i = (i + 1) | 0;
          move = code[i];
          piece = board[move >> Cells.Bits];
        }
        moves[n] = move;
        n = (n + ((mask >> piece) & (prey >> (piece >> Pieces.KindBits)) & (ends >> 3) & 1)) | 0;
      } else if (op === Op.Gated) {
        const gates = (header >> Op.DetailShift) & Op.DetailMask;
        for (; i < at; i += gates + 1) {
          const move = code[i];
          const piece = board[move >> Cells.Bits];
          let blockers = 0;
          for (let gate = 1; gate <= gates; gate++) blockers |= board[code[i + gate]];
          moves[n] = move;
          n = (n + ((mask >> piece) & (prey >> (piece >> Pieces.KindBits)) & ((blockers - 1) >>> 31))) | 0;
        }
      } else if (op === Op.Unique) {
        n = dropRepeats(moves, pieceStart, n);
      } else if (op === Op.MayPromote) {
        wanted = ~0;
      } else {
        n = promote(position, want, moves, pieceStart, n);
      }
    }
  }
  return n;
}

const seen = new Uint8Array(Cells.Count);

function dropRepeats(moves: Int32Array, first: number, size: number): number {
  let n = first;
  for (let i = first; i < size; i++) {
    const to = moves[i] >> Cells.Bits;
    moves[n] = moves[i];
    n += seen[to] ^ 1;
    seen[to] = 1;
  }
  for (let i = first; i < n; i++) seen[moves[i] >> Cells.Bits] = 0;
  return n;
}

/** Replaces or supplements, with their promotions, the moves from `first` on. All are by a piece that can promote. */
export function promote(position: Position, want: Want, moves: Int32Array, first: number, size: number): number {
  const { board } = position;
  let n = size;
  // Downwards, so that a move from the end of the list can fill a gap without being looked at twice.
  for (let i = size - 1; i >= first; i--) {
    const move = moves[i];
    const { zone, kinds, optional } = position.variant.programs.promotions[board[fromOf(move)]] as PromotionTable;
    const promotes = zone[toOf(move)] === 1;
    if (promotes) for (let k = 0; k < kinds.length; k++) moves[n++] = becoming(move, kinds[k]);
    if (promotes ? !optional : want === Want.Noisy && board[toOf(move)] === 0) moves[i] = moves[--n];
  }
  return n;
}
