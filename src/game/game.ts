import { outcomesOf, POOL } from '../core/chance.js';
import { type Cell, type Seat, type Verdict, Verdicts } from '../core/encoding.js';
import { isCheckedByRule, stuckVerdict } from '../core/endings.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { Variant } from '../core/variant.js';
import { atPly, InputError, quote, withCode } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { capturedPieces } from '../diagram/captured-pieces.js';
import { sceneOf } from '../diagram/scene.js';
import {
  type FirstRank,
  formatMove,
  formatPlayed,
  type Played,
  parseMove,
  parsePlayed,
} from '../notation/coordinates.js';
import { formatFen, parseFen } from '../notation/fen.js';
import { loadVariant } from '../variants/registry.js';
import { Arbiter, type ArbiterOptions } from './arbiter.js';
import { checkersOf } from './checkers.js';
import { type CellInfo, cellInfos, type MoveInfo, moveInfo, type PieceInfo, pieceInfo, pieceList } from './inspect.js';

/** The longest game that may be played or read. */
export const MAX_PLIES = 20_000;
const TOO_LONG = msg`a game may have at most ${MAX_PLIES} plies`;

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

export type PlayedText = Played & { readonly text: string };

/** A game in progress. Moves go in and come out as text. */
export class Game {
  readonly variant: Variant;
  readonly startFen: string;
  readonly firstRank: FirstRank;
  /** The options that override the variant's own draw rules. */
  readonly limits: ArbiterOptions;
  /** @internal The core's position. A caller that makes a move on it must unmake it. */
  readonly position: Position;
  /** @internal */
  readonly arbiter: Arbiter;
  private readonly played: PlayedText[] = [];

  constructor(variant: Variant | string, options: GameOptions = {}) {
    this.variant = variantOf(variant);
    this.position = withCode('invalid-fen', () => parseFen(this.variant, options.fen ?? this.variant.definition.start));
    this.startFen = formatFen(this.position);
    this.firstRank = options.firstRank ?? 1;
    const { noProgressPlies, repetitions, repetition } = options;
    this.limits = { noProgressPlies, repetitions, repetition };
    this.arbiter = new Arbiter(this.position, this.limits);
    const { moves = [] } = options;
    checkLength(moves.length);
    for (const [index, move] of moves.entries()) {
      try {
        this.play(move);
      } catch (error) {
        throw atPly(error, index + 1);
      }
    }
  }

  /** The index of the seat to move. */
  get seat(): Seat {
    return this.position.seat;
  }

  /** A copy of the moves so far, with their outcomes. */
  get moves(): readonly string[] {
    return this.played.map(({ text }) => text);
  }

  /** How many plies have been played. */
  get plies(): number {
    return this.played.length;
  }

  /** @internal */
  get lastPlayed(): PlayedText | undefined {
    return this.played.at(-1);
  }

  fen(): string {
    return formatFen(this.position);
  }

  inCheck(): boolean {
    return this.position.inCheck() || isCheckedByRule(this.position);
  }

  /** The cells of the pieces that give check. */
  checkers(): string[] {
    return checkersOf(this.position).map((cell) => this.variant.layout.cellName(cell, this.firstRank));
  }

  /** Every cell of the board and what is on it, rank by rank from the lower left corner. */
  cells(): CellInfo[] {
    return cellInfos(this.position, this.firstRank);
  }

  /** The piece on a cell, such as `e1`. */
  pieceAt(cell: string): PieceInfo | undefined {
    const piece = this.position.board[this.cellNamed(cell)];
    return piece === 0 ? undefined : pieceInfo(this.position, piece);
  }

  /** The pieces in a seat's hand, each as often as it is held. */
  hand(seat: Seat = this.seat): PieceInfo[] {
    const { held, hands } = sceneOf(this.position);
    const entries = [
      ...(held !== 0 && seat === this.seat ? [{ piece: held, count: 1 }] : []),
      ...(hands?.[seat] ?? []),
    ];
    return entries.flatMap(({ piece, count }) => Array.from({ length: count }, () => pieceInfo(this.position, piece)));
  }

  /** The pieces that have not been seen: those that a reveal may show. */
  unseen(): PieceInfo[] {
    return pieceList(this.position, (piece) => this.variant.find(POOL)?.count(this.position, piece) ?? 0);
  }

  /** The pieces that have been captured. */
  captured(): PieceInfo[] {
    const counts = capturedPieces(this.position);
    return pieceList(this.position, (piece) => counts[piece]);
  }

  /** What a legal move does. A reveal may be given with its outcome or without. */
  moveInfo(move: string): MoveInfo {
    return moveInfo(this.position, this.parse(move), this.firstRank);
  }

  /** The legal moves, in which a reveal has no outcome yet. Repetition and other rulings do not remove moves. */
  legalMoves(): string[] {
    return legalMoves(this.position).map((move) => formatMove(this.position, move, this.firstRank));
  }

  /** A legal move with each of its possible outcomes: one for each piece that a reveal can show, or else just itself. */
  outcomes(move: string): string[] {
    const { position, firstRank } = this;
    const chosen = parseMove(position, move, firstRank);
    const shown = outcomesOf(position, chosen);
    return (shown.length > 0 ? shown : [0]).map((outcome) =>
      formatPlayed(position, { move: chosen, outcome }, firstRank),
    );
  }

  /** Plays a move, with its outcome if it is a reveal. An illegal one throws an `InputError`, and changes nothing. */
  play(move: string): void {
    this.playParsed(parsePlayed(this.position, move, this.firstRank));
  }

  /** @internal Plays a move that the caller knows to be legal. */
  playParsed(played: Played): void {
    if (this.plies >= MAX_PLIES) throw new InputError(TOO_LONG, { code: 'game-too-long' });
    const { move, outcome } = played;
    this.played.push({ move, outcome, text: formatPlayed(this.position, played, this.firstRank) });
    this.position.make(move, outcome);
  }

  /** Takes back the last ply, and returns it. */
  undo(): string | undefined {
    if (this.played.length > 0) this.position.unmake();
    return this.played.pop()?.text;
  }

  result(): Result {
    const { position } = this;
    for (const { verdict, reason } of this.variant.hooks.ending) {
      if (verdict(position) !== Verdicts.None) return resultOf(this.variant, verdict(position), reason[0]);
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

  /** @internal A legal move, with its outcome if the text gives one. */
  parse(move: string): Played {
    const { position, firstRank } = this;
    try {
      return { move: parseMove(position, move, firstRank), outcome: 0 };
    } catch {
      return parsePlayed(position, move, firstRank);
    }
  }

  /** @internal */
  cellNamed(name: string): Cell {
    const { layout, id } = this.variant;
    const cell = layout.cells.find((each) => layout.cellName(each, this.firstRank) === name);
    if (cell !== undefined) return cell;
    throw new InputError(msg`${id} has no cell ${quote(String(name))}`, { code: 'invalid-argument' });
  }
}

/** A variant, given as itself or by name. */
export function variantOf(variant: Variant | string): Variant {
  if (variant instanceof Variant) return variant;
  if (typeof variant === 'string') return withCode('invalid-variant', () => loadVariant(variant));
  const message = "a variant must be a name, such as 'xiangqi', or a result of loadVariant";
  throw new InputError(message, { code: 'invalid-argument' });
}

/** Throws an `InputError` if a game may not have so many plies. */
export function checkLength(plies: number): void {
  if (plies > MAX_PLIES) throw new InputError(msg`${TOO_LONG}, not ${plies}`, { code: 'game-too-long' });
}

/** The result that a verdict stands for. */
export function resultOf(variant: Variant, verdict: Verdict, reason: string): Result {
  if (verdict === Verdicts.Draw) return { score: '1/2-1/2', over: true, reason };
  const score = variant.seats > 2 ? variant.definition.seats[verdict].name : ['1-0', '0-1'][verdict];
  return { score, over: true, winner: verdict, reason };
}
