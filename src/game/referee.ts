import { POOL, type Pool, revealedCell } from '../core/chance.js';
import { armyOf, type Cell, Cells, NOBODY, outcomeOf, type Piece, type Seat, toOf } from '../core/encoding.js';
import { Random } from '../core/random.js';
import type { Variant } from '../core/variant.js';
import { parseMove } from '../notation/coordinates.js';
import { Game, type GameOptions } from './game.js';

/**
 * Runs a game between players who may not see everything. Only the referee holds the deal, which follows from its seed,
 * and each seat gets a game of its own with just what that seat has seen.
 */
export class Referee {
  /** The whole record, with every piece that anyone has seen. Show it to no player while the game goes on. */
  readonly game: Game;
  private readonly views: Game[];
  private readonly pool: Pool | undefined;
  /** A face-down piece never moves unseen, so the deal is by the cell on which it started. */
  private readonly dealt = new Map<Cell, Piece>();
  /** The pieces that lie on no cell, in the order in which they are drawn. */
  private readonly stock: Piece[] = [];

  constructor(
    variant: Variant,
    readonly seed: number,
    options: Omit<GameOptions, 'moves'> = {},
  ) {
    this.game = new Game(variant, options);
    this.pool = variant.find(POOL);
    this.views = variant.definition.seats.map(() => new Game(variant, options));
    if (this.pool) this.deal(this.pool);
  }

  /** The game as a seat knows it. */
  viewOf(seat: Seat): Game {
    return this.views[seat];
  }

  /** Plays a move as chosen, turning over what it reveals. An illegal one throws an `InputError`. */
  play(chosen: string): void {
    const { position, firstRank, seat: mover } = this.game;
    const move = parseMove(position, chosen, firstRank);
    const cell = revealedCell(position, move);
    let shown = this.dealt.get(cell) ?? 0;
    if (cell === Cells.Nowhere) shown = this.nextDrawn();
    const peeked = this.pool?.peeks(position, move) ? this.dealt.get(toOf(move)) : 0;
    this.game.playParsed({ move, outcome: outcomeOf(shown, peeked) });
    for (const [seat, view] of this.views.entries()) {
      view.playParsed({ move, outcome: outcomeOf(shown, seat === mover ? peeked : 0) });
    }
  }

  /** Takes back the last ply. The deal stays as it is. */
  undo(): void {
    for (const game of [this.game, ...this.views]) game.undo();
  }

  private deal(pool: Pool): void {
    const { position, variant } = this.game;
    const unseen = pool.pieces.flatMap((piece) => new Array<Piece>(pool.count(position, piece)).fill(piece));
    this.stock.push(...new Random(this.seed).shuffled(unseen));
    for (const cell of variant.layout.cells.filter((each) => pool.isHidden(position.board[each]))) {
      const army = armyOf(position.board[cell]);
      const index = this.stock.findIndex((piece) => army === NOBODY || armyOf(piece) === army);
      this.dealt.set(cell, this.stock.splice(index, 1)[0]);
    }
  }

  private nextDrawn(): Piece {
    return this.stock[this.stock.length - (this.pool?.size(this.game.position) ?? 0)];
  }
}
