import { outcomesOf } from '../core/chance.js';
import { type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { isCheckedByRule, stuckVerdict } from '../core/endings.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import { type FirstRank, makeMove, makePlayed, type Played, parseMove, parsePlayed } from '../notation/coordinates.js';
import { makeFen, parseFen } from '../notation/fen.js';
import { Arbiter, type ArbiterOptions } from './arbiter.js';

/** The longest game that may be played or read. */
export const MOST_PLIES = 20_000;

export interface GameOptions extends ArbiterOptions {
  /** Where the game starts; the variant's own start by default. */
  readonly fen?: string;
  /** Moves to play from there. */
  readonly moves?: readonly string[];
  /** The number of the nearest rank in move text; 1 by default. */
  readonly firstRank?: FirstRank;
}

export interface Result {
  /** `1-0`, `0-1`, `1/2-1/2`, `*` while the game goes on or, with more than two seats, the winner's name. */
  readonly score: string;
  readonly over: boolean;
  /** The index of the winning seat. */
  readonly winner?: Seat;
  /** Such as `checkmate` or `repetition`. */
  readonly reason?: string;
}

/** A game in progress. Moves go in and come out as text. */
export class Game {
  readonly startFen: string;
  readonly firstRank: FirstRank;
  /** The options that override the variant's own draw rules. */
  readonly limits: ArbiterOptions;
  /** @internal The core's position. A caller that makes a move on it must unmake it. */
  readonly position: Position;
  readonly arbiter: Arbiter;
  private readonly played: string[] = [];

  constructor(
    readonly variant: Variant,
    options: GameOptions = {},
  ) {
    this.position = parseFen(variant, options.fen ?? variant.definition.start);
    this.startFen = makeFen(this.position);
    this.firstRank = options.firstRank ?? 1;
    const { noProgressPlies, repetitions, repetition } = options;
    this.limits = { noProgressPlies, repetitions, repetition };
    this.arbiter = new Arbiter(this.position, this.limits);
    const { moves = [] } = options;
    if (moves.length > MOST_PLIES)
      throw new InputError(`a game may have at most ${MOST_PLIES} plies, not ${moves.length}`);
    for (const [index, move] of moves.entries()) {
      try {
        this.play(move);
      } catch (error) {
        throw error instanceof InputError ? new InputError(`${error.message} (ply ${index + 1})`) : error;
      }
    }
  }

  /** The index of the seat to move. */
  get seat(): Seat {
    return this.position.seat;
  }

  /** The moves so far, as played. */
  get moves(): readonly string[] {
    return this.played;
  }

  fen(): string {
    return makeFen(this.position);
  }

  inCheck(): boolean {
    return this.position.survey.inCheck() || isCheckedByRule(this.position);
  }

  /** The legal moves, in which a reveal has no outcome yet. Repetition and other rulings do not remove moves. */
  legalMoves(): string[] {
    return legalMoves(this.position).map((move) => makeMove(this.position, move, this.firstRank));
  }

  /** A legal move with each of its possible outcomes: one for each piece that a reveal can show, or else just itself. */
  outcomes(move: string): string[] {
    const { position, firstRank } = this;
    const chosen = parseMove(position, move, firstRank);
    const shown = outcomesOf(position, chosen);
    return (shown.length > 0 ? shown : [0]).map((outcome) =>
      makePlayed(position, { move: chosen, outcome }, firstRank),
    );
  }

  /** Plays a move, with its outcome if it is a reveal. An illegal one throws an `InputError`, and changes nothing. */
  play(move: string): void {
    this.playParsed(parsePlayed(this.position, move, this.firstRank));
  }

  /** @internal Plays a move that the caller knows to be legal. */
  playParsed(played: Played): void {
    if (this.played.length >= MOST_PLIES) throw new InputError(`a game may have at most ${MOST_PLIES} plies`);
    this.played.push(makePlayed(this.position, played, this.firstRank));
    this.position.make(played.move, played.outcome);
    this.arbiter.note();
  }

  /** Takes back the last ply, and returns it. */
  undo(): string | undefined {
    if (this.played.length > 0) this.position.unmake();
    return this.played.pop();
  }

  result(): Result {
    const { position } = this;
    for (const { verdict, reason } of this.variant.hooks.ending) {
      if (verdict(position) !== Verdicts.None) return resultOf(this.variant, verdict(position), reason);
    }
    if (legalMoves(position).length === 0) {
      const inCheck = this.inCheck();
      return resultOf(this.variant, stuckVerdict(position, inCheck), inCheck ? 'checkmate' : 'no legal move');
    }
    const verdict = this.arbiter.judge();
    return verdict === Verdicts.None
      ? { score: '*', over: false }
      : resultOf(this.variant, verdict, this.arbiter.reason);
  }
}

/** The result that a verdict stands for. */
export function resultOf(variant: Variant, verdict: Verdict, reason: string): Result {
  if (verdict === Verdicts.Draw) return { score: '1/2-1/2', over: true, reason };
  const score = variant.seats > 2 ? variant.definition.seats[verdict].name : ['1-0', '0-1'][verdict];
  return { score, over: true, winner: verdict, reason };
}
