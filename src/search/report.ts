// What a search found, in the words of its callers.
import { revealedCell } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { chancesOf, reportedScore } from '../eval/calibration.js';
import { type FirstRank, formatMove } from '../notation/coordinates.js';
import type { Score } from './request.js';
import { isDecisive, isMate, Scores } from './scores.js';
import type { Search } from './search.js';

/** Calls `visit` before each move of a line, up to its first reveal, and returns whether it ends in one. */
function followLine(position: Position, pv: readonly Move[], visit: (move: Move) => void): boolean {
  const { ply } = position;
  let endsInReveal = false;
  for (const move of pv) {
    visit(move);
    endsInReveal = revealedCell(position, move) >= 0;
    if (endsInReveal) break;
    position.make(move, 0);
  }
  while (position.ply > ply) position.unmake();
  return endsInReveal;
}

export function formatPv(position: Position, pv: readonly Move[], firstRank: FirstRank): string[] {
  const texts: string[] = [];
  followLine(position, pv, (move) => texts.push(formatMove(position, move, firstRank)));
  return texts;
}

export const endsInReveal = (position: Position, pv: readonly Move[]): boolean => followLine(position, pv, () => {});

/** How many turns the seat to move has until the mate that a score promises. */
export function mateDistance(position: Position, score: number, pv: readonly Move[]): number {
  const { seats, traits } = position.variant;
  const { seat, ply } = position;
  let turns = 0;
  if (traits.extraPlies || seats > 2) {
    followLine(position, pv, () => {
      if (position.seat === seat && (!position.midTurn || position.ply === ply)) turns++;
    });
  } else turns = Math.floor((Scores.Mate - Math.abs(score) + (score > 0 ? 1 : 0)) / 2);
  return Math.max(1, turns);
}

/** A score as it is reported, for the search's root. */
export function scoreOf(
  { position, evaluator, exports }: Search,
  raw: number,
  pv: readonly Move[],
  showsWdl = false,
): Score {
  const { calibration } = evaluator;
  const scaled = Math.max(
    -Scores.MaxEvaluation,
    Math.min(Scores.MaxEvaluation, Math.round(reportedScore(calibration, raw))),
  );
  const cp = isDecisive(raw) ? raw : scaled | 0;
  const sign = Math.sign(cp);
  const mate = isMate(cp) && {
    mate: sign * mateDistance(position, cp, pv),
    matePlies: sign * (Scores.Mate - Math.abs(cp)),
  };
  if (!showsWdl) return { cp, ...mate };
  const [win, , loss] = chancesOf(calibration, cp, exports.currentPhase() / 256).map((chance) =>
    Math.round(1000 * chance),
  );
  return { cp, ...mate, wdl: [win, 1000 - win - loss, loss] };
}
