// What a score means, in games of self-play.

/** A reported lead of so many points makes the odds of the expected result e times better, whichever weights play. */
export const POINTS_PER_ODDS = 220;

/**
 * With more seats a lead counts for much less, since the others turn on the leader. If this is too low, a fit shrinks the
 * pieces' values sooner than the many weights of their placings, and the engine then gives pieces away for good cells.
 */
export const pointsPerOdds = (seats: number): number => (seats > 2 ? 7 : 1) * POINTS_PER_ODDS;

/** Each pair has a number for a bare board, and one for a full one. */
export interface Calibration {
  /** Takes the evaluation's units to reported points. */
  readonly scale: number;
  /** In an ending a small lead seldom wins, so about the first so many points count for less. */
  readonly drawish?: number;
  /** The reported score at which a win is as likely as not. */
  readonly margin: readonly [number, number];
  /** So many more points make the odds of a win e times better. */
  readonly spread: readonly [number, number];
}

/** For weights that have none of their own. It keeps their scores as they are. The rest is fitted to 1,300 games of self-play. */
export const DEFAULT_CALIBRATION: Calibration = { scale: 1, margin: [290, 105], spread: [65, 200] };

/** What a point counts for while the lead is well below `drawish`. */
const DRAWISH_WEIGHT = 0.2;

/** A score in the evaluation's units, as it is reported. A higher score is always reported as higher. */
export function reportedScore({ scale, drawish }: Pick<Calibration, 'scale' | 'drawish'>, score: number): number {
  return scale * (drawish ? score - (1 - DRAWISH_WEIGHT) * drawish * Math.tanh(score / drawish) : score);
}

/** The chances of a win, a draw and a loss. `phase` is from 0 on a bare board to 1 on a full one. */
export function chancesOf({ margin, spread }: Calibration, score: number, phase: number): [number, number, number] {
  const at = ([bare, full]: readonly [number, number]): number => bare + (full - bare) * phase;
  const [win, loss] = [score, -score].map((lead) => 1 / (1 + Math.exp((at(margin) - lead) / at(spread))));
  return [win, 1 - win - loss, loss];
}
