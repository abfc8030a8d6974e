import { printable } from '../../definition/errors.js';
import { type GameOutcome, type Pairing, roundSize, specOf } from './settings.js';
import { type Estimate, eloOf, likelihoodRatio, Sample, SPRT_BOUND } from './statistics.js';

/** The report of a match. `--json` prints it, with an infinite Elo as null. */
export interface Summary {
  readonly variant: string;
  readonly players: readonly string[];
  readonly games: number;
  /** For the first player. */
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly score: Estimate;
  readonly elo: { readonly mean: number; readonly low: number; readonly high: number };
  readonly sprt?: {
    readonly bounds: readonly number[];
    readonly llr: number;
    readonly verdict: 'stronger' | 'not stronger' | 'undecided';
  };
  readonly seats: readonly { readonly name: string; readonly wins: number; readonly score: Estimate }[];
  readonly drawRate: Estimate;
  /** After the opening. */
  readonly plies: { readonly mean: number; readonly least: number; readonly most: number };
  /** The mean number of legal moves. */
  readonly branching: number;
  /** How many games ended in each way. */
  readonly endings: Readonly<Record<string, number>>;
  /** By player. */
  readonly forfeits: readonly number[];
}

/** The running totals of a match. Adding a game takes constant time, and so does the SPRT. */
export class Standings {
  private readonly scores = new Sample();
  /** The first player's mean score in each whole round. A round's games share an opening, so only rounds are independent. */
  private readonly rounds = new Sample();
  private readonly openRounds = new Map<number, number[]>();
  private readonly seats: { name: string; wins: number; scores: Sample }[];
  private readonly drawn = new Sample();
  private readonly totals = { wins: 0, draws: 0, plies: 0, choices: 0, shortest: Infinity, longest: 0 };
  private readonly endings = new Map<string, number>();
  private readonly forfeits = [0, 0];

  constructor(
    private readonly pairing: Pairing,
    seats: readonly string[],
    private readonly bounds?: readonly number[],
  ) {
    this.seats = seats.map((name) => ({ name, wins: 0, scores: new Sample() }));
  }

  get games(): number {
    return this.scores.size;
  }

  add({ game, seat, points, result, reason, forfeit, plies, choices }: GameOutcome): void {
    const { totals, pairing } = this;
    const size = roundSize(pairing, this.seats.length);
    const round = Math.floor(game / size);
    const roundScores = [...(this.openRounds.get(round) ?? []), points[seat]];
    if (roundScores.length < size) this.openRounds.set(round, roundScores);
    else {
      this.openRounds.delete(round);
      this.rounds.add(roundScores.reduce((a, b) => a + b) / size);
    }
    this.scores.add(points[seat]);
    for (const [index, each] of this.seats.entries()) {
      each.scores.add(points[index]);
      if (points[index] === 1) each.wins++;
    }
    const isDraw = result === '1/2-1/2';
    this.drawn.add(Number(isDraw));
    if (isDraw) totals.draws++;
    if (points[seat] === 1) totals.wins++;
    totals.plies += plies;
    totals.choices += choices;
    totals.shortest = Math.min(totals.shortest, plies);
    totals.longest = Math.max(totals.longest, plies);
    if (forfeit !== undefined) this.forfeits[forfeit]++;
    const ending =
      forfeit === undefined
        ? reason
        : `${specOf(pairing, forfeit).name} ${reason.replace(/the illegal move .*/, 'an illegal move')}`;
    this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1);
  }

  isDecided(): boolean {
    return (this.sprt()?.verdict ?? 'undecided') !== 'undecided';
  }

  summary(): Summary {
    const { games, pairing } = this;
    const { wins, draws, plies, choices, shortest, longest } = this.totals;
    const score = this.rounds.estimate(this.scores.mean);
    const [mean, low, high] = [score.mean, score.low, score.high].map((each) => eloOf(each, this.seats.length));
    return {
      variant: pairing.variant,
      players: pairing.players.map(({ name }) => name),
      games,
      wins,
      draws,
      losses: games - wins - draws,
      score,
      elo: { mean, low, high },
      sprt: this.sprt(),
      seats: this.seats.map(({ name, wins, scores }) => ({ name, wins, score: scores.estimate() })),
      drawRate: this.drawn.estimate(),
      plies: { mean: plies / Math.max(1, games), least: Math.min(shortest, longest), most: longest },
      branching: choices / Math.max(1, plies),
      endings: Object.fromEntries([...this.endings].sort((a, b) => b[1] - a[1])),
      forfeits: this.forfeits,
    };
  }

  private sprt(): Summary['sprt'] {
    const { bounds } = this;
    if (!bounds) return undefined;
    const llr = likelihoodRatio(this.rounds, bounds, this.seats.length);
    return { bounds, llr, verdict: Math.abs(llr) < SPRT_BOUND ? 'undecided' : llr > 0 ? 'stronger' : 'not stronger' };
  }
}

/** An interval that is more than a point from symmetric is also given by its ends. */
function percent({ mean, error, low, high }: Estimate): string {
  const shown = (share: number): string => (100 * share).toFixed(1);
  const ends = Math.abs(low + high - 2 * mean) > 0.01 ? ` (${shown(low)} to ${shown(high)})` : '';
  return `${shown(mean)}% ± ${shown(error)}${ends}`;
}

const signed = (elo: number): string =>
  `${elo < -0.5 ? '-' : '+'}${Number.isFinite(elo) ? Math.abs(Math.round(elo)) : 'inf'}`;

/** One line, for progress. */
export function formatStanding({ players, games, wins, draws, losses, score, sprt }: Summary): string {
  if (players.length === 1) return `${games} games`;
  return `+${wins} =${draws} -${losses}, ${percent(score)}${sprt ? `, LLR ${sprt.llr.toFixed(2)}` : ''}`;
}

export function formatSummary(summary: Summary): string {
  const { variant, players, games, wins, draws, losses, elo, sprt, plies } = summary;
  const rows: [string, string][] = [];
  if (players.length > 1) {
    rows.push(['Score', `+${wins} =${draws} -${losses}, ${percent(summary.score)}`]);
    rows.push(['Elo', `${signed(elo.mean)} (95%: ${signed(elo.low)} to ${signed(elo.high)})`]);
  }
  if (sprt) {
    rows.push([
      'SPRT',
      `${sprt.verdict}: LLR ${sprt.llr.toFixed(2)} of ±${SPRT_BOUND.toFixed(2)}, for ${sprt.bounds.join(' against ')} Elo`,
    ]);
  }
  for (const seat of summary.seats) rows.push([seat.name, `${percent(seat.score)}, ${seat.wins} won`]);
  rows.push(['Draws', percent(summary.drawRate)]);
  rows.push(['Length', `${plies.mean.toFixed(0)} plies, from ${plies.least} to ${plies.most}`]);
  rows.push(['Branching', `${summary.branching.toFixed(1)} legal moves`]);
  rows.push([
    'Endings',
    Object.entries(summary.endings)
      .map(([ending, count]) => `${ending} ${count}`)
      .join(', '),
  ]);
  const title = `${variant}, ${games} games: ${players[0]} against ${players[1] ?? 'itself'}`;
  return [title, ...rows.map(([name, text]) => `${name.padEnd(10)} ${text}`)].map(printable).join('\n');
}
