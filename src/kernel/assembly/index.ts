// The kernel's exports. `../interface.ts` describes them. A function that is always inlined needs a wrapper here.
import { Node } from '../structs';
import { checkFlags } from './attacks';
import { balanceOf, phaseOf } from './evaluate';
import { isPickLegal, nextMove, startFallback, startStaged } from './movepick';
import { ending, setTurn } from './position';
import { captureGain, see } from './see';
import { currentNode } from './stack';
import { unseenWeight } from './unseen';

export { checkFlagsAt, flagsBetween, royalCheckFlags } from './attacks';
export { mateByChecks } from './checks';
export { evaluate, mobilityTurn, resetEvaluation, specialTermsScore } from './evaluate';
export { hierarchyValues } from './hierarchy';
export { generateLegal, hostList } from './legal-moves';
export { checkFlagsAfter, flagsGiven, isLegalByMake, markWide } from './legality';
export { addPromotions, generatePieceMoves } from './movegen';
export { countHistoryKeys, play, takeBack } from './path';
export { perft } from './perft';
export { attemptMove, capture, makeMove, put, setSlot, unmakeMove } from './position';
export { baseReduction } from './pruning';
export { searchMove, startRoot } from './search';

export function changeTurn(turn: i32): void {
  setTurn(turn);
}

export function currentCheckFlags(): i32 {
  return checkFlags();
}

export function currentVerdict(): i32 {
  return ending();
}

export function seeGain(move: i32): i32 {
  return captureGain(move);
}

export function seeWins(move: i32, threshold: i32): bool {
  return see(move, threshold);
}

export function currentPhase(): i32 {
  return phaseOf(currentNode());
}

export function currentBalance(sum: i32): i32 {
  return balanceOf(currentNode(), sum);
}

export function currentUnseenWeight(army: i32, poolSize: i32): f64 {
  return unseenWeight(currentNode(), army, poolSize);
}

export function startPicking(ttMove: i32, killer: i32): void {
  store<i32>(currentNode(), killer, Node.Killers);
  startStaged(currentNode(), ttMove);
}

export function startFallbackPicking(): bool {
  return startFallback(currentNode());
}

export function pickLegalMove(): i32 {
  let move = nextMove(currentNode());
  while (move !== 0 && !isPickLegal(currentNode(), move)) move = nextMove(currentNode());
  return move;
}
