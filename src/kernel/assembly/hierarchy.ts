// Material where pieces take by rank. A piece is worth more for what it may take, and less for each enemy left that may
// take it, so a capture never lowers the captor's score. Hunters also gain by closing in on their prey.
import { Cells, Pieces } from '../constants';
import { Eval, Game, Table } from '../memory-map';
import { Hierarchy } from '../structs';
import { mayTake } from './attacks';
import { POOL_ENTRY, poolPiece, unseenCount } from './chance';
import { tropismRow } from './psqt';
import { armyOf, countOf, listEnd, listEntry, listSize, listStart, ownArmies, pieceOn } from './state';
import { signOf } from './unseen';

const BASE_VALUE: f64 = 60;
const POWER_VALUE: f64 = 900;
/** A piece that captures only over a screen cannot run its prey down. */
const HOPPER_MENACE: f64 = 0.25;
const HOPPER_POWER: f64 = 0.7;
const CACHE_BITS = 12;

function takes(attacker: i32, victim: i32): bool {
  return armyOf(attacker) !== armyOf(victim) && mayTake(attacker, victim) === 1;
}

/** Valid after `hierarchyValues` has counted them. */
function aliveOf(piece: i32): i32 {
  return load<i32>(piece << 2, Table.Lifted);
}

/** Fills in `Hierarchy.Values` for the pieces that are left. */
export function hierarchyValues(): void {
  const tables = load<i32>(Eval.Hierarchy);
  const pieces = tables + Hierarchy.Pieces;
  for (let at = pieces; load<u8>(at) !== 0; at++)
    store<i32>(i32(load<u8>(at)) << 2, countOf(load<u8>(at)), Table.Lifted);
  for (let at = load<i32>(Game.Pool); at < load<i32>(Game.PoolEnd); at += POOL_ENTRY) {
    store<i32>(poolPiece(at) << 2, countOf(poolPiece(at)) + unseenCount(at), Table.Lifted);
  }
  for (let at = pieces; load<u8>(at) !== 0; at++) {
    const piece = i32(load<u8>(at));
    let danger: f64 = 0;
    for (let other = pieces; load<u8>(other) !== 0; other++) {
      const enemy = i32(load<u8>(other));
      if (!takes(enemy, piece)) continue;
      const menace = load<u8>(tables + enemy, Hierarchy.Chases) ? load<f64>(tables + (enemy << 3)) : HOPPER_MENACE;
      danger += f64(aliveOf(enemy)) * menace * (takes(piece, enemy) ? 0.5 : 1);
    }
    const power =
      POWER_VALUE * load<f64>(tables + (piece << 3)) * (load<u8>(tables + piece, Hierarchy.Chases) ? 1 : HOPPER_POWER);
    store<i32>(tables + (piece << 2), i32(BASE_VALUE + power / (1 + danger)), Hierarchy.Values);
  }
}

/** For the first army. */
function material(tables: i32): i32 {
  let signature = 1;
  for (let at = tables + Hierarchy.Pieces; load<u8>(at) !== 0; at++)
    signature = signature * 0x2c1b3c6d + countOf(load<u8>(at));
  for (let at = load<i32>(Game.Pool); at < load<i32>(Game.PoolEnd); at += POOL_ENTRY) {
    signature = signature * 0x2c1b3c6d + unseenCount(at);
  }
  const entry = tables + (((signature * 0x297a2d39) >>> (32 - CACHE_BITS)) << 3);
  if (load<i32>(entry, Hierarchy.Cache) === signature) return load<i32>(entry, Hierarchy.Cache + 4);
  hierarchyValues();
  let sum = 0;
  for (let at = tables + Hierarchy.Pieces; load<u8>(at) !== 0; at++) {
    const piece = i32(load<u8>(at));
    // Counting a face-down piece a little lower makes a safe flip better than marking time.
    const worth = (load<i32>(tables + (piece << 2), Hierarchy.Values) * (15 * aliveOf(piece) + countOf(piece))) >> 4;
    sum += armyOf(piece) === 1 ? worth : -worth;
  }
  store<i32>(entry, signature, Hierarchy.Cache);
  store<i32>(entry, sum, Hierarchy.Cache + 4);
  return sum;
}

/** For the first army. */
function pursuit(tables: i32): i32 {
  let score = 0;
  for (let first = listStart(1); first < listEnd(1); first += 4) {
    const cell = listEntry(first) & Cells.Mask;
    const hunters = tables + ((pieceOn(cell) & Pieces.KindMask) << Pieces.KindBits);
    const row = tropismRow(cell);
    for (let second = listStart(2), end = listEnd(2); second < end; second += 4) {
      const other = listEntry(second) & Cells.Mask;
      const hunter = i32(load<i8>(hunters + (pieceOn(other) & Pieces.KindMask), Hierarchy.Hunter));
      score += hunter * load<u8>(tables + load<u8>(row + other), Hierarchy.Closeness);
    }
  }
  // The fewer pieces there are, the more each chase matters.
  return (score * 6) / (2 + min(listSize(1), listSize(2)) * 2);
}

export function hierarchyScore(): i32 {
  if (ownArmies(load<i32>(Eval.Seat)) === 0) return 0;
  const tables = load<i32>(Eval.Hierarchy);
  return signOf(1) * (material(tables) + pursuit(tables));
}
