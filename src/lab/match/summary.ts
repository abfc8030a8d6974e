import { printable } from '../../definition/errors.js';
import { type MatchSettings, type Outcome, roundSize, specOf } from './settings.js';
import { type Estimate, eloOf, estimate, likelihoodRatio, roundScores, SPRT_BOUND } from './statistics.js';

/** What a match's games come to. `--json` prints it, with an infinite Elo as null. */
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

export function summarise(
  settings: MatchSettings,
  seats: readonly string[],
  outcomes: readonly Outcome[],
  bounds?: readonly number[],
): Summary {
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const total = (key: 'plies' | 'choices'): number => outcomes.reduce((sum, outcome) => sum + outcome[key], 0);
  const isDraw = ({ result }: Outcome): boolean => result === '1/2-1/2';
  const rounds = roundScores(outcomes, roundSize(settings, seats.length));
  const single = estimate(outcomes.map(({ points, seat }) => points[seat]));
  const score = { mean: single.mean, error: rounds.length > 0 ? estimate(rounds).error : single.error };
  const [low, mean, high] = [-1, 0, 1].map((side) => eloOf(score.mean + side * score.error, seats.length));
  const llr = bounds ? likelihoodRatio(rounds, bounds, seats.length) : 0;
  const endings = new Map<string, number>();
  for (const { reason, forfeit } of outcomes) {
    const ending =
      forfeit === undefined
        ? reason
        : `${specOf(settings, forfeit).name} ${reason.replace(/the illegal move .*/, 'an illegal move')}`;
    endings.set(ending, (endings.get(ending) ?? 0) + 1);
  }
  const lengths = outcomes.map(({ plies }) => plies).sort((a, b) => a - b);
  const wins = count(({ points, seat }) => points[seat] === 1);
  return {
    variant: settings.variant,
    players: settings.players.map(({ name }) => name),
    games: outcomes.length,
    wins,
    draws: count(isDraw),
    losses: outcomes.length - wins - count(isDraw),
    score,
    elo: { mean, low, high },
    sprt: bounds && {
      bounds,
      llr,
      verdict: Math.abs(llr) < SPRT_BOUND ? 'undecided' : llr > 0 ? 'stronger' : 'not stronger',
    },
    seats: seats.map((name, seat) => ({
      name,
      wins: count(({ points }) => points[seat] === 1),
      score: estimate(outcomes.map(({ points }) => points[seat])),
    })),
    drawRate: estimate(outcomes.map((outcome) => Number(isDraw(outcome)))),
    plies: { mean: total('plies') / Math.max(1, outcomes.length), least: lengths[0] ?? 0, most: lengths.at(-1) ?? 0 },
    branching: total('choices') / Math.max(1, total('plies')),
    endings: Object.fromEntries([...endings].sort((a, b) => b[1] - a[1])),
    forfeits: [0, 1].map((player) => count(({ forfeit }) => forfeit === player)),
  };
}

const percent = ({ mean, error }: Estimate): string => `${(100 * mean).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;
const signed = (elo: number): string =>
  `${elo < -0.5 ? '-' : '+'}${Number.isFinite(elo) ? Math.abs(Math.round(elo)) : 'inf'}`;

/** One line, for progress. */
export function makeStanding({ players, games, wins, draws, losses, score, sprt }: Summary): string {
  if (players.length === 1) return `${games} games`;
  return `+${wins} =${draws} -${losses}, ${percent(score)}${sprt ? `, LLR ${sprt.llr.toFixed(2)}` : ''}`;
}

export function makeSummaryText(summary: Summary): string {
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
