// Puzzles: records that start where a win was missed, and whose main line is the solution.
import { outcomesOf } from '../core/chance.js';
import type { Move, Seat } from '../core/encoding.js';
import { Game } from '../game/game.js';
import { formatMove, type Played } from '../notation/coordinates.js';
import { type GameRecord, playerTag, recordedPv } from '../records/record.js';
import { expectedScore, Judge, lossOf, type MoveReview, type ReviewOptions, SHORT_MATE } from './judge.js';
import { type ReviewedGame, SeatViews } from './review.js';
import { exchangeIn } from './review-reasons.js';

/** A position with this expected score counts as won, and a move that loses `MISSED` of it has missed the win. */
const WON = 0.75;
const MISSED = 0.15;
/** Another move solves a puzzle too, if it loses no more than this against the solution. */
const TOLERANCE = 0.04;
/** The most plies of a solution that ends in no mate. */
const MAX_WINNING_PLIES = 5;

export const isPuzzle = ({ tags }: GameRecord): boolean => Object.hasOwn(tags, 'Puzzle');

const shortMate = ({ best: { score } }: MoveReview): number | undefined =>
  score.mate !== undefined && score.mate > 0 && score.mate <= SHORT_MATE ? score.mate : undefined;

function missesWin(review: MoveReview): boolean {
  const { fault, best, score } = review;
  if (!fault) return false;
  return shortMate(review) !== undefined || (expectedScore(best.score) >= WON && lossOf(best.score, score) >= MISSED);
}

/** A puzzle for each win that was missed. One that stays on the board for move after move is set once. */
export function extractPuzzles({ record, reviews }: ReviewedGame): GameRecord[] {
  const { variant } = record;
  const views = new SeatViews(record);
  const kept = [
    'Event',
    'Site',
    'Date',
    'Round',
    ...variant.definition.seats.map((_, seat) => playerTag(variant, seat)),
  ];
  const tags = Object.fromEntries(Object.entries(record.tags).filter(([name]) => kept.includes(name)));
  const lastSolutions = new Map<Seat, string | undefined>();
  return reviews.flatMap((review, ply) => {
    const { pv } = review.best;
    const isRepeat = lastSolutions.get(review.seat) === pv[0];
    lastSolutions.set(review.seat, missesWin(review) ? pv[0] : undefined);
    if (isRepeat || !missesWin(review)) return [];
    const view = views.at(ply);
    const mate = shortMate(review);
    const plies = mate ? pv.length : Math.min(MAX_WINNING_PLIES, Math.max(1, exchangeIn(view.position, pv).plies));
    const moves = recordedPv(view.position, pv.slice(0, plies));
    if (moves.length === 0) return [];
    const goal = mate ? `mate ${mate}` : 'win';
    return { variant, startFen: view.fen(), tags: { ...tags, Puzzle: goal }, result: '*', comments: [], moves };
  });
}

/** An attempt at a puzzle. A move off the solution is put to the engine, since there may be several ways to win. */
export class Puzzle {
  readonly game: Game;
  /** The seat that solves it. */
  readonly seat: Seat;
  /** The solver's moves that are left for the mate, if a mate is asked for. */
  mateIn: number | undefined;
  /** What remains of the solution. */
  line: Played[];
  private readonly judge: Judge;

  constructor(
    readonly record: GameRecord,
    options: ReviewOptions,
  ) {
    this.game = new Game(record.variant, { fen: record.startFen });
    this.seat = this.game.seat;
    this.mateIn = Number(/^mate\s*([1-9]\d?)$/i.exec(record.tags.Puzzle?.trim() ?? '')?.[1]) || undefined;
    this.line = [...record.moves];
    this.judge = new Judge(options);
  }

  get isSolved(): boolean {
    return this.line.length === 0;
  }

  /** Plays a right move and the replies to it, and returns true. A wrong move changes nothing. */
  async attempt(move: Move): Promise<boolean> {
    const { game } = this;
    const line = move === this.line[0].move ? this.line : await this.alternative(move);
    if (!line) return false;
    this.line = line;
    do this.advance();
    while (this.line.length > 0 && game.seat !== this.seat);
    if (this.mateIn !== undefined && !game.position.midTurn) this.mateIn--;
    await this.completeMate();
    return true;
  }

  private advance(): void {
    const next = this.line.shift();
    if (next) this.game.playParsed(next);
  }

  /** The line that a move starts, if it is as good as the solution. It is empty if the move is a reveal. */
  private async alternative(move: Move): Promise<Played[] | undefined> {
    const { game, mateIn, judge } = this;
    const { position } = game;
    const { score, pv } = await judge.lineOf(game, formatMove(position, move));
    if (mateIn !== undefined) {
      const mates = score.mate !== undefined && score.mate > 0 && score.mate <= mateIn;
      return mates ? recordedPv(position, pv) : undefined;
    }
    const solution = await judge.lineOf(game, formatMove(position, this.line[0].move));
    if (lossOf(solution.score, score) > TOLERANCE) return undefined;
    return outcomesOf(position, move).length > 0 ? [] : [{ move, outcome: 0 }];
  }

  /** A search's line can stop short of its mate, which the solver must still give. */
  private async completeMate(): Promise<void> {
    const { game } = this;
    while (this.mateIn && this.line.length === 0 && !game.result().over) {
      const { score, pv } = await this.judge.bestLine(game);
      if (score.mate === undefined) return;
      this.line = recordedPv(game.position, pv);
      if (this.line.length === 0) return;
      while (this.line.length > 0 && game.seat !== this.seat) this.advance();
    }
  }
}
