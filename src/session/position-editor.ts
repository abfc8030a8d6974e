import { POOL } from '../core/chance.js';
import { type Cell, homeArmy, type Piece, type Seat } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import { glyphOf } from '../diagram/scene.js';
import { formatFen, parseFen } from '../notation/fen.js';
import type { GameRecord } from '../records/record.js';

/** Sets up a position piece by piece. It may be illegal on the way, and is checked only by `fen`. */
export class PositionEditor {
  /** To be drawn, not played on. */
  position: Position;

  constructor(
    readonly variant: Variant,
    fen = variant.definition.start,
  ) {
    this.position = parseFen(variant, fen);
  }

  /** Starts again from a legal position; by default the game's start. */
  load(fen = this.variant.definition.start): void {
    this.position = parseFen(this.variant, fen);
  }

  mayStand(piece: Piece, cell: Cell): boolean {
    return this.variant.layout.range(piece)[cell] === 1;
  }

  /** Replaces what stands on a cell; 0 empties it. A piece that can never stand there is not put. */
  put(cell: Cell, piece: Piece): boolean {
    if (piece !== 0 && !this.mayStand(piece, cell)) return false;
    const { position, variant } = this;
    position.put(cell, piece);
    // A piece that is shown comes out of the pool, if the set has no other.
    const pool = variant.find(POOL);
    const unseen = piece !== 0 && pool?.slots[piece] ? pool.count(position, piece) : 0;
    if (
      pool &&
      unseen > 0 &&
      pool.alive(position, piece) > pool.alive(parseFen(variant, variant.definition.start), piece)
    ) {
      this.setReserve(piece, unseen - 1);
    }
    return true;
  }

  /** Sets how many of a piece are in hand, or unseen. Returns false if this game keeps no such piece off the board. */
  setReserve(piece: Piece, count: number): boolean {
    const slot = this.reserveSlot(piece);
    if (slot) this.position.set(slot, count);
    return Boolean(slot);
  }

  /** How many of a piece are in hand, or unseen; nothing if this game keeps no such piece off the board. */
  reserveOf(piece: Piece): number | undefined {
    const slot = this.reserveSlot(piece);
    return slot ? this.position.slots[slot] : undefined;
  }

  /** Moves a piece to any cell on which it may stand. */
  move(from: Cell, to: Cell): boolean {
    const piece = this.position.board[from];
    if (piece === 0 || !this.mayStand(piece, to)) return false;
    this.put(from, 0);
    return this.put(to, piece);
  }

  clear(): void {
    for (const cell of this.variant.layout.cells) this.put(cell, 0);
  }

  setTurn(seat: Seat): void {
    this.position.setTurn(seat, false);
  }

  /** The pieces that a word may mean: by the letter of a FEN, or else by name or by character, in any army. */
  piecesNamed(word: string): Piece[] {
    const { variant } = this;
    const { layout } = variant;
    const lettered = layout.pieceLettered(word);
    if (lettered !== undefined) return [lettered];
    const glyphsOf = (piece: Piece): string[] => [glyphOf(variant, piece), glyphOf(variant, piece, true)];
    const found = layout.pieces.filter((piece) => glyphsOf(piece).includes(word));
    const names = [word.toLowerCase(), ...found.map((piece) => layout.nameOf(piece))];
    return layout.pieces.filter((piece) => names.includes(layout.nameOf(piece)));
  }

  /**
   * The position as a FEN, or an `InputError` that says why it is illegal. Fields that no longer fit the board, such as
   * an en passant square or a pool of unseen pieces, go back to their defaults.
   */
  fen(): string {
    const { position, variant } = this;
    position.clock = 0;
    position.moveNumber = 1;
    // Where a reveal decides who owns which army, a piece that is face up means that it has been decided.
    const seats = [...variant.definition.seats.keys()];
    const isShown = variant.layout.armies.some((army) => position.listSizes[army] > 0);
    if (isShown && seats.every((each) => position.ownArmies(each) === 0)) {
      for (const each of seats) position.setOwnArmies(each, 1 << homeArmy(each));
    }
    const fields = formatFen(position).split(' ');
    const [board, seat] = fields;
    const blank = (...places: number[]): string[] => fields.map((field, at) => (places.includes(at) ? '-' : field));
    const errors: InputError[] = [];
    for (const candidate of [fields, blank(3), blank(2), blank(2, 3), [board, seat], [board, seat, '-']]) {
      try {
        return formatFen(parseFen(variant, candidate.join(' ')));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        errors.push(error);
      }
    }
    // Without the further fields, the error can only be about the board. But a pool has no default that fits every board.
    throw errors[variant.find(POOL) ? 0 : errors.length - 2];
  }

  /** A record with no moves, which starts here. */
  record(): GameRecord {
    return { variant: this.variant, startFen: this.fen(), tags: {}, result: '*', comments: [], moves: [] };
  }

  private reserveSlot(piece: Piece): number | undefined {
    return this.variant.find(HANDS)?.slots[piece] || this.variant.find(POOL)?.slots[piece];
  }
}
