// Static exchange evaluation (SEE): what captures win, by the pieces' values alone.
import { Cells, CheckFlag, Moves } from '../constants';
import { State, Table } from '../memory-map';
import { JournalEntry } from '../structs';
import { attackerAt, attackRow, firstPath, flagsOf, listAttackers } from './attacks';
import { attemptMove, unmakeMove } from './position';
import {
  belongsTo,
  enemyArmies,
  fromOf,
  isOrdinary,
  ownArmies,
  pieceAfter,
  pieceOn,
  seatToMove,
  setPieceOn,
  toOf,
} from './state';

export function seeValue(piece: i32): i32 {
  return load<i32>(piece << 2, Table.SeeValues);
}

function gainByMaking(move: i32): i32 {
  const ours = ownArmies(seatToMove());
  const first = load<i32>(State.JournalSize);
  let gain = move & Moves.Manual ? 0 : seeValue(pieceOn(toOf(move)));
  attemptMove(move);
  for (let at = first; at < load<i32>(State.JournalSize); at += JournalEntry.Size) {
    if (load<i32>(at, Table.Journal + JournalEntry.Place) < 0) continue;
    const old = load<i32>(at, Table.Journal + JournalEntry.Old);
    const piece = load<i32>(at, Table.Journal + JournalEntry.New);
    gain += belongsTo(piece, ours) ? seeValue(piece) : -seeValue(piece);
    gain -= belongsTo(old, ours) ? seeValue(old) : -seeValue(old);
  }
  unmakeMove();
  return gain;
}

/** The material that a move wins at once: all that it captures, less what it destroys of its own side. */
// @inline
export function captureGain(move: i32): i32 {
  if (!isOrdinary(move)) return gainByMaking(move);
  const mover = pieceOn(fromOf(move));
  return seeValue(pieceOn(toOf(move))) + seeValue(pieceAfter(mover, move)) - seeValue(mover);
}

/**
 * Whether the mover comes out ahead when its piece, worth `stake` more than it has won, is open to capture. Each side in
 * turn takes with its cheapest piece. Paths are read afresh each time, since a screen may have gone.
 */
function survivesExchange(move: i32, stake: i32): bool {
  const row = attackRow(toOf(move));
  const theirs = enemyArmies(seatToMove());
  const ours = ownArmies(seatToMove());
  const enemiesEnd = listAttackers(row, row, row, theirs, 0);
  if (enemiesEnd === 0) return true;
  let allEnd = -1;
  let origin = fromOf(move);
  let balance = stake;
  let lifted = 0;
  let wins = 1;
  for (; ; wins ^= 1) {
    const standing = pieceOn(origin);
    store<i32>(lifted, (standing << Cells.Bits) | origin, Table.Lifted);
    setPieceOn(origin, 0);
    lifted += 4;
    if (wins === 0 && allEnd < 0) allEnd = listAttackers(row, row, row, ours, enemiesEnd);
    let least = i32.MAX_VALUE;
    for (let at = wins ? 0 : enemiesEnd, end = wins ? enemiesEnd : allEnd; at < end; at += 2) {
      const cell = attackerAt(at);
      const piece = pieceOn(cell);
      if (piece === 0 || seeValue(piece) >= least) continue;
      if ((flagsOf(firstPath(row, piece, cell), piece, standing, wins ? theirs : ours) & CheckFlag.Check) === 0)
        continue;
      least = seeValue(piece);
      origin = cell;
    }
    if (least === i32.MAX_VALUE) break;
    balance = least - balance;
    if (balance < (wins ^ 1)) {
      wins ^= 1;
      break;
    }
  }
  for (let at = 0; at < lifted; at += 4) {
    setPieceOn(load<i32>(at, Table.Lifted) & Cells.Mask, load<i32>(at, Table.Lifted) >> Cells.Bits);
  }
  return wins === 1;
}

/** Whether a move wins at least `threshold` when both sides go on capturing on its cell for as long as it pays. */
// @inline
export function see(move: i32, threshold: i32): bool {
  if (!isOrdinary(move) || move & Moves.BecomesMask) return true;
  const surplus = seeValue(pieceOn(toOf(move))) - threshold;
  const stake = seeValue(pieceOn(fromOf(move))) - surplus;
  return surplus >= 0 && (stake <= 0 || survivesExchange(move, stake));
}
