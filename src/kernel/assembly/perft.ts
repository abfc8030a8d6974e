// Counts the legal sequences of plies. A reveal counts once for each piece that it can show. Sums are exact below 2^53.
import { Leaves, Want } from '../constants';
import { Feature, Game, Scratch } from '../memory-map';
import { countOutcomes, POOL_ENTRY, poolCount, poolPiece, revealedCell } from './chance';
import { overflow, perftProbe, perftStore, visitLeaf } from './host';
import { generateLegal } from './legal-moves';
import { makeMove, makeMoveInline, unmakeMove, unmakeMoveInline } from './position';
import { armyOf, has, pieceOn } from './state';

function countAfter(move: i32, outcome: i32, depth: i32, list: i32): f64 {
  makeMove(move, outcome);
  let count: f64 = 1;
  if (depth > 0) count = countFrom(depth, list);
  else if (load<i32>(Scratch.PerftLeaves) === Leaves.Visit) visitLeaf();
  unmakeMove();
  return count;
}

function countWithChance(depth: i32, list: i32, end: i32): f64 {
  const isBulk = depth === 1 && load<i32>(Scratch.PerftLeaves) === Leaves.Count;
  let total: f64 = 0;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    const cell = revealedCell(move);
    if (cell < 0) {
      total += isBulk ? 1 : countAfter(move, 0, depth - 1, end);
    } else if (isBulk) {
      total += f64(countOutcomes(armyOf(pieceOn(cell))));
    } else {
      for (let entry = load<i32>(Game.Pool); entry < load<i32>(Game.PoolEnd); entry += POOL_ENTRY) {
        if (poolCount(entry, armyOf(pieceOn(cell))) > 0) total += countAfter(move, poolPiece(entry), depth - 1, end);
      }
    }
  }
  return total;
}

function countFrom(depth: i32, list: i32): f64 {
  const isCached = depth > 1 && load<i32>(Scratch.PerftIsCached) !== 0;
  if (isCached) {
    const known = perftProbe(depth);
    if (known >= 0) return known;
  }
  if (list > load<i32>(Game.MoveStackLimit)) overflow();
  const end = generateLegal(list, Want.All);
  const leaves = load<i32>(Scratch.PerftLeaves);
  let total: f64 = 0;
  if (has(Feature.Pool)) {
    total = countWithChance(depth, list, end);
  } else if (depth > 1 || leaves === Leaves.Visit) {
    for (let at = list; at < end; at += 4) total += countAfter(load<i32>(at), 0, depth - 1, end);
  } else {
    for (let at = list; leaves === Leaves.Make && at < end; at += 4) {
      makeMoveInline(load<i32>(at), 0);
      unmakeMoveInline();
    }
    total = f64((end - list) >> 2);
  }
  if (isCached) perftStore(depth, total);
  return total;
}

/** `depth` is 1 or more. */
export function perft(depth: i32, leaves: i32, isCached: bool): f64 {
  store<i32>(Scratch.PerftLeaves, leaves);
  store<i32>(Scratch.PerftIsCached, i32(isCached));
  return countFrom(depth, load<i32>(Game.MoveStack));
}
