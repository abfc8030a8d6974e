// Reviews each move of a record, using only what its player could know.
import { outcomeOf, peekedOf, type Seat, shownOf } from '../core/encoding.js';
import { Game } from '../game/game.js';
import { formatMove } from '../notation/coordinates.js';
import type { GameRecord } from '../records/record.js';
import type { Score } from '../search/request.js';
import { Judge, lossOf, type MoveReview, type ReviewOptions, type ScoredLine } from './judge.js';

export interface ReviewedGame {
  readonly record: GameRecord;
  /** One for each ply of the main line, or fewer if the review was stopped. */
  readonly reviews: readonly MoveReview[];
}

/** A record's main line, as each seat saw it. */
export class SeatViews {
  private readonly games: Game[];

  constructor(private readonly record: GameRecord) {
    const { variant, startFen: fen } = record;
    this.games = variant.definition.seats.map(() => new Game(variant, { fen }));
  }

  /** The game after so many plies, as the seat to move saw it. It is valid until the next call. */
  at(plies: number): Game {
    const { games, record } = this;
    while (games[0].plies > plies) for (const game of games) game.undo();
    while (games[0].plies < plies) {
      const [{ seat }, { move, outcome }] = [games[0], record.moves[games[0].plies]];
      for (const [each, game] of games.entries()) {
        game.playParsed({ move, outcome: each === seat ? outcome : outcomeOf(shownOf(outcome)) });
      }
    }
    return games[games[0].seat];
  }
}

/** The line of a move that is followed by a forced mate, given the mate's line and the seat that it is scored for. */
function precedingMate(earlier: MoveReview, { score, pv }: ScoredLine, seat: Seat): ScoredLine {
  const { cp, mate = 0, matePlies = 0 } = score;
  const sign = seat === earlier.seat ? 1 : -1;
  const further = Math.sign(mate);
  const moves = mate > 0 || sign > 0 ? mate : mate - 1;
  return {
    score: { cp: sign * (cp - further), mate: sign * moves, matePlies: sign * (matePlies + further) },
    pv: [earlier.pv[0], ...pv],
  };
}

/**
 * Reviews each ply of the main line in turn, and passes the reviews so far to `onProgress`. Earlier ones may still
 * change: a mate is often found only some plies after the move that allowed it.
 */
export async function reviewGame(
  record: GameRecord,
  options: ReviewOptions,
  onProgress?: (reviews: readonly MoveReview[]) => void,
): Promise<ReviewedGame> {
  const { variant, moves } = record;
  const { isStopped = () => false } = options;
  const [judge, views] = [new Judge(options), new SeatViews(record)];
  const reviews: MoveReview[] = [];
  // With more seats, or with secrets, one seat's score says nothing certain of another's.
  const isOpen = variant.seats === 2 && moves.every(({ outcome }) => peekedOf(outcome) === 0);

  /** Takes the best line after so many plies back to the moves before it, for as long as it is a mate. */
  const traceMate = async (plies: number, found: ScoredLine): Promise<void> => {
    for (let [ply, line] = [plies - 1, found]; isOpen && ply >= 0 && line.score.mate !== undefined; ply--) {
      const earlier = reviews[ply];
      const proved = precedingMate(earlier, line, views.at(ply + 1).seat);
      // A mate after a reveal may be luck.
      const isNews = moves[ply].outcome === 0 && Math.abs(proved.score.cp) > Math.abs(earlier.score.cp);
      if (!isNews) return;
      const revised = await judge.revise(views.at(ply), earlier, proved);
      if (isStopped()) return;
      reviews[ply] = revised;
      line = revised.best;
    }
  };

  for (const [ply, { move }] of moves.entries()) {
    const view = views.at(ply);
    const [review] = isStopped() ? [] : await judge.review(view, [formatMove(view.position, move)]);
    // The result of an interrupted search is unreliable.
    if (isStopped()) return { record, reviews };
    reviews.push(review);
    await traceMate(ply, review.best);
    onProgress?.(reviews);
  }
  // Players resign when they see the mate coming.
  if (isOpen && moves.length > 0 && !isStopped() && !views.at(moves.length).result().over) {
    await traceMate(moves.length, await judge.bestLine(views.at(moves.length)));
  }
  return { record, reviews };
}

/** A move that loses a fifth of the expected score has an accuracy of 1/e. */
const ACCURACY_SCALE = 0.2;

/** From 0 to 100: the mean over the moves that were not forced. A fault counts as losing at least what its grade does. */
export function accuracyOf(reviews: readonly MoveReview[]): number | undefined {
  const losses = reviews.flatMap(({ best, score, fault, isForced }) =>
    isForced ? [] : Math.max(lossOf(best.score, score), fault?.loss ?? 0),
  );
  if (losses.length === 0) return undefined;
  return (100 * losses.reduce((sum, loss) => sum + Math.exp(-loss / ACCURACY_SCALE), 0)) / losses.length;
}

/** With two seats, scores are shown for the first seat, as is usual. With more, each is for its mover. */
export function displayedScore(score: Score, seat: Seat, seats: number): Score {
  if (seats > 2 || seat === 0) return score;
  return { cp: 0 - score.cp, mate: score.mate === undefined ? undefined : -score.mate };
}
