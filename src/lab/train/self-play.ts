import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { Referee } from '../../game/referee.js';
import type { Searcher } from '../../search/searcher.js';

/** One game that the engine played against itself. */
export interface PlayedGame {
  /** From 0, within its generation. */
  readonly game: number;
  /** Picks the opening and the deal. */
  readonly seed: number;
  /** As chosen, with spaces between them. */
  readonly moves: string;
  /** For each move after the random opening: what the search thought of the position, for the mover. */
  readonly scores: readonly number[];
  /** By seat. Missing if the game was broken off. */
  readonly points?: readonly number[];
}

/** Each seat starts with from one to so many random moves, which also teach what blunders cost. */
const OPENING_TURNS = 5;
const MAX_TURNS = 150;
/** So many turns without progress end the game as a draw. */
const IDLE_TURNS = 30;
/** Most two-seat games are broken off once the score has been this lopsided for so many plies. */
const ROUT = { score: 1200, plies: 6, playedOutOneIn: 4 };
/** A search ends with the depth in which it passes its nodes, or else at so many times as many. */
const OVERRUN = 8;

export function playGame(searcher: Searcher, variant: Variant, game: number, seed: number, nodes: number): PlayedGame {
  const { seats } = variant;
  const random = new Random(seed);
  const referee = new Referee(variant, seed);
  const { position } = referee.game;
  const opening = seats + random.below(seats * (OPENING_TURNS - 1) + 1);
  const mayBreakOff = seats === 2 && random.below(ROUT.playedOutOneIn) > 0;
  const moves: string[] = [];
  const scores: number[] = [];
  const record = (points?: number[]): PlayedGame => ({ game, seed, moves: moves.join(' '), scores, points });
  let lopsided = 0;
  searcher.clear();
  for (;;) {
    const { over, winner } = referee.game.result();
    if (over || position.clock >= IDLE_TURNS * seats) {
      return record(
        Array.from({ length: seats }, (_, seat) => (winner === undefined ? 1 / seats : +(seat === winner))),
      );
    }
    if (moves.length >= MAX_TURNS * seats || (mayBreakOff && lopsided >= ROUT.plies)) return record();
    const view = referee.viewOf(position.seat);
    if (moves.length < opening) moves.push(random.pick(view.legalMoves().sort()));
    else {
      const { move, lines } = searcher.search(view, { nodes: OVERRUN * nodes }, { satisfied: (used) => used >= nodes });
      const { cp } = lines[0].score;
      moves.push(move as string);
      scores.push(cp);
      lopsided = Math.abs(cp) >= ROUT.score ? lopsided + 1 : 0;
    }
    referee.play(moves[moves.length - 1]);
  }
}
