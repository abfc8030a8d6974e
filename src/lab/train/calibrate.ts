// Fits the meaning of a score to the results of self-play, by maximum likelihood.
import { type Calibration, chancesOf, POINTS_PER_ODDS, reportedScore } from '../../eval/calibration.js';
import type { Prediction } from './measure.js';

/** With fewer positions from finished games than this, weights get no calibration of their own. */
const MIN_POSITIONS = 5000;
const MAX_SCORE = 1500;
const SCALES = [0.5, 2];
/** `drawish` is sought within the same bounds as the scale, counted from the lower in units of so many points. */
const DRAWISH_UNIT = 200;
const SCORE_STEP = 10;
const PHASE_STEPS = 8;

interface Bin {
  readonly score: number;
  readonly phase: number;
  /** How many were lost, drawn and won. */
  readonly counts: number[];
}

function binsOf(predictions: readonly Prediction[]): Bin[] {
  const bins = new Map<string, Bin>();
  for (const each of predictions) {
    const score = SCORE_STEP * Math.round(each.score / SCORE_STEP);
    const phase = Math.round(each.phase * PHASE_STEPS) / PHASE_STEPS;
    const bin = bins.get(`${score} ${phase}`) ?? { score, phase, counts: [0, 0, 0] };
    bins.set(`${score} ${phase}`, bin);
    bin.counts[2 * (each.points ?? 0.5)]++;
  }
  return [...bins.values()];
}

/** Coordinate descent: tries each number a step up and down, within its bounds, in ever smaller steps. */
function minimise(
  first: readonly number[],
  [low, high]: readonly number[],
  loss: (numbers: number[]) => number,
): number[] {
  let best = [...first];
  let least = loss(best);
  for (let step = (high - low) / 16; step > (high - low) / 2048; ) {
    const before = least;
    for (const index of best.keys()) {
      for (const change of [step, -step]) {
        const tried = best.with(index, Math.max(low, Math.min(high, best[index] + change)));
        const value = loss(tried);
        if (value < least) [best, least] = [tried, value];
      }
    }
    if (least === before) step /= 2;
  }
  return best;
}

const logOf = (chance: number): number => Math.log(Math.max(chance, 1e-9));

/** For two seats. Only the scores of an ending network get a `drawish` range. */
export function calibrate(predictions: readonly Prediction[], isEnding = false): Calibration | undefined {
  const usable = predictions.filter(({ points, score }) => points !== undefined && Math.abs(score) <= MAX_SCORE);
  if (usable.length < MIN_POSITIONS) return undefined;
  const bins = binsOf(usable);
  const total = (loss: (bin: Bin) => number): number => bins.reduce((sum, bin) => sum + loss(bin), 0);
  const curveOf = ([scale, drawish]: number[]): Pick<Calibration, 'scale' | 'drawish'> => ({
    scale: Number(scale.toFixed(3)),
    ...(isEnding && { drawish: Math.round(DRAWISH_UNIT * (drawish - SCALES[0])) }),
  });
  const curve = curveOf(
    minimise(isEnding ? [1, 1] : [1], SCALES, (tried) => {
      const each = curveOf(tried);
      return total(({ score, counts: [lost, drawn, won] }) => {
        const share = 1 / (1 + Math.exp(-reportedScore(each, score) / POINTS_PER_ODDS));
        return -(won + drawn / 2) * logOf(share) - (lost + drawn / 2) * logOf(1 - share);
      });
    }),
  );
  const calibrationOf = ([a, b, c, d]: number[]): Calibration => ({ ...curve, margin: [a, b], spread: [c, d] });
  const numbers = minimise([100, 100, 200, 200], [1, 1500], (tried) =>
    total(({ score, phase, counts }) => {
      const [win, draw, loss] = chancesOf(calibrationOf(tried), reportedScore(curve, score), phase);
      return -counts[2] * logOf(win) - counts[1] * logOf(draw) - counts[0] * logOf(loss);
    }),
  );
  return calibrationOf(numbers.map(Math.round));
}
