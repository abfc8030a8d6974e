// The sum of the pair terms, which follows the moves. It is a tapered score for each army's turn, in one 64-bit number.
import { Cells, Moves } from '../constants';
import { Eval, State, Table } from '../memory-map';
import { Frame, JournalEntry, Node } from '../structs';
import { fromOf, listEnd, listEntry, listStart, pieceSquare, toOf } from './state';

/** The address of a pair's entry is the sum of this, for one of its pieces, and `secondPart` for the other. */
function firstPart(square: i32): i32 {
  return load<i32>(load<i32>(Eval.PairAddresses) + (square << 3));
}

function secondPart(addresses: i32, square: i32): i32 {
  return load<i32>(addresses + (square << 3), 4);
}

/** Adds up the position afresh. */
export function refreshPairs(node: i32): void {
  const addresses = load<i32>(Eval.PairAddresses);
  let sum: i64 = 0;
  for (let army = 0; army <= 2; army++) {
    for (let at = listStart(army); at < listEnd(army); at += 4) {
      const first = firstPart(listEntry(at) >> Cells.Bits);
      for (let other = 0; other <= army; other++) {
        for (let next = listStart(other), end = other === army ? at : listEnd(other); next < end; next += 4)
          sum += load<i64>(first + secondPart(addresses, listEntry(next) >> Cells.Bits));
      }
    }
  }
  store<i64>(node, sum, Node.Pairs);
}

/** Over the pieces on the board: their pairs with one piece, less those with another, and with `takes` less those with a third. */
// @inline
function pairsGained(added: i32, removed: i32, taken: i32, takes: bool): i64 {
  const addresses = load<i32>(Eval.PairAddresses);
  let sum: i64 = 0;
  for (let army = 0; army <= 2; army++) {
    for (let at = listStart(army), end = listEnd(army); at < end; at += 4) {
      const second = secondPart(addresses, listEntry(at) >> Cells.Bits);
      sum += load<i64>(added + second) - load<i64>(removed + second);
      if (takes) sum -= load<i64>(taken + second);
    }
  }
  return sum;
}

function haveMechanicsChangedBoard(frame: i32): bool {
  for (let at = load<i32>(frame, Frame.JournalSize); at < load<i32>(State.JournalSize); at += JournalEntry.Size) {
    if (load<i32>(at, Table.Journal + JournalEntry.Place) >= 0) return true;
  }
  return false;
}

/** Works out a node's sum from its parent's, and from the frame of the ply just made. */
export function updatePairs(node: i32, frame: i32): void {
  if (haveMechanicsChangedBoard(frame)) {
    refreshPairs(node);
    return;
  }
  const move = load<i32>(frame, Frame.Move);
  let sum = load<i64>(node - Node.Size, Node.Pairs);
  if ((move & Moves.Manual) === 0) {
    const mover = load<i32>(frame, Frame.Mover);
    const victim = load<i32>(frame, Frame.Victim);
    const arrived = pieceSquare(mover, toOf(move));
    const added = firstPart(arrived);
    const removed = firstPart(pieceSquare(mover, fromOf(move)));
    if (victim === 0) {
      sum += pairsGained(added, removed, 0, false);
    } else {
      const taken = pieceSquare(victim, toOf(move));
      sum += pairsGained(added, removed, firstPart(taken), true);
      sum -= load<i64>(removed + secondPart(load<i32>(Eval.PairAddresses), taken));
    }
    // The mover was counted as its own partner.
    sum += load<i64>(removed + secondPart(load<i32>(Eval.PairAddresses), arrived));
  }
  store<i64>(node, sum, Node.Pairs);
}

/** The tapered sum for the army to move, which is 0 or 1. */
export function pairSum(node: i32, view: i32): i32 {
  const sum = load<i64>(node, Node.Pairs);
  return i32(view === 0 ? sum : (sum + 0x80000000) >> 32);
}
