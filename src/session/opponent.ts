import type { Move, Seat } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import type { Game } from '../game/game.js';
import { formatMove, parseMove } from '../notation/coordinates.js';
import { parseFen } from '../notation/fen.js';
import { FULL_SKILL, type Score, type SearchRequest, type SearchResult } from '../search/request.js';
import { type Book, chooseBookMove } from './book/book.js';
import { shippedBook } from './book/shipped.js';
import { thinkingTime } from './levels.js';
import { hasLimits, type SearchLimits } from './saved-game.js';
import type { Session } from './session.js';

/** What a session needs of an engine. The `Engine` is one; a web page would supply its own. */
export interface SearchEngine {
  /** An engine that heeds the `signal` ends the search early. */
  search(game: Game, request: SearchRequest & { readonly signal?: AbortSignal }): Promise<SearchResult>;
  prepare(variant: Variant): Promise<void>;
  newGame(): void;
}

export interface ScoredMove {
  readonly move: Move;
  readonly score: Score;
}

const HINT_TIME = 1000;
/** The engine accepts a draw at this score or below; late in a game, at `BETTER` or below. */
const WORSE = -150;
const BETTER = 40;
const LATE_MOVE = 25;
/** With more than two seats, an engine that is out of time plays on, with this many milliseconds on its clock. */
const MIN_TIME = 200;
const OVERHEAD = 100;

/** The engine as a player and a source of hints. It only ever gets one seat's view, so it cannot cheat. */
export class Opponent {
  /** Each engine seat's score for its last move. */
  private readonly scores = new Map<Seat, number>();

  constructor(
    readonly engine: SearchEngine,
    /** The opening book for each game, which every level plays from. */
    readonly bookFor: (variant: Variant) => Book | undefined = shippedBook,
  ) {}

  /** Warms the engine up while the board is drawn and a person thinks. */
  begin(session: Session): void {
    this.scores.clear();
    this.engine.newGame();
    // A failure here is reported later, when `ready` is awaited.
    if (session.seatsOf('engine').length > 0) this.ready(session).catch(() => {});
  }

  /** Wait for this before starting the engine's clock. */
  ready(session: Session): Promise<void> {
    return this.engine.prepare(session.variant);
  }

  /** The move for the seat whose turn it is. */
  async choose(session: Session): Promise<Move> {
    const { seat, level, clocks, origin } = session;
    const known = chooseBookMove(
      this.bookFor(session.variant),
      session.viewOf(seat).position,
      origin.seed,
      session.choices(),
    );
    if (known !== undefined) return known;
    // With a clock, only full strength uses time management. Lower levels still move quickly.
    const movetime = clocks && level === FULL_SKILL ? undefined : thinkingTime(level, session.seatsOf('engine').length);
    const request: SearchRequest = {
      ...(hasLimits(origin.limits) ? origin.limits : { movetime }),
      clock: clocks && { time: Math.max(MIN_TIME, clocks.left(seat)), increment: clocks.increment },
      overhead: OVERHEAD,
      skill: level,
      seed: origin.seed,
    };
    const { move, score } = await this.think(session.viewOf(seat), request, session.choices());
    this.scores.set(seat, score.cp);
    return move;
  }

  /** The best of these moves, at full strength. */
  bestMove(view: Game, limits: SearchLimits, choices: readonly Move[]): Promise<ScoredMove> {
    return this.think(view, hasLimits(limits) ? limits : { movetime: HINT_TIME }, choices);
  }

  /** Whether an engine's seat accepts a draw offered by the seat to move. */
  async acceptsDraw(session: Session, seat: Seat): Promise<boolean> {
    const view = session.viewOf(seat);
    const offerer = (await this.bestMove(view, session.origin.limits, session.choices())).score.cp;
    // With more than two seats the game is not zero-sum, so the seat's own last score is used.
    const own = session.variant.seats === 2 ? -offerer : this.scores.get(seat);
    return own !== undefined && (own - offerer) / 2 <= (isLate(view) ? BETTER : WORSE);
  }

  private async think(view: Game, request: SearchRequest, choices: readonly Move[]): Promise<ScoredMove> {
    await this.engine.prepare(view.variant);
    const isNarrowed = choices.length < view.legalMoves().length;
    const searchmoves = isNarrowed ? choices.map((move) => formatMove(view.position, move)) : undefined;
    const { move, lines } = await this.engine.search(view, { ...request, searchmoves });
    if (move === undefined) throw new Error('the search gave no move');
    return { move: parseMove(view.position, move), score: lines[0]?.score ?? { cp: 0 } };
  }
}

/** Many moves have been played, or half the pieces have gone. */
function isLate({ position, variant }: Game): boolean {
  const start = parseFen(variant, variant.definition.start);
  return position.moveNumber > LATE_MOVE || 2 * position.piecesOnBoard() < start.piecesOnBoard();
}
