import { royalHazards } from './attacks.js';
import { Words } from './compiler.js';
import { Cells, fromOf, lowestBit, type Move, Moves, Pieces, toOf, Verdicts, Want } from './encoding.js';
import { ending } from './endings.js';
import type { Kernel } from './kernel/kernel.js';
import { MoveList } from './move-list.js';
import type { Position } from './position.js';
import type { Variant } from './variant.js';
import { walk } from './walk.js';

/** Fills the list with the legal moves of the seat to move. A game that has ended has none. */
export function generate(position: Position, list: MoveList, want: Want): void {
  const { variant, survey } = position;
  const { amend } = variant.hooks;
  list.size = 0;
  if (ending(position) !== Verdicts.None) return;
  survey.take();
  if (survey.kernel !== undefined) addLegalByKernel(position, survey.kernel, list, want);
  else addLegal(position, list, want);
  for (let i = 0; i < amend.length; i++) amend[i](position, list, want);
}

const spareLists = new WeakMap<Variant, MoveList>();

/** The legal moves as an array, for code that is in no hurry. */
export function legalMoves(position: Position): Move[] {
  const list = spareLists.get(position.variant) ?? new MoveList(position.variant);
  spareLists.set(position.variant, list);
  generate(position, list, Want.All);
  return list.toArray();
}

/** The same moves as `generate`, each tested by playing it. This is the meaning to which the fast path is held. */
export function generateByTrial(position: Position, list: MoveList): void {
  list.size = 0;
  if (ending(position) !== Verdicts.None) return;
  addCandidates(position, list, Want.All);
  list.retain(survivesTrial, position);
  for (const amend of position.variant.hooks.amend) amend(position, list, Want.All);
}

/** Whether playing the move in full leaves the mover's royal piece safe. */
export function survivesTrial(position: Position, move: Move): boolean {
  return (trialHazards(position, move) & position.variant.forbidden) === 0;
}

/** The hazards that any move would leave on the mover's royal piece, found in the cheapest way that is exact. */
export function hazardsAfter(position: Position, move: Move): number {
  if (!isOrdinary(position, move)) return trialHazards(position, move);
  const { survey } = position;
  const hazards = survey.take();
  return survey.royal === Cells.Nowhere ? hazards : survey.hazardsAfter(move);
}

function trialHazards(position: Position, move: Move): number {
  position.attempt(move);
  const hazards = royalHazards(position, position.seat);
  position.unmake();
  return hazards;
}

export function isCapture(position: Position, move: Move): boolean {
  if (move & position.variant.captureTags) return true;
  return (move & Moves.Manual) === 0 && position.board[toOf(move)] !== 0;
}

/** Whether the move does no more than carry one piece to its last cell, take what is there, and perhaps promote. */
export function isOrdinary(position: Position, move: Move): boolean {
  if (move & Moves.Special || position.words[Words.Volatile] !== 0) return false;
  const { board, variant } = position;
  const victim = board[toOf(move)];
  return victim === 0 || (variant.volatile[victim] | variant.volatile[board[fromOf(move)]]) === 0;
}

/** Whether any number is a legal move, as one from a hash table may not be. The list is used as scratch space. */
export function isLegal(position: Position, move: Move, list: MoveList): boolean {
  const { variant } = position;
  if (variant.hooks.amend.length > 0 || !isOrdinary(position, move)) {
    generate(position, list, Want.All);
    return list.includes(move);
  }
  const from = fromOf(move);
  if (((position.commands(position.seat) >> (position.board[from] >> Pieces.KindBits)) & 1) === 0) return false;
  list.size = walk(position, position.slots[from], position.slots[from] + 1, Want.All, list.moves, 0);
  if (!list.includes(move) || ending(position) !== Verdicts.None) return false;
  return (hazardsAfter(position, move) & variant.forbidden) === 0;
}

function mayBeVolatile(position: Position): boolean {
  return position.variant.hasVolatile || position.words[Words.Volatile] !== 0;
}

function addLegal(position: Position, list: MoveList, want: Want): void {
  const { survey, variant } = position;
  const exposed = (survey.hazards & variant.forbidden) !== 0;
  const ordinary = addCandidates(position, list, want);
  if (survey.royal === Cells.Nowhere) return;
  if (exposed || survey.wide || mayBeVolatile(position)) dropIllegal(position, list, 0, exposed);
  else dropPinned(position, list, ordinary);
}

/** The kernel tests the ordinary moves, and leaves the others to be tried here. */
function addLegalByKernel(position: Position, kernel: Kernel, list: MoveList, want: Want): void {
  if (list.address === 0) {
    addLegalByKernel(position, kernel, kernel.spare, want);
    for (let i = 0; i < kernel.spare.size; i++) list.push(kernel.spare.moves[i]);
    return;
  }
  const { address } = list;
  const { seat, survey, variant, words } = position;
  const tested = survey.royal !== Cells.Nowhere;
  const sifts = tested && words[Words.Volatile] === 0;
  const { add } = variant.hooks;
  // A mechanic may build its moves on others that are not legal by themselves, so it sees them all.
  const siftsAtOnce = sifts && add.length === 0 ? 1 : 0;
  list.size = (kernel.walk(address, position.commands(seat), position.prey(seat), want, siftsAtOnce) - address) >> 2;
  if (add.length > 0) {
    const walked = list.size;
    for (let i = 0; i < add.length; i++) add[i](position, list, want);
    if (tested && list.size > walked) dropFailedTrials(position, list, walked, true);
    if (sifts) list.size = (kernel.sift(address, address + 4 * list.size) - address) >> 2;
  }
  if (tested && mayBeVolatile(position)) dropFailedTrials(position, list, 0, false);
}

/** Tries, from `first` on, the moves that a mechanic has `added`; or else the others that are not ordinary. */
function dropFailedTrials(position: Position, list: MoveList, first: number, added: boolean): void {
  const { moves } = list;
  for (let i = list.size - 1; i >= first; i--) {
    const move = moves[i];
    const isDue = added || ((move & Moves.Special) === 0 && !isOrdinary(position, move));
    if (isDue && !isVouchedFor(position, move) && !survivesTrial(position, move)) moves[i] = moves[--list.size];
  }
}

function isVouchedFor(position: Position, move: Move): boolean {
  const { vouches } = position.variant.hooks;
  for (let i = 0; i < vouches.length; i++) if (vouches[i](position, move)) return position.words[Words.Volatile] === 0;
  return false;
}

/** Lists the moves before the legality test, and returns how many of them come from the pieces' programs. */
function addCandidates(position: Position, list: MoveList, want: Want): number {
  const { kernel, seat } = position;
  if (kernel !== undefined && list.address !== 0) {
    list.size = (kernel.walk(list.address, position.commands(seat), position.prey(seat), want, 0) - list.address) >> 2;
  } else {
    for (let rest = position.commands(seat); rest !== 0; rest &= rest - 1) {
      const army = lowestBit(rest);
      const first = army << Cells.Bits;
      list.size = walk(position, first, first + position.listSizes[army], want, list.moves, list.size);
    }
  }
  const ordinary = list.size;
  const { add } = position.variant.hooks;
  for (let i = 0; i < add.length; i++) add[i](position, list, want);
  return ordinary;
}

/** The general test, for the moves from `first` on. A move that touches no mark is legal unless `exposed`. */
function dropIllegal(position: Position, list: MoveList, first: number, exposed: boolean): void {
  const { survey, variant } = position;
  const { marks, stamp } = survey;
  const { moves, size } = list;
  const { forbidden } = variant;
  const hasVolatile = mayBeVolatile(position);
  let kept = first;
  for (let i = first; i < size; i++) {
    const move = moves[i];
    let legal = !exposed;
    if (move & Moves.Special || (hasVolatile && !isOrdinary(position, move))) {
      legal = survivesTrial(position, move);
    } else if (marks[move & Cells.Mask] === stamp || marks[(move >> Cells.Bits) & Cells.Mask] === stamp) {
      legal = (survey.hazardsAfter(move) & forbidden) === 0;
    }
    if (legal) moves[kept++] = move;
  }
  list.size = kept;
}

/** The usual case: of the first `ordinary` moves, only those of the royal piece and of pinned pieces can be illegal. */
function dropPinned(position: Position, list: MoveList, ordinary: number): void {
  if (list.size > ordinary) dropIllegal(position, list, ordinary, false);
  const { survey } = position;
  const { marks, stamp } = survey;
  const { moves } = list;
  for (let i = ordinary - 1; i >= 0; i--) {
    if (marks[moves[i] & Cells.Mask] === stamp && survey.hazardsAfter(moves[i]) & position.variant.forbidden) {
      moves[i] = moves[--list.size];
    }
  }
}
