import { POOL, type Pool, revealedCell } from '../core/chance.js';
import { armyOf, type Cell, Cells, NOBODY, outcomeOf, type Piece, type Seat, shownOf, toOf } from '../core/encoding.js';
import { Random } from '../core/random.js';
import type { Variant } from '../core/variant.js';
import { type Played, parseMove, parsePlayed } from '../notation/coordinates.js';
import { Game, type GameOptions } from './game.js';

/**
 * Runs a game with hidden information. Only the referee holds the deal, which follows from its seed. Each seat gets its
 * own `Game`, with only what that seat has seen.
 */
export class Referee {
  /** The whole record, with every piece that anyone has seen. Show it to no player while the game goes on. */
  readonly game: Game;
  /** The game as a spectator knows it, with only what every seat has seen. */
  readonly onlooker: Game;
  private readonly views: Game[];
  private readonly pool: Pool | undefined;
  /** A piece is revealed when it first moves, so the deal can be kept by cell. */
  private readonly dealt = new Map<Cell, Piece>();
  /** The pieces that lie on no cell, in the order in which they are drawn. */
  private stock: Piece[] = [];
  /** How many plies had been played when the deal was made. */
  private dealtAt = 0;

  /** `options.moves` include their outcomes. The deal is made for the position that they reach. */
  constructor(
    variant: Variant | string,
    readonly seed: number,
    options: GameOptions = {},
  ) {
    const atStart = (): Game => new Game(variant, { ...options, moves: [] });
    this.game = atStart();
    this.onlooker = atStart();
    this.views = this.game.variant.definition.seats.map(atStart);
    this.pool = this.game.variant.find(POOL);
    for (const move of options.moves?.length ? new Game(variant, options).moves : []) {
      this.announce(parsePlayed(this.game.position, move, this.game.firstRank));
    }
    this.deal();
  }

  /** The game as a seat knows it. */
  viewOf(seat: Seat): Game {
    return this.views[seat];
  }

  /** Plays a move, given without an outcome, and turns over what it reveals. An illegal one throws an `InputError`. */
  play(chosen: string): void {
    const { position, firstRank } = this.game;
    const move = parseMove(position, chosen, firstRank);
    const cell = revealedCell(position, move);
    let shown = this.dealt.get(cell) ?? 0;
    if (cell === Cells.Nowhere) shown = this.nextDrawn();
    const peeked = this.pool?.peeks(position, move) ? this.dealt.get(toOf(move)) : 0;
    this.announce({ move, outcome: outcomeOf(shown, peeked) });
  }

  /** Takes back the last ply. The deal stays as it is, unless it was made after that ply. */
  undo(): void {
    for (const game of [this.game, this.onlooker, ...this.views]) game.undo();
    if (this.game.plies < this.dealtAt) this.deal();
  }

  /** Plays a move in every game. Only the mover learns what it has captured face down. */
  private announce(played: Played): void {
    const mover = this.views[this.game.seat];
    const seenByAll = { move: played.move, outcome: outcomeOf(shownOf(played.outcome)) };
    this.game.playParsed(played);
    for (const view of [this.onlooker, ...this.views]) view.playParsed(view === mover ? played : seenByAll);
  }

  private deal(): void {
    const { pool } = this;
    if (!pool) return;
    const { position, variant, plies } = this.game;
    this.dealtAt = plies;
    this.dealt.clear();
    const unseen = pool.pieces.flatMap((piece) => new Array<Piece>(pool.count(position, piece)).fill(piece));
    this.stock = new Random(this.seed).shuffled(unseen);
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
