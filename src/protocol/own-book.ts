import type { EngineRequest } from '../engine/engine.js';
import type { Game } from '../game/game.js';
import { formatMove, parseMove } from '../notation/coordinates.js';
import type { Book } from '../session/book/book.js';

type BookModules = [typeof import('../session/book/book.js'), typeof import('../session/book/shipped.js')];

/** The opening book that the client has asked for. Most clients want none, so its code is loaded only then. */
export class OwnBook {
  /** The client is analysing, and wants scores. */
  isAnalysing = false;
  private modules: BookModules | undefined;
  private file: Book | undefined;

  async use(isOn: boolean): Promise<void> {
    this.modules = isOn
      ? await Promise.all([import('../session/book/book.js'), import('../session/book/shipped.js')])
      : undefined;
  }

  /** A file that cannot be read throws an `InputError`, and changes nothing. */
  async choose(path: string): Promise<void> {
    this.file = path === '' ? undefined : (await import('../io/book-file.js')).readBook(path);
  }

  /** The book's move, unless the request asks for more than a move. A game that the file is not for has its own book. */
  moveFor({ position, variant, firstRank }: Game, request: EngineRequest): string | undefined {
    const { infinite, ponder, mate, multiPv = 1, searchmoves } = request;
    if (!this.modules || this.isAnalysing || infinite || ponder || mate !== undefined || multiPv > 1) return undefined;
    const [{ chooseBookMove }, { chosenOrShipped }] = this.modules;
    const allowed = searchmoves?.map((text) => parseMove(position, text, firstRank));
    const move = chooseBookMove(
      chosenOrShipped(variant, this.file),
      position,
      Math.floor(Math.random() * 2 ** 31),
      allowed,
    );
    return move === undefined ? undefined : formatMove(position, move, firstRank);
  }
}
