// The worth of the pieces that are face down, in the pool or in hand.
import { Pieces } from '../constants';
import { Eval, Game, Table } from '../memory-map';
import { Node } from '../structs';
import { POOL_ENTRY, poolCount, poolPiece, unseenCount } from './chance';
import { armyOf, countOf, enemyArmies, ownArmies } from './state';

/** A piece that is still face down cannot fight yet. */
const FACE_DOWN_SHARE: f64 = 0.92;

/** 1 for an army of the root's seat, -1 for an enemy, and 0 for an ally or a neutral. */
export function signOf(army: i32): i32 {
  const seat = load<i32>(Eval.Seat);
  return ((ownArmies(seat) >> army) & 1) - ((enemyArmies(seat) >> army) & 1);
}

/** What each unseen piece of an army counts for, when the pool holds so many of them. */
export function unseenWeight(node: i32, army: i32, poolSize: i32): f64 {
  const hidden = (army << Pieces.KindBits) | load<i32>(Game.HiddenKind);
  // An army's own face-down pieces may have been captured unseen, so only a share of the pool is still there.
  const left = load<i32>(hidden << 2, Table.Rows) > 0 ? f64(countOf(hidden)) / f64(max(1, poolSize)) : 1;
  return FACE_DOWN_SHARE * left * max(f64(signOf(army)), -f64(load<i32>(node, Node.EnemyShare)) / 256);
}

/** Two scores in one: by the pieces' values in the lower half, and by their trained bonuses in the upper. */
export function unseenScores(node: i32): i64 {
  let byValue: f64 = 0;
  let byBonus: f64 = 0;
  let entry = load<i32>(Game.Pool);
  // The pool lists its pieces army by army.
  for (const end = load<i32>(Game.PoolEnd); entry < end; ) {
    const army = armyOf(poolPiece(entry));
    let size = 0;
    let values = 0;
    let bonuses = 0;
    do {
      const count = unseenCount(entry);
      size += poolCount(entry, 0);
      values += count * load<i32>(poolPiece(entry) << 2, Table.UnseenValues);
      bonuses += count * load<i32>(poolPiece(entry) << 2, Table.Bonuses);
      entry += POOL_ENTRY;
    } while (entry < end && armyOf(poolPiece(entry)) === army);
    const weight = unseenWeight(node, army, size);
    byValue += weight * f64(values);
    byBonus += weight * f64(bonuses);
  }
  return i64(u32(i32(byValue))) | (i64(i32(byBonus)) << 32);
}
