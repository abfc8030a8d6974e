import { POOL } from '../core/chance.js';
import { type Move, type Outcome, outcomeOf, peekedOf, type Seat, shownOf, Verdicts } from '../core/encoding.js';
import { listSeatsIn } from '../core/endings.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { Random } from '../core/random.js';
import type { Variant } from '../core/variant.js';
import { atPly, InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { Game, type PlayedText, type Result, resultOf } from '../game/game.js';
import { Referee } from '../game/referee.js';
import { formatMove, type Played, parsePlayed } from '../notation/coordinates.js';
import { formatFen, parseFen } from '../notation/fen.js';
import { loadVariant } from '../variants/registry.js';
import { SeatClocks } from './clocks.js';
import { allowsMovesInHand, isQuietInHand } from './odds.js';
import { type Deal, MAX_SEED, type PlayerType, type SavedGame, type Termination } from './saved-game.js';

/** A ply that has been played, with every outcome that any seat saw. */
export interface LoggedPly extends PlayedText {
  readonly seat: Seat;
  /** It is the first ply of its seat's turn. */
  readonly opensTurn: boolean;
}

/** A game between people and the engine: the players, moves, clocks and result. It does no input or output. */
export class Session {
  readonly variant: Variant;
  readonly players: PlayerType[];
  level: number;
  clocks: SeatClocks | undefined;
  ending: Termination | undefined;
  private deal: Deal;
  private referee: Referee;
  private log: LoggedPly[] = [];

  /** Throws an `InputError` if the saved game is inconsistent. */
  constructor(readonly origin: SavedGame) {
    const variant = loadVariant(origin.variant);
    for (const [name, list] of Object.entries({ players: origin.players, clocks: origin.clock?.left })) {
      if (list && list.length !== variant.seats) {
        throw new InputError(msg`it has ${list.length} ${name}, but ${variant.id} has ${variant.seats} seats`);
      }
    }
    if (origin.movesInHand > 0 && !allowsMovesInHand(parseFen(variant, origin.fen))) {
      throw new InputError(msg`it has moves in hand, which its position does not allow`);
    }
    this.variant = variant;
    this.players = [...origin.players];
    this.level = origin.level;
    this.clocks = origin.clock && new SeatClocks(origin.clock);
    this.ending = origin.ending;
    if (this.hasChance && !origin.deal) throw new InputError(msg`it has face-down pieces, but no deal`);
    this.deal = (this.hasChance && origin.deal) || { seed: 0, ply: 0 };
    this.referee = this.replay(origin.moves);
  }

  get hasChance(): boolean {
    return this.variant.find(POOL) !== undefined;
  }

  /** The seat to move. */
  get seat(): Seat {
    return this.referee.game.seat;
  }

  get plies(): readonly LoggedPly[] {
    return this.log;
  }

  /** The moves that the first seat still has before its ordinary first move. */
  get movesInHand(): number {
    return Math.max(0, this.origin.movesInHand - this.log.length);
  }

  seatsIn(): Seat[] {
    return listSeatsIn(this.referee.game.position);
  }

  /** The seats of this kind of player that are still in the game. */
  seatsOf(player: PlayerType): Seat[] {
    return this.seatsIn().filter((seat) => this.players[seat] === player);
  }

  viewOf(seat: Seat): Game {
    return this.referee.viewOf(seat);
  }

  /** The game to show: a lone person's view, a spectator's if the screen is shared, and everything at the end. */
  shown(): Game {
    if (this.result().over) return this.referee.game;
    const person = this.onlyPerson();
    return person === undefined ? this.referee.onlooker : this.viewOf(person);
  }

  /** Each ply from this index on, with hidden outcomes removed, and the position before it. That object is reused. */
  *shownPlies(first = 0): Generator<{ position: Position; played: Played; ply: LoggedPly }> {
    const position = parseFen(this.variant, this.origin.fen);
    const isOpen = this.result().over;
    for (const [index, ply] of this.log.entries()) {
      const outcome: Outcome = isOpen || ply.seat === this.onlyPerson() ? ply.outcome : outcomeOf(shownOf(ply.outcome));
      if (index >= first) yield { position, played: { move: ply.move, outcome }, ply };
      position.make(ply.move, outcome);
      if (index < this.origin.movesInHand) keepTurn(position);
    }
  }

  /** The index of the first ply in the last round, in which each seat had one turn. */
  lastRound(): number {
    const turns = [...this.log.keys()].filter((index) => this.log[index].opensTurn);
    return turns.at(-this.seatsIn().length) ?? 0;
  }

  /** The moves that the seat to move may choose. */
  choices(): Move[] {
    const { position } = this.referee.game;
    const moves = legalMoves(position);
    return this.movesInHand > 0 ? moves.filter((move) => isQuietInHand(position, move)) : moves;
  }

  /** Plays one of the `choices`. */
  play(move: Move): void {
    const { seat } = this;
    this.referee = this.advance(this.referee, move);
    this.clocks?.stop();
    if (!this.referee.game.position.midTurn) this.clocks?.addIncrement(seat);
  }

  /**
   * Takes back a resignation, a loss on time or a draw, or else a person's last turn and all that followed it. If that
   * hides a piece again, the face-down pieces are reshuffled, so that having seen it gives no advantage.
   */
  undo(): { plies: number; reshuffled: boolean } | undefined {
    if (this.hasDisclosed()) return undefined;
    if (this.ending) {
      if (this.ending.cause === 'time') this.clocks = undefined;
      this.ending = undefined;
      return { plies: 0, reshuffled: false };
    }
    const kept = this.log.findLastIndex(
      ({ seat, opensTurn }, index) => this.players[seat] === 'person' && (opensTurn || index === 0),
    );
    if (kept < 0) return undefined;
    const undone = this.log.slice(kept);
    const reshuffled = undone.some(({ outcome }) => outcome !== 0);
    if (reshuffled || kept < this.deal.ply) {
      this.deal = { seed: new Random(this.deal.seed).below(MAX_SEED), ply: kept };
    }
    this.clocks?.stop();
    this.referee = this.replay(this.log.slice(0, kept).map(({ text }) => text));
    return { plies: undone.length, reshuffled };
  }

  /** Whether the end of the game has shown a captured piece that was secret. That cannot be undone. */
  hasDisclosed(): boolean {
    return (
      this.result().over && this.log.some(({ seat, outcome }) => seat !== this.onlyPerson() && peekedOf(outcome) !== 0)
    );
  }

  /** A seat resigns or loses on time. If several others remain, one of them a person, the engine takes it over. */
  forfeit(seat: Seat, cause: 'resignation' | 'time'): void {
    this.clocks?.stop();
    const others = this.seatsIn().filter((each) => each !== seat);
    if (others.length > 1 && others.some((each) => this.players[each] === 'person')) this.players[seat] = 'engine';
    else this.ending = { cause, seat };
  }

  agreeDraw(): void {
    this.clocks?.stop();
    this.ending = { cause: 'agreement' };
  }

  /** If the last person gives up against several engines, the game is over with no winner, and its score is `*`. */
  result(): Result {
    const { ending, variant } = this;
    if (!ending) return this.referee.game.result();
    if (ending.cause === 'agreement') return resultOf(variant, Verdicts.Draw, ending.cause);
    const others = this.seatsIn().filter((seat) => seat !== ending.seat);
    return others.length === 1
      ? resultOf(variant, others[0], ending.cause)
      : { score: '*', over: true, reason: ending.cause };
  }

  saved(): SavedGame {
    return {
      ...this.origin,
      moves: this.log.map(({ text }) => text),
      players: [...this.players],
      level: this.level,
      deal: this.hasChance ? this.deal : undefined,
      clock: this.clocks?.state(),
      ending: this.ending,
    };
  }

  private onlyPerson(): Seat | undefined {
    const first = this.players.indexOf('person');
    return first >= 0 && first === this.players.lastIndexOf('person') ? first : undefined;
  }

  /** Plays and logs a move. After a move in hand the game restarts from the new position, with a new referee. */
  private advance(referee: Referee, move: Move): Referee {
    const { game } = referee;
    const inHand = this.movesInHand > 0;
    this.logged(game, () => referee.play(formatMove(game.position, move)));
    if (!inHand) return referee;
    keepTurn(game.position);
    return new Referee(this.variant, this.deal.seed, { fen: formatFen(game.position) });
  }

  private logged(game: Game, play: () => void): void {
    const { seat, midTurn } = game.position;
    play();
    this.log.push({ ...(game.lastPlayed as PlayedText), seat, opensTurn: !midTurn });
  }

  /** Moves before the deal are replayed as they are. The outcomes of later moves must agree with the deal. */
  private replay(moves: readonly string[]): Referee {
    const { variant, origin, deal } = this;
    const history = new Game(variant, { fen: origin.fen });
    this.log = [];
    try {
      for (const text of moves.slice(0, deal.ply)) this.logged(history, () => history.play(text));
      let referee = new Referee(variant, deal.seed, { fen: origin.fen, moves: history.moves });
      for (const text of moves.slice(deal.ply)) {
        const { position } = referee.game;
        const { move } = parsePlayed(position, text);
        if (this.movesInHand > 0 && !isQuietInHand(position, move)) {
          throw new InputError(msg`${quote(text)} is not allowed as a move in hand`);
        }
        referee = this.advance(referee, move);
        if (this.log[this.log.length - 1].text === text) continue;
        this.log.pop();
        throw new InputError(msg`the move ${quote(text)} does not agree with the deal`);
      }
      return referee;
    } catch (error) {
      throw atPly(error, this.log.length + 1);
    }
  }
}

function keepTurn(position: Position): void {
  position.setTurn(0, false);
  position.clock = 0;
}
