// Compares a move with the engine's best, and grades it.
import type { Seat } from '../core/encoding.js';
import type { Game } from '../game/game.js';
import type { Score, SearchInfo, SearchRequest } from '../search/request.js';
import type { SearchEngine } from './opponent.js';

/** The grades of bad moves, worst first: the minimum loss of expected score, and the NAG that marks it in PGN. */
export const FAULTS = [
  { name: 'blunder', loss: 0.24, nag: 4 },
  { name: 'mistake', loss: 0.15, nag: 2 },
  { name: 'inaccuracy', loss: 0.08, nag: 6 },
] as const;

export type MoveFault = (typeof FAULTS)[number];

const [, MISTAKE, INACCURACY] = FAULTS;

export type ScoredLine = Pick<SearchInfo, 'score' | 'pv'>;

export interface MoveReview {
  readonly seat: Seat;
  readonly moveNumber: number;
  /** The score of the move played, for its player. */
  readonly score: Score;
  /** The move played and the best play after it, in coordinates. */
  readonly pv: readonly string[];
  readonly best: ScoredLine;
  readonly fault?: MoveFault;
  /** It was the only legal move. */
  readonly isForced: boolean;
}

export interface ReviewOptions {
  readonly engine: Pick<SearchEngine, 'search'>;
  /** For each search. */
  readonly limits: SearchRequest;
  /** Once this is true, no further search starts. */
  isStopped?(): boolean;
}

/** A short search often misjudges a move, so an apparent fault is searched again for this many times as long. */
const RECHECK_FACTOR = 4;

/** In centipawns. A lead of this much gives an expected score of about 0.73. */
const SIGMOID_SCALE = 300;

/** A player can be expected to see a mate in so many moves. The length of a longer one is also less certain. */
export const SHORT_MATE = 5;

/** From 0 to 1. Unlike centipawns, this does not penalise a slower win in a position that is already won. */
export const expectedScore = ({ cp }: Score): number => 1 / (1 + Math.exp(-cp / SIGMOID_SCALE));

export const lossOf = (best: Score, played: Score): number => Math.max(0, expectedScore(best) - expectedScore(played));

/** In how many moves the seat mates, or with `sign` -1 is mated. */
const mateIn = ({ mate = 0 }: Score, sign: 1 | -1): number => (sign * mate > 0 ? sign * mate : Infinity);

/** Whether a move lets the opponent force a mate, or a short one sooner than the best defence would. */
export function allowsMate(best: Score, played: Score): boolean {
  const [before, after] = [mateIn(best, -1), mateIn(played, -1)];
  return after < before && (before === Infinity || after <= SHORT_MATE);
}

/** Whether a move gives up a forced mate, or puts off a short one. */
export function missesMate(best: Score, played: Score): boolean {
  const [before, after] = [mateIn(best, 1), mateIn(played, 1)];
  return before < after && (after === Infinity || before <= SHORT_MATE);
}

/** The least grade of a move that allows or misses a mate, however little it changes the expected score. */
function mateFault(best: Score, played: Score): MoveFault | undefined {
  if (allowsMate(best, played)) return mateIn(best, -1) === Infinity || played.mate === -1 ? MISTAKE : INACCURACY;
  if (!missesMate(best, played)) return undefined;
  return mateIn(played, 1) === Infinity && mateIn(best, 1) <= SHORT_MATE ? MISTAKE : INACCURACY;
}

export function classifyMove(best: Score, played: Score): MoveFault | undefined {
  const loss = Math.max(lossOf(best, played), mateFault(best, played)?.loss ?? 0);
  return FAULTS.find((fault) => loss >= fault.loss);
}

/**
 * A move is searched from the position before it, with `searchmoves`. So a reveal is judged by its odds and not by its
 * luck, for any number of seats or plies in a turn.
 */
export class Judge {
  private readonly longer: SearchRequest;

  constructor(private readonly options: ReviewOptions) {
    const { limits } = options;
    const [movetime, nodes] = [limits.movetime, limits.nodes].map((limit) => limit && RECHECK_FACTOR * limit);
    this.longer = { ...limits, movetime, nodes };
  }

  /** Reviews some legal moves of one position. */
  async review(view: Game, moves: readonly string[]): Promise<MoveReview[]> {
    const { limits } = this.options;
    const reviews = await this.compare(view, moves, limits);
    const doubted = reviews.flatMap(({ fault, pv }) => (fault ? pv[0] : []));
    if (doubted.length === 0 || !(limits.movetime || limits.nodes) || this.options.isStopped?.()) return reviews;
    const rechecked = await this.compare(view, doubted, this.longer);
    return reviews.map((first) => rechecked[doubted.indexOf(first.pv[0])] ?? first);
  }

  /** Reviews a move again, when a later search has proved that it leads to a mate. */
  async revise(view: Game, earlier: MoveReview, proved: ScoredLine): Promise<MoveReview> {
    const [played] = proved.pv;
    let { best } = earlier;
    if (best.pv[0] === played) {
      const searchmoves = view.legalMoves().filter((move) => move !== played);
      const isMated = proved.score.cp < 0 && searchmoves.length > 0;
      best = isMated ? await this.bestLine(view, { ...this.longer, searchmoves }) : proved;
    }
    return reviewOf(view, proved, best);
  }

  /** The best play after one move. */
  lineOf(view: Game, move: string): Promise<SearchInfo> {
    return this.bestLine(view, { ...this.options.limits, searchmoves: [move] });
  }

  async bestLine(view: Game, request = this.options.limits): Promise<SearchInfo> {
    const { engine } = this.options;
    const [line] = (await engine.search(view, request)).lines;
    // A search can run out of time before its first line.
    return line ?? (await engine.search(view, { searchmoves: request.searchmoves, depth: 1 })).lines[0];
  }

  private async compare(view: Game, moves: readonly string[], request: SearchRequest): Promise<MoveReview[]> {
    if (moves.length === 0) return [];
    const best = await this.bestLine(view, request);
    const reviews: MoveReview[] = [];
    for (const move of moves) {
      const isSettled = best.pv[0] === move || this.options.isStopped?.();
      // The search for the best move ends early when it finds a mate, which says nothing of how deep this one must go.
      const depth = best.score.mate === undefined ? best.depth : request.depth;
      const played = isSettled ? best : await this.bestLine(view, { ...request, depth, searchmoves: [move] });
      reviews.push(reviewOf(view, played, best));
    }
    return reviews;
  }
}

function reviewOf(view: Game, { score, pv }: ScoredLine, other: ScoredLine): MoveReview {
  const best = score.cp >= other.score.cp ? { score, pv } : { score: other.score, pv: other.pv };
  const { seat, moveNumber } = view.position;
  const isForced = view.legalMoves().length === 1;
  return { seat, moveNumber, score, pv, best, fault: classifyMove(best.score, score), isForced };
}
