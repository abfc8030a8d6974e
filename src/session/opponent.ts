import type { Move, Seat } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import type { Game } from '../game/game.js';
import { makeMove, parseMove } from '../notation/coordinates.js';
import { parseFen } from '../notation/fen.js';
import { FULL_SKILL, type Score, type SearchRequest, type SearchResult } from '../search/request.js';
import { thinkingTime } from './levels.js';
import { hasLimits, type Limits } from './saved-game.js';
import type { Session } from './session.js';

/** What a session needs of an engine. The `Engine` is one; a web page would supply its own. */
export interface SearchEngine {
  search(game: Game, request: SearchRequest): Promise<SearchResult>;
  prepare(variant: Variant): Promise<void>;
  newGame(): void;
}

export interface Advice {
  readonly move: Move;
  readonly score: Score;
}

const ADVICE_TIME = 1000;
/** The engine takes a draw when it is this far behind; late in a game, unless it is this far ahead. */
const WORSE = -150;
const BETTER = 40;
const LATE_MOVE = 25;
/** Among several seats an engine plays on when its time is gone, this fast. */
const LEAST_TIME = 200;
const OVERHEAD = 100;

/** The engine as a player and an adviser. It is only ever given one seat's view of a game. */
export class Opponent {
  /** What each engine seat thought of its last move. */
  private readonly scores = new Map<Seat, number>();

  constructor(private readonly engine: SearchEngine) {}

  /** The engine gets ready while the board is drawn and a person thinks. */
  begin(session: Session): void {
    this.scores.clear();
    this.engine.newGame();
    // Whatever goes wrong will do so again when it is waited for.
    if (session.seatsOf('engine').length > 0) this.ready(session).catch(() => {});
  }

  /** Wait for this before starting the engine's clock. */
  ready(session: Session): Promise<void> {
    return this.engine.prepare(session.variant);
  }

  /** The move for the seat whose turn it is. */
  async choose(session: Session): Promise<Move> {
    const { seat, level, clocks, origin } = session;
    // With a clock, only full strength takes all the time that it can use.
    const movetime = clocks && level === FULL_SKILL ? undefined : thinkingTime(level, session.seatsOf('engine').length);
    const request: SearchRequest = {
      ...(hasLimits(origin.limits) ? origin.limits : { movetime }),
      clock: clocks && { time: Math.max(LEAST_TIME, clocks.left(seat)), increment: clocks.increment },
      overhead: OVERHEAD,
      skill: level,
      seed: origin.seed,
    };
    const { move, score } = await this.think(session.viewOf(seat), request, session.choices());
    this.scores.set(seat, score.cp);
    return move;
  }

  /** The best of these moves, at full strength. */
  advise(view: Game, limits: Limits, choices: readonly Move[]): Promise<Advice> {
    return this.think(view, hasLimits(limits) ? limits : { movetime: ADVICE_TIME }, choices);
  }

  /** Whether an engine's seat takes a draw from the seat to move. */
  async acceptsDraw(session: Session, seat: Seat): Promise<boolean> {
    const view = session.viewOf(seat);
    const offerer = (await this.advise(view, session.origin.limits, session.choices())).score.cp;
    // Among several seats, one's loss is not another's gain.
    const own = session.variant.seats === 2 ? -offerer : this.scores.get(seat);
    return own !== undefined && (own - offerer) / 2 <= (isLate(view) ? BETTER : WORSE);
  }

  private async think(view: Game, request: SearchRequest, choices: readonly Move[]): Promise<Advice> {
    await this.engine.prepare(view.variant);
    const isNarrowed = choices.length < view.legalMoves().length;
    const searchmoves = isNarrowed ? choices.map((move) => makeMove(view.position, move)) : undefined;
    const { move, lines } = await this.engine.search(view, { ...request, searchmoves });
    if (move === undefined) throw new Error('the search gave no move');
    return { move: parseMove(view.position, move), score: lines[0]?.score ?? { cp: 0 } };
  }
}

/** Many moves have been played, or half the pieces have gone. */
function isLate({ position, variant }: Game): boolean {
  const size = ({ listSizes }: Game['position']): number => listSizes.reduce((sum, each) => sum + each);
  return position.moveNumber > LATE_MOVE || 2 * size(position) < size(parseFen(variant, variant.definition.start));
}
