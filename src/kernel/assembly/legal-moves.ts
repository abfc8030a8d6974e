// Lists of legal moves: the pseudo-legal ones, the mechanics' additions, the legality test, drops, and the mechanics' changes.
import { Verdicts, Want } from '../constants';
import { Feature, Game, Scratch, State } from '../memory-map';
import { checkFlags } from './attacks';
import { generateLegalDrops } from './drops';
import { addMoves, overflow, refineMoves } from './host';
import { filterLegal, isLegal, markCheckInfo } from './legality';
import { generateAll, generateNoisy, generateQuiet } from './movegen';
import { ending } from './position';
import { copyWords } from './simd';
import { has, isCapture } from './state';

/** A hook may generate moves while its own list is being made, but not for ever. */
export const MAX_LEVELS = 4;

// @inline
function isTriggered(triggers: i32): bool {
  return triggers !== 0 && ((load<i32>(State.Triggers) | checkFlags()) & triggers) !== 0;
}

// @inline
function triggersFor(address: i32, want: i32): i32 {
  return select<i32>(load<i32>(address), load<i32>(address + 4), want === Want.Noisy);
}

/** Whether a mechanic may remove moves here. It then needs the whole list, and the moves cannot come in stages. */
// @inline
export function isFiltered(): bool {
  return isTriggered(load<i32>(Game.FilterTriggers));
}

/** Whether a mechanic may add to the wanted moves here. */
// @inline
export function isExtended(want: i32): bool {
  return isTriggered(triggersFor(Game.AddTriggers, want) | triggersFor(Game.ExpandTriggers, want));
}

function keepLegal(list: i32, end: i32): i32 {
  let out = list;
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    store<i32>(out, move);
    if (isLegal(move)) out += 4;
  }
  return out;
}

/** The address of the list that the host's hooks see at the current level. */
export function hostList(): i32 {
  if (load<i32>(Scratch.Level) === MAX_LEVELS) overflow();
  return load<i32>(Game.HostLists) + load<i32>(Scratch.Level) * load<i32>(Game.ListBytes);
}

/** As `generateLegal`, in the host's list. */
function generateWithHooks(want: i32): i32 {
  const level = load<i32>(Scratch.Level);
  const list = hostList();
  // The quiet stage asks the hooks for all their moves, and the move picker drops those that it has had.
  const hookWant = want === Want.Noisy ? Want.Noisy : Want.All;
  store<i32>(Scratch.Level, level + 1);
  const added = want === Want.All ? generateAll(list) : want === Want.Noisy ? generateNoisy(list) : generateQuiet(list);
  let end = added;
  if (isTriggered(triggersFor(Game.AddTriggers, want)))
    end = list + (addMoves(level, (end - list) >> 2, hookWant) << 2);
  if (want === Want.Quiet) store<i32>(Scratch.MarksAreWide, 1);
  end = want === Want.Noisy ? keepLegal(list, end) : filterLegal(list, added, end);
  if (want !== Want.Noisy && has(Feature.Hands)) end = generateLegalDrops(end);
  const needsFallback = end === list && want === Want.All && has(Feature.FallbackHooks);
  if (needsFallback || isTriggered(triggersFor(Game.ExpandTriggers, want) | load<i32>(Game.FilterTriggers))) {
    end = list + (refineMoves(level, (end - list) >> 2, hookWant, want === Want.All) << 2);
  }
  store<i32>(Scratch.Level, level);
  return end;
}

function copyFromHooks(list: i32, want: i32): i32 {
  const size = generateWithHooks(want) - hostList();
  if (list !== hostList()) copyWords(list, hostList(), size);
  return list + size;
}

/** As `generateLegal` where captures are compulsory, if the noisy moves settle the list. Otherwise it returns 0. */
function generateForced(list: i32, want: i32): i32 {
  const noisyEnd = isExtended(Want.Noisy) ? copyFromHooks(list, Want.Noisy) : keepLegal(list, generateNoisy(list));
  let end = list;
  for (let at = list; at < noisyEnd; at += 4) {
    if (!isCapture(load<i32>(at))) continue;
    store<i32>(end, load<i32>(at));
    end += 4;
  }
  if (end > list) return want === Want.Quiet ? list : end;
  return want === Want.Noisy ? noisyEnd : 0;
}

/** Writes the wanted legal moves of the seat to move, and returns their end. A game that has ended has none. */
export function generateLegal(list: i32, want: i32): i32 {
  if (ending() !== Verdicts.None) return list;
  if (has(Feature.CapturesFirst)) {
    const end = generateForced(list, want);
    if (end !== 0) return end;
  }
  if (want !== Want.Noisy) markCheckInfo();
  if (want !== Want.Quiet && !isExtended(want) && !isFiltered()) {
    if (want === Want.Noisy) return keepLegal(list, generateNoisy(list));
    const pseudoEnd = generateAll(list);
    let end = filterLegal(list, pseudoEnd, pseudoEnd);
    if (has(Feature.Hands)) end = generateLegalDrops(end);
    if (end > list || !has(Feature.FallbackHooks)) return end;
  }
  return copyFromHooks(list, want);
}
