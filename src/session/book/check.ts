import { outcomesOf } from '../../core/chance.js';
import type { Game } from '../../game/game.js';
import { Judge, type MoveReview, type ReviewOptions } from '../judge.js';
import { type Book, bookKey, bookMoves } from './book.js';

/**
 * Reviews each move that the engine may play from the book, from the game's position on. When a review is yielded, the
 * game stands before its move. A position is visited once, and nothing after a reveal is.
 */
export async function* checkBook(book: Book, game: Game, options: ReviewOptions): AsyncGenerator<MoveReview> {
  const judge = new Judge(options);
  const visited = new Set<number>();
  async function* visit(): AsyncGenerator<MoveReview> {
    const key = bookKey(game.position);
    if (visited.has(key) || game.result().over) return;
    visited.add(key);
    const moves = bookMoves(book, game.position).filter(({ weight }) => weight > 0);
    const texts = moves.map(({ text }) => text);
    yield* await judge.review(game, texts);
    for (const { move } of moves.filter((each) => outcomesOf(game.position, each.move).length === 0)) {
      game.playParsed({ move, outcome: 0 });
      yield* visit();
      game.undo();
    }
  }
  yield* visit();
}
