/** Half the width of a 95% interval, in standard errors. */
const Z = 1.96;
/** Both kinds of error are held to 5%. */
export const SPRT_BOUND = Math.log(0.95 / 0.05);

/** A mean score, and its 95% interval. */
export interface Estimate {
  readonly mean: number;
  /** The distance to the farther end of the interval. */
  readonly error: number;
  readonly low: number;
  readonly high: number;
}

/** Scores between 0 and 1, kept as running sums so that adding one takes constant time. */
export class Sample {
  size = 0;
  private sum = 0;
  private sumOfSquares = 0;

  add(score: number): void {
    this.size++;
    this.sum += score;
    this.sumOfSquares += score ** 2;
  }

  get mean(): number {
    return this.sum / Math.max(1, this.size);
  }

  get variance(): number {
    return Math.max(0, this.sumOfSquares / Math.max(1, this.size) - this.mean ** 2);
  }

  /** The interval is also widened to hold `mean`, for a caller that knows of scores which are not in the sample. */
  estimate(mean = this.mean): Estimate {
    const low = Math.max(0, Math.min(mean, this.mean - this.reach(this.mean)));
    const high = Math.min(1, Math.max(mean, this.mean + this.reach(1 - this.mean)));
    return { mean, error: Math.max(mean - low, high - mean), low, high };
  }

  /**
   * How far the interval reaches towards the extreme score, 0 or 1, that lies at this distance from the mean.
   *
   * The usual Z standard errors would trust the sample's variance, which is zero after six wins in six. Like Wilson's
   * interval, this uses the variance that would hold if the true mean were at the interval's end: that of the sample,
   * mixed with enough extreme scores to move the mean there. Then `size × reach² = Z² × variance` is a quadratic
   * equation. It gives Wilson's interval for wins and losses, and the usual one for a large sample.
   */
  private reach(distance: number): number {
    if (distance <= 0) return 0;
    const [a, b, c] = [this.size + Z ** 2, Z ** 2 * (distance - this.variance / distance), Z ** 2 * this.variance];
    return (b + Math.sqrt(b ** 2 + 4 * a * c)) / (2 * a);
  }
}

/** The Elo by which a player with this score leads each of its opponents. It is infinite at 0 and 1. */
export function eloOf(score: number, seats: number): number {
  const share = Math.max(0, Math.min(1, score));
  return 400 * Math.log10((share * (seats - 1)) / (1 - share));
}

const scoreOf = (elo: number, seats: number): number => 1 / (1 + (seats - 1) * 10 ** (-elo / 400));

/** The log-likelihood ratio of "it leads by `high` Elo" to "it leads by `low`", in the normal approximation. */
export function likelihoodRatio(
  { size, mean, variance }: Sample,
  [low, high]: readonly number[],
  seats: number,
): number {
  if (size === 0) return 0;
  // One made-up score, half a point from the mean, keeps a few equal scores from looking certain.
  const varianceOfMean = (size * variance + 0.25) / size ** 2;
  const [lower, upper] = [scoreOf(low, seats), scoreOf(high, seats)];
  return ((upper - lower) * (2 * mean - lower - upper)) / (2 * varianceOfMean);
}
