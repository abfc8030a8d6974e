// What a review comes to: for each seat of a game, and for each player of several.
import type { Seat } from '../core/encoding.js';
import { printable } from '../definition/errors.js';
import type { ChartPoint } from '../diagram/text/score-chart.js';
import { sideName } from '../i18n/names.js';
import { PLAYER_COLUMNS, REVIEW } from '../i18n/review.js';
import { type Language, translate } from '../i18n/translate.js';
import { type GameRecord, playerTag, winnerOf } from '../records/record.js';
import { FAULTS, type MoveFault, type MoveReview } from './judge.js';
import { accuracyOf, displayedScore, type ReviewedGame } from './review.js';

export type FaultCounts = Record<MoveFault['name'], number>;

export interface PlayerSummary extends FaultCounts {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Over the moves of all the games. */
  readonly accuracy: number | undefined;
}

export const countFaults = (reviews: readonly MoveReview[]): FaultCounts =>
  Object.fromEntries(
    FAULTS.map(({ name }) => [name, reviews.filter(({ fault }) => fault?.name === name).length]),
  ) as FaultCounts;

export const formatAccuracy = (accuracy: number | undefined): string =>
  accuracy === undefined ? '-' : `${Math.round(accuracy)}%`;

/** Whether a fault deserves a mark on the chart, and a diagram. */
export const isGrave = ({ fault }: MoveReview): boolean => fault !== undefined && fault.name !== 'inaccuracy';

/** The points of each chart: one chart for two seats, and otherwise one for each seat that has moved. */
export function chartsOf({ record: { variant }, reviews }: ReviewedGame): { seat: Seat; points: ChartPoint[] }[] {
  const seats = variant.seats === 2 ? [0] : [...variant.definition.seats.keys()];
  return seats.flatMap((seat) => {
    const points = reviews
      .filter((review) => variant.seats === 2 || review.seat === seat)
      .map((review) => ({
        moveNumber: review.moveNumber,
        score: displayedScore(review.score, review.seat, variant.seats),
        mark: isGrave(review) ? '?' : undefined,
      }));
    return points.length > 0 ? { seat, points } : [];
  });
}

/** The name that a record gives a seat's player, with its spaces tidied. */
export function playerName({ variant, tags }: GameRecord, seat: Seat): string | undefined {
  const name = printable(tags[playerTag(variant, seat)] ?? '').replace(/\s+/g, ' ');
  return /^[-?.\s]*$/.test(name) ? undefined : name.trim();
}

/** Records spell one name in either case and width, and pad a Chinese name of two characters with a space. */
const identityOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '');

/** The players with the most games come first. Those with no name are counted together by their side. */
export function summarisePlayers(games: readonly ReviewedGame[], language: Language): PlayerSummary[] {
  const players = new Map<string, { name: string; seats: (ReviewedGame & { seat: Seat })[] }>();
  for (const game of games) {
    const { variant } = game.record;
    for (const [seat, side] of variant.definition.seats.entries()) {
      const unnamed = translate(REVIEW.unnamed, language, { seat: sideName(variant, side.name, language) });
      const name = playerName(game.record, seat) ?? unnamed;
      const player = players.get(identityOf(name)) ?? { name, seats: [] };
      players.set(identityOf(name), player);
      player.seats.push({ ...game, seat });
    }
  }
  const summaries = Array.from(players.values(), ({ name, seats }): PlayerSummary => {
    const own = seats.flatMap(({ reviews, seat }) => reviews.filter((review) => review.seat === seat));
    const decided = seats.filter(({ record }) => winnerOf(record) !== undefined);
    const wins = decided.filter(({ record, seat }) => winnerOf(record) === seat).length;
    const draws = seats.filter(({ record }) => record.result === '1/2-1/2').length;
    const results = { games: seats.length, wins, draws, losses: decided.length - wins };
    return { name, ...results, accuracy: accuracyOf(own), ...countFaults(own) };
  });
  return summaries.sort((a, b) => b.games - a.games);
}

/** A row of headings, and a row for each player. */
export function playerTable(players: readonly PlayerSummary[], language: Language): string[][] {
  const rows = players.map(({ name, games, wins, draws, losses, accuracy, inaccuracy, mistake, blunder }) =>
    [name, games, `${wins}-${draws}-${losses}`, formatAccuracy(accuracy), inaccuracy, mistake, blunder].map(String),
  );
  return [Object.values(PLAYER_COLUMNS).map((heading) => translate(heading, language)), ...rows];
}
