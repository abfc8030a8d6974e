// Reviews each move of a record, using only what its player could know.
import { outcomeOf, type Seat, shownOf } from '../core/encoding.js';
import { Game } from '../game/game.js';
import { formatMove } from '../notation/coordinates.js';
import type { GameRecord } from '../records/record.js';
import type { Score, SearchInfo, SearchRequest } from '../search/request.js';
import type { SearchEngine } from './opponent.js';

/** The grades of bad moves, worst first: the minimum loss of expected score, and the NAG that marks it in PGN. */
export const FAULTS = [
  { name: 'blunder', loss: 0.24, nag: 4 },
  { name: 'mistake', loss: 0.15, nag: 2 },
  { name: 'inaccuracy', loss: 0.08, nag: 6 },
] as const;

export type MoveFault = (typeof FAULTS)[number];

export interface MoveReview {
  readonly seat: Seat;
  readonly moveNumber: number;
  /** The score of the move played, for its player. */
  readonly score: Score;
  readonly best: Pick<SearchInfo, 'score' | 'pv'>;
  readonly fault?: MoveFault;
}

/** A short search often misjudges a move, so an apparent fault is searched again for this many times as long. */
const RECHECK_FACTOR = 4;

/** In centipawns. A lead of this much gives an expected score of about 0.73. */
const SIGMOID_SCALE = 300;

/** From 0 to 1. Unlike centipawns, this does not penalise a slower win in a position that is already won. */
export const expectedScore = ({ cp }: Score): number => 1 / (1 + Math.exp(-cp / SIGMOID_SCALE));

export const classifyMove = (best: Score, played: Score): MoveFault | undefined =>
  FAULTS.find(({ loss }) => expectedScore(best) - expectedScore(played) >= loss);

/**
 * Reviews each ply of the main line in turn. The move played is searched from the position before it, with
 * `searchmoves`. So a reveal is judged by its odds and not by its luck, for any number of seats or plies in a turn.
 */
export async function* review(
  record: GameRecord,
  engine: Pick<SearchEngine, 'search'>,
  limits: SearchRequest,
  isStopped: () => boolean,
): AsyncGenerator<MoveReview> {
  const { variant, startFen: fen } = record;
  const views = variant.definition.seats.map(() => new Game(variant, { fen }));
  const lineOf = async (view: Game, request: SearchRequest): Promise<SearchInfo> => {
    const [line] = (await engine.search(view, request)).lines;
    // A search can run out of time before its first line.
    return line ?? (await engine.search(view, { searchmoves: request.searchmoves, depth: 1 })).lines[0];
  };
  const judge = async (view: Game, played: string, request: SearchRequest): Promise<MoveReview> => {
    const best = await lineOf(view, request);
    const { score } =
      best.pv[0] === played || isStopped()
        ? best
        : await lineOf(view, { ...request, depth: best.depth, searchmoves: [played] });
    return {
      seat: view.seat,
      moveNumber: view.position.moveNumber,
      score,
      best,
      fault: classifyMove(best.score, score),
    };
  };
  const { movetime, nodes } = limits;
  const longer = { ...limits, movetime: movetime && RECHECK_FACTOR * movetime, nodes: nodes && RECHECK_FACTOR * nodes };
  for (const { move, outcome } of record.moves) {
    const { seat } = views[0];
    const view = views[seat];
    const played = formatMove(view.position, move);
    const first = await judge(view, played, limits);
    yield first.fault && (movetime || nodes) && !isStopped() ? await judge(view, played, longer) : first;
    for (const [each, game] of views.entries()) {
      game.playParsed({ move, outcome: each === seat ? outcome : outcomeOf(shownOf(outcome)) });
    }
  }
}

/** With two seats, scores are shown for the first seat, as is usual. With more, each is for its mover. */
export function displayedScore(score: Score, seat: Seat, seats: number): Score {
  if (seats > 2 || seat === 0) return score;
  return { cp: 0 - score.cp, mate: score.mate === undefined ? undefined : -score.mate };
}
