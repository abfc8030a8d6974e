// The move picker hands out one node's moves, the likeliest first. It generates and scores each stage only when that is
// reached, and leaves the legality test for the moment when a move is played.
import { Moves, Slots, Want } from '../constants';
import { Feature, Game } from '../memory-map';
import { Node } from '../structs';
import { checkFlags } from './attacks';
import { generateDrops } from './drops';
import { mustCapture } from './forced';
import { HISTORY_BITS } from './history';
import { findChecks, MAX_SPARED_BYTES, skipToSpared } from './late-checks';
import { generateLegal, isExtended, isFiltered } from './legal-moves';
import { isLegal } from './legality';
import { generateNoisy, generatePieceMoves, generateQuiet } from './movegen';
import { see } from './see';
import { maxOf } from './simd';
import { INDEX_BITS, indexMask, writeNoisyKeys, writeQuietKeys } from './sort-keys';
import { belongsTo, enemyArmies, fromOf, has, isNoisy, ownArmies, pieceOn, seatToMove, slotAt, toOf } from './state';

export const enum Stage {
  TtMove,
  GenerateNoisy,
  GoodNoisy,
  FirstKiller,
  SecondKiller,
  GenerateQuiets,
  Quiets,
  BadNoisy,
}

export const enum Pick {
  /** All the legal moves were generated at once. */
  Whole = 1,
  /** The moves of the current stage have passed the legality test. */
  Legal = 2,
  /** The same for the noisy moves, the bad ones of which come again at the end. */
  NoisyLegal = 4,
  /** For quiescence: only noisy moves, not sorted by SEE. */
  NoisyOnly = 8,
  /** Set by the search when the remaining quiet moves are not worth trying. */
  SkipQuiets = 16,
  /** The noisy moves are in the list already. */
  HasNoisy = 32,
  /** Set by the search when only those of the remaining quiet moves are worth trying that check, or do more than move a piece. */
  ChecksOnly = 64,
  /** `Node.Spared` has those moves. */
  HasSpared = 128,
}

export function hasFlag(node: i32, flags: i32): bool {
  return (load<i32>(node, Node.Flags) & flags) !== 0;
}

export function setFlag(node: i32, flags: i32): void {
  store<i32>(node, load<i32>(node, Node.Flags) | flags, Node.Flags);
}

function includes(list: i32, end: i32, move: i32): bool {
  let isFound = 0;
  for (let at = list; at < end; at += 4) isFound |= i32(load<i32>(at) === move);
  return isFound !== 0;
}

/** Whether an untagged move, as one from the TT or another node, is one that the mover's pieces have here. */
function isPseudoLegal(move: i32): bool {
  const seat = seatToMove();
  if (!belongsTo(pieceOn(fromOf(move)), ownArmies(seat))) return false;
  const list = load<i32>(Game.PieceMoves);
  return includes(list, generatePieceMoves(list, fromOf(move), enemyArmies(seat)), move);
}

/** Generates all the wanted legal moves, with the noisy ones in front. */
function generateWhole(node: i32, want: i32): void {
  const list = load<i32>(node, Node.Moves);
  const end = generateLegal(list, want);
  let quiet = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(at, load<i32>(quiet));
    store<i32>(quiet, move);
    quiet += i32(isNoisy(move)) << 2;
  }
  store<i32>(node, quiet, Node.NoisyEnd);
  store<i32>(node, end, Node.QuietEnd);
  store<i32>(node, end, Node.ListsEnd);
  setFlag(node, Pick.Whole | Pick.HasNoisy | Pick.Legal | Pick.NoisyLegal);
}

// @inline
function reset(node: i32, stage: i32, flags: i32, ttMove: i32): void {
  store<i32>(node, stage, Node.Stage);
  store<i32>(node, flags, Node.Flags);
  store<i32>(node, ttMove, Node.TtMove);
  store<i64>(node, 0, Node.PlayedKillers);
  store<i32>(node, 0, Node.Skipped);
}

/** Readies the picker for all the legal moves, generated at once, and returns how many there are. */
export function startWhole(node: i32, ttMove: i32): i32 {
  reset(node, Stage.GenerateNoisy, 0, Moves.None);
  generateWhole(node, Want.All);
  const list = load<i32>(node, Node.Moves);
  const end = load<i32>(node, Node.QuietEnd);
  if (ttMove !== Moves.None && includes(list, end, ttMove)) {
    store<i32>(node, Stage.TtMove, Node.Stage);
    store<i32>(node, ttMove, Node.TtMove);
  }
  return (end - list) >> 2;
}

/** Readies the picker for all moves, in stages where the rules allow that. */
// @inline
export function startStaged(node: i32, ttMove: i32): void {
  if (ttMove & Moves.Special || has(Feature.AttackHooks | Feature.CapturesFirst) || isFiltered())
    startWhole(node, ttMove);
  else if (ttMove !== Moves.None && isPseudoLegal(ttMove)) reset(node, Stage.TtMove, 0, ttMove);
  else reset(node, Stage.GenerateNoisy, 0, Moves.None);
}

// @inline
export function startNoisy(node: i32): void {
  reset(node, Stage.GenerateNoisy, Pick.NoisyOnly, Moves.None);
}

/** Readies the picker for the legal noisy moves, generated at once, and returns whether a capture comes first. */
// @inline
export function startForcedCaptures(node: i32): bool {
  reset(node, Stage.GenerateNoisy, 0, Moves.None);
  generateWhole(node, Want.Noisy);
  return load<i32>(node, Node.NoisyEnd) > load<i32>(node, Node.Moves) && mustCapture(node);
}

/** The keys follow the moves, and then comes room for the bad noisy moves. Returns the keys' address. */
// @inline
function openKeys(node: i32, address: i32, size: i32): i32 {
  store<i32>(node, address, Node.Keys);
  store<i32>(node, address + size, Node.KeysEnd);
  store<i32>(node, size >> 2, Node.Left);
  store<i32>(address + size, i32.MIN_VALUE);
  store<i32>(address + size, i32.MIN_VALUE, 4);
  store<i32>(address + size, i32.MIN_VALUE, 8);
  return address;
}

/** Takes the best move that is left of a list, and leaves its score in `Node.History`. */
// @inline
function takeBest(node: i32, list: i32): i32 {
  const keys = load<i32>(node, Node.Keys);
  const end = load<i32>(node, Node.KeysEnd);
  const key = maxOf(keys, end);
  const offset = (~key & indexMask(end - keys)) << 2;
  store<i32>(keys + offset, i32.MIN_VALUE);
  store<i32>(node, load<i32>(node, Node.Left) - 1, Node.Left);
  store<i32>(node, min(key >> INDEX_BITS, 1 << HISTORY_BITS), Node.History);
  return load<i32>(list + offset);
}

function scoreNoisy(node: i32): void {
  const list = load<i32>(node, Node.Moves);
  if (!hasFlag(node, Pick.NoisyOnly | Pick.Whole) && (checkFlags() | slotAt(Slots.Volatile)) !== 0)
    generateWhole(node, Want.All);
  if (!hasFlag(node, Pick.HasNoisy)) {
    const isHooked = isExtended(Want.Noisy) || isFiltered();
    const end = isHooked ? generateLegal(list, Want.Noisy) : generateNoisy(list);
    if (isHooked) setFlag(node, Pick.Legal | Pick.NoisyLegal);
    store<i32>(node, end, Node.NoisyEnd);
    store<i32>(node, end, Node.QuietEnd);
  }
  const size = load<i32>(node, Node.NoisyEnd) - list;
  const bad = load<i32>(node, Node.QuietEnd);
  const keys = openKeys(node, bad + size, size);
  writeNoisyKeys(keys, list, size);
  store<i32>(node, bad, Node.BadStart);
  store<i32>(node, bad, Node.BadEnd);
  store<i32>(node, keys + size + 12, Node.ListsEnd);
}

/** In stages, the hooks list their noisy moves a second time. Returns the list's end without them. */
function dropNoisyAgain(node: i32, list: i32, end: i32): i32 {
  let out = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(out, move);
    if ((move & Moves.Special) === 0 || !includes(load<i32>(node, Node.Moves), load<i32>(node, Node.NoisyEnd), move))
      out += 4;
  }
  return out;
}

// @inline
function wasHandedOut(node: i32, move: i32): i32 {
  const isKiller =
    i32(move === load<i32>(node, Node.PlayedKillers)) | i32(move === load<i32>(node, Node.PlayedKillers + 4));
  return isKiller | i32(move === load<i32>(node, Node.TtMove));
}

/**
 * Notes the quiet moves that must not be skipped: checks, and those that the search has counted already. Returns whether
 * any of the first kind is left.
 */
function spareChecks(node: i32): bool {
  const list = load<i32>(node, Node.Quiets);
  const end = list + load<i32>(node, Node.KeysEnd) - load<i32>(node, Node.Keys);
  if (end - list > MAX_SPARED_BYTES) return true;
  let counted: u64 = 0;
  for (let at = end - 4; at >= list; at -= 4) counted = 2 * counted + u64(wasHandedOut(node, load<i32>(at)));
  const spared = counted | findChecks(list, end);
  store<u64>(node, spared, Node.Spared);
  setFlag(node, Pick.HasSpared);
  return spared !== counted;
}

/** The number of moves that the picker has skipped since this was last asked. */
// @inline
export function takeSkipped(node: i32): i32 {
  const count = load<i32>(node, Node.Skipped);
  store<i32>(node, 0, Node.Skipped);
  return count;
}

function scoreQuiets(node: i32): void {
  let list = load<i32>(node, Node.NoisyEnd);
  let end = load<i32>(node, Node.QuietEnd);
  let free = load<i32>(node, Node.BadEnd);
  if (!hasFlag(node, Pick.Whole)) {
    const isHooked = isExtended(Want.Quiet);
    list = free;
    end = isHooked ? dropNoisyAgain(node, list, generateLegal(list, Want.Quiet)) : generateQuiet(list);
    if (!isHooked && has(Feature.Hands)) end = generateDrops(end);
    free = end;
    store<i32>(node, (load<i32>(node, Node.Flags) & ~Pick.Legal) | (isHooked ? Pick.Legal : 0), Node.Flags);
  }
  store<i32>(node, list, Node.Quiets);
  const size = end - list;
  const keys = openKeys(node, free, size);
  store<i32>(node, keys + size + 12, Node.ListsEnd);
  if (hasFlag(node, Pick.ChecksOnly) && !spareChecks(node)) {
    store<i32>(node, (size >> 2) - i32(popcnt(load<u64>(node, Node.Spared))), Node.Skipped);
    store<i32>(node, 0, Node.Left);
  } else {
    writeQuietKeys(node, keys, list, size, hasFlag(node, Pick.Whole));
  }
}

/** `offset` is 0 or 4. */
// @inline
function takeKiller(node: i32, offset: i32): i32 {
  const move = load<i32>(node + offset, Node.Killers);
  const isQuiet = move !== Moves.None && move <= Moves.PathMask && pieceOn(toOf(move)) === 0;
  if (!isQuiet || move === load<i32>(node, Node.TtMove) || !isPseudoLegal(move)) return Moves.None;
  store<i32>(node + offset, move, Node.PlayedKillers);
  store<i32>(node, 1 << HISTORY_BITS, Node.History);
  return move;
}

/** The next move, or `Moves.None`. Test it with `isPickLegal` before it is played. */
export function nextMove(node: i32): i32 {
  const ttMove = load<i32>(node, Node.TtMove);
  let stage = load<i32>(node, Node.Stage);
  if (stage === Stage.TtMove) {
    store<i32>(node, Stage.GenerateNoisy, Node.Stage);
    store<i32>(node, 0, Node.History);
    return ttMove;
  }
  if (stage === Stage.GenerateNoisy) {
    scoreNoisy(node);
    stage = Stage.GoodNoisy;
    store<i32>(node, stage, Node.Stage);
  }
  if (stage === Stage.GoodNoisy) {
    while (load<i32>(node, Node.Left) > 0) {
      const move = takeBest(node, load<i32>(node, Node.Moves));
      if (move === ttMove) continue;
      if (hasFlag(node, Pick.NoisyOnly) || has(Feature.ForcedCaptures) || see(move, 0)) return move;
      store<i32>(load<i32>(node, Node.BadEnd), move);
      store<i32>(node, load<i32>(node, Node.BadEnd) + 4, Node.BadEnd);
    }
    if (hasFlag(node, Pick.NoisyOnly)) return Moves.None;
    stage = hasFlag(node, Pick.Whole) ? Stage.GenerateQuiets : Stage.FirstKiller;
    if (stage === Stage.FirstKiller) store<i32>(node, load<i32>(node, Node.Flags) & ~Pick.Legal, Node.Flags);
  }
  if (stage < Stage.BadNoisy && !hasFlag(node, Pick.SkipQuiets)) {
    for (; stage < Stage.GenerateQuiets; stage++) {
      const killer = takeKiller(node, (stage - Stage.FirstKiller) << 2);
      store<i32>(node, stage + 1, Node.Stage);
      if (killer !== Moves.None) return killer;
    }
    if (stage === Stage.GenerateQuiets) {
      scoreQuiets(node);
      store<i32>(node, Stage.Quiets, Node.Stage);
    }
    if (hasFlag(node, Pick.ChecksOnly) && !hasFlag(node, Pick.HasSpared)) spareChecks(node);
    while (load<i32>(node, Node.Left) > 0) {
      if (hasFlag(node, Pick.HasSpared)) skipToSpared(node);
      if (load<i32>(node, Node.Left) === 0) break;
      const move = takeBest(node, load<i32>(node, Node.Quiets));
      if (!wasHandedOut(node, move)) return move;
    }
  }
  const bad = load<i32>(node, Node.BadStart);
  if (bad === load<i32>(node, Node.BadEnd)) return Moves.None;
  store<i32>(node, Stage.BadNoisy, Node.Stage);
  store<i32>(node, bad + 4, Node.BadStart);
  return load<i32>(bad);
}

/** Whether the move last handed out is legal. */
// @inline
export function isPickLegal(node: i32, move: i32): bool {
  return hasFlag(node, load<i32>(node, Node.Stage) === Stage.BadNoisy ? Pick.NoisyLegal : Pick.Legal) || isLegal(move);
}

/** After a staged node has found no legal move: readies the picker for any that a mechanic gives only in that case. */
export function startFallback(node: i32): bool {
  return has(Feature.FallbackHooks) && !hasFlag(node, Pick.Whole) && startWhole(node, Moves.None) > 0;
}
