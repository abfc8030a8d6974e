// An opening book: the moves that are known in a position. Moves are found by position, so transpositions meet.
import type { Move } from '../../core/encoding.js';
import { legalMoves } from '../../core/generate.js';
import type { Position } from '../../core/position.js';
import { Random, scramble } from '../../core/random.js';
import type { Message } from '../../i18n/translate.js';
import { formatMove } from '../../notation/coordinates.js';
import { formatFen } from '../../notation/fen.js';

/** The games in which a move was played, and how they ended for its player. Some games have no result. */
export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface BookEntry {
  /** In coordinates, as chosen, with ranks from 1. */
  readonly text: string;
  /** How often the engine plays it, relative to the position's other moves. */
  readonly weight: number;
  /** The shipped book comes from no games, and has none. */
  readonly tally?: Tally;
}

export interface Book {
  /** The id of its game, with any house rules. */
  readonly variant: string;
  entries(key: number): readonly BookEntry[];
  /** The name of the opening that this position defines. */
  name?(key: number): Message | undefined;
}

export interface BookMove extends BookEntry {
  readonly move: Move;
  /** The chance that the engine plays it, from 0 to 1. */
  readonly share: number;
  /** What its player scored, from 0 to 1, if any of its games has a result. */
  readonly score?: number;
  /** The opening that it starts. */
  readonly opening?: Message;
}

/**
 * A 52-bit hash of the FEN without its counters. Book files hold these, so it must never change. The Zobrist key would
 * be quicker, but it may differ between releases.
 */
export function bookKey(position: Position): number {
  const text = `${formatFen(position)} `.replace(` ${position.clock} ${position.moveNumber} `, ' ');
  let [high, low] = [0x811c9dc5, 0x2545f491];
  for (let i = 0; i < text.length; i++) {
    high = Math.imul(high ^ text.charCodeAt(i), 0x01000193);
    low = Math.imul(low ^ (low >>> 15) ^ text.charCodeAt(i), 0x735a2d97);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** A draw is worth an equal share of a win. */
function scoreOf({ wins, draws, losses }: Tally, seats: number): number | undefined {
  return wins + draws + losses === 0 ? undefined : (wins + draws / seats) / (wins + draws + losses);
}

function openingAfter(book: Book, position: Position, move: Move): Message | undefined {
  if (!book.name) return undefined;
  position.make(move);
  const name = book.name(bookKey(position));
  position.unmake();
  return name;
}

/** The book's legal moves in a position, the most played first. A book of another game has none. */
export function bookMoves(book: Book | undefined, position: Position): BookMove[] {
  const entries = book?.variant === position.variant.id ? book.entries(bookKey(position)) : [];
  if (!book || entries.length === 0) return [];
  const legal = new Map(legalMoves(position).map((move) => [formatMove(position, move), move]));
  const known = entries.filter(({ text }) => legal.has(text));
  const total = known.reduce((sum, { weight }) => sum + weight, 0);
  const moves = known.map((entry): BookMove => {
    const move = legal.get(entry.text) as Move;
    const score = entry.tally && scoreOf(entry.tally, position.variant.seats);
    return { ...entry, move, share: entry.weight / (total || 1), score, opening: openingAfter(book, position, move) };
  });
  return moves.sort((a, b) => (b.tally?.games ?? 0) - (a.tally?.games ?? 0) || b.weight - a.weight);
}

/**
 * Picks a book move by weight, among the `allowed` ones if they are given. A repeated position gets none, since the book
 * knows nothing of the rules on repetition.
 */
export function chooseBookMove(
  book: Book | undefined,
  position: Position,
  seed: number,
  allowed?: readonly Move[],
): Move | undefined {
  const moves = bookMoves(book, position).filter(({ move }) => allowed?.includes(move) ?? true);
  if (moves.length === 0 || position.history.previousOccurrence(position.ply) >= 0) return undefined;
  const total = moves.reduce((sum, { weight }) => sum + weight, 0);
  let left = new Random(scramble(seed) ^ bookKey(position)).below(total);
  for (const { move, weight } of moves) {
    left -= weight;
    if (left < 0) return move;
  }
  return undefined;
}
