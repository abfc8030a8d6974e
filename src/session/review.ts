// Judges each move of a record by what its player could know.
import { outcomeOf, type Seat, shownOf } from '../core/encoding.js';
import { Game } from '../game/game.js';
import { makeMove } from '../notation/coordinates.js';
import type { GameRecord } from '../records/record.js';
import type { Score, SearchInfo, SearchRequest } from '../search/request.js';
import type { SearchEngine } from './opponent.js';

/** The least share of a win that each fault throws away, and its mark in PGN; the gravest first. */
export const FAULTS = [
  { name: 'blunder', loss: 0.24, nag: 4 },
  { name: 'mistake', loss: 0.15, nag: 2 },
  { name: 'inaccuracy', loss: 0.08, nag: 6 },
] as const;

export type Fault = (typeof FAULTS)[number];

export interface Judgement {
  readonly seat: Seat;
  readonly moveNumber: number;
  /** Of the move played, for its player. */
  readonly score: Score;
  readonly best: Pick<SearchInfo, 'score' | 'pv'>;
  readonly fault?: Fault;
}

/** What a short search takes for a fault is often its own, so it looks again for this many times as long. */
const SECOND_LOOK = 4;

/** A lead of this much is worth about three points in four. */
const LEAD = 300;

/** From 0 to 1. Judging by this, rather than by the score, forgives a slower way to win a won game. */
export const expectation = ({ cp }: Score): number => 1 / (1 + Math.exp(-cp / LEAD));

export const faultOf = (best: Score, played: Score): Fault | undefined =>
  FAULTS.find(({ loss }) => expectation(best) - expectation(played) >= loss);

/**
 * The judgement of each ply of the main line in turn. The move played is searched from the position before it, so a
 * reveal is judged by its odds, not by its luck, and the same way serves any number of seats and any length of turn.
 */
export async function* review(
  record: GameRecord,
  engine: Pick<SearchEngine, 'search'>,
  limits: SearchRequest,
  isStopped: () => boolean,
): AsyncGenerator<Judgement> {
  const { variant, startFen: fen } = record;
  const views = variant.definition.seats.map(() => new Game(variant, { fen }));
  const lineOf = async (view: Game, request: SearchRequest): Promise<SearchInfo> => {
    const [line] = (await engine.search(view, request)).lines;
    // A search can run out of time before its first line.
    return line ?? (await engine.search(view, { searchmoves: request.searchmoves, depth: 1 })).lines[0];
  };
  const judge = async (view: Game, played: string, request: SearchRequest): Promise<Judgement> => {
    const best = await lineOf(view, request);
    const { score } =
      best.pv[0] === played || isStopped()
        ? best
        : await lineOf(view, { ...request, depth: best.depth, searchmoves: [played] });
    return { seat: view.seat, moveNumber: view.position.moveNumber, score, best, fault: faultOf(best.score, score) };
  };
  const { movetime, nodes } = limits;
  const longer = { ...limits, movetime: movetime && SECOND_LOOK * movetime, nodes: nodes && SECOND_LOOK * nodes };
  for (const { move, outcome } of record.moves) {
    const { seat } = views[0];
    const view = views[seat];
    const played = makeMove(view.position, move);
    const first = await judge(view, played, limits);
    yield first.fault && (movetime || nodes) && !isStopped() ? await judge(view, played, longer) : first;
    for (const [each, game] of views.entries()) {
      game.playParsed({ move, outcome: each === seat ? outcome : outcomeOf(shownOf(outcome)) });
    }
  }
}

/** With two seats every score is given for the first, as is usual. With more, each is its mover's. */
export function asShown(score: Score, seat: Seat, seats: number): Score {
  if (seats > 2 || seat === 0) return score;
  return { cp: 0 - score.cp, mate: score.mate === undefined ? undefined : -score.mate };
}
