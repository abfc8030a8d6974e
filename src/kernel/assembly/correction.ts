// Correction history: how far searches have differed from the static score in positions that share something with this one.
import { HistoryBits, Scores } from '../constants';
import { Game, Search, State } from '../memory-map';
import { Frame, Node, Sum } from '../structs';
import { Tuning } from '../tuning';
import { staticEval } from './evaluate';
import { isRootToMove } from './stack';
import { frameAt, seatToMove } from './state';

/** Entries stay within plus and minus 2 to this power. */
const LIMIT_BITS = 10;
const MAX_BONUS = 256;
/** At this depth an error of one point is a bonus of one. */
const UNIT_DEPTH = 7;
/**
 * A correction fades away over 2 to this power of plies without progress. Where pieces only shuffle, the search's score is
 * that of a like position, and so the correction would confirm itself and grow.
 */
const FADE_BITS = 5;

/** All the features share one table. `kind` keeps them apart, and the seats. */
// @inline
function entryOf(key: i32, kind: i32): i32 {
  const hash = (key + (kind * 8 + seatToMove()) * 0x2545f491) * 0x9e3779b1;
  return load<i32>(Search.CorrectionHistory) + ((hash >>> (32 - HistoryBits.Correction)) << 1);
}

/** The sum of a side's piece-square scores serves as a hash of where its pieces stand. */
// @inline
function sideEntry(node: i32, isMover: bool): i32 {
  return entryOf(load<i32>(node + (isRootToMove() === isMover ? 0 : Sum.Size), Sum.Psqt), i32(isMover));
}

// @inline
function materialEntry(node: i32): i32 {
  const ours = load<i32>(node, Sum.Material);
  const theirs = load<i32>(node, Sum.Size + Sum.Material);
  return entryOf(isRootToMove() ? (ours << 16) + theirs : (theirs << 16) + ours, 2);
}

// @inline
function structureEntry(node: i32): i32 {
  return entryOf(load<i32>(node, Node.StructureKey), 3);
}

// @inline
function lastMovesEntry(): i32 {
  const ply = load<i32>(State.Ply);
  const key =
    ply < 2 ? 0 : load<i32>(frameAt(ply - 1), Frame.Move) * 0x1b873593 + load<i32>(frameAt(ply - 2), Frame.Move);
  return entryOf(key, 4);
}

/** With more than two seats a score is for the root's seat alone, so one search's errors say nothing of the next's. */
function isCorrectable(): bool {
  return load<i32>(Game.Seats) <= 2;
}

/** The static score, moved toward what searches have found in like positions. */
export function correctedEval(node: i32): i32 {
  if (!isCorrectable()) return staticEval();
  // The entries are read first, so that they arrive from memory while the position is scored.
  const placements = i32(load<i16>(sideEntry(node, true))) + i32(load<i16>(sideEntry(node, false)));
  const sum =
    ((placements * Tuning.PlacementCorrection) >> 4) +
    i32(load<i16>(materialEntry(node))) +
    i32(load<i16>(structureEntry(node))) +
    i32(load<i16>(lastMovesEntry()));
  const faded = (sum * max(0, (1 << FADE_BITS) - load<i32>(State.Clock))) >> FADE_BITS;
  const score = (faded * Tuning.MaxCorrection) / (1 << LIMIT_BITS) + staticEval();
  return max(1 - Scores.MaxEvaluation, min(Scores.MaxEvaluation - 1, score));
}

function adjust(entry: i32, bonus: i32): void {
  const old = i32(load<i16>(entry));
  store<i16>(entry, old + bonus - (old * abs(bonus)) / (1 << LIMIT_BITS));
}

/** `error` is the search's score less the corrected static score. */
export function updateCorrection(node: i32, error: i32, depth: i32): void {
  if (!isCorrectable()) return;
  const bonus = max(-MAX_BONUS, min(MAX_BONUS, (error * depth) / UNIT_DEPTH));
  adjust(sideEntry(node, true), bonus);
  adjust(sideEntry(node, false), bonus);
  adjust(materialEntry(node), bonus);
  adjust(structureEntry(node), bonus);
  adjust(lastMovesEntry(), bonus);
}
