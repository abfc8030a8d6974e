import { type Cell, Cells, type Piece } from '../../../core/encoding.js';
import type { Position } from '../../../core/position.js';
import type { Variant } from '../../../core/variant.js';
import { InputError } from '../../../definition/errors.js';
import { playedVariant } from '../../../explain/game-names.js';
import { formatFen, parseFen } from '../../../notation/fen.js';
import type { BoardInput, Source } from '../../../session/move-input.js';
import { PositionEditor } from '../../../session/position-editor.js';
import type { Screen } from '../app.js';
import type { Route } from '../route.js';

/** The choices for how many of a piece are in hand, or unseen. */
export const RESERVE_COUNTS = [...new Array(19).keys()];

/** A position that is being set up. It may be illegal on the way, so the address holds a legal one and the changes. */
export class EditorScreen implements Screen, BoardInput {
  readonly editor: PositionEditor;
  readonly targets: readonly Cell[] = [];
  source: Source | undefined;
  /** The piece that a click puts on a cell, or 0 to empty it. Without one, clicks move pieces. */
  brush: Piece | undefined;
  isRefused = false;
  private base: Position;

  constructor(private readonly opened: Route) {
    const variant = playedVariant(opened.edit ?? '');
    const { layout } = variant;
    this.editor = new PositionEditor(variant, opened.fen);
    this.base = parseFen(variant, formatFen(this.editor.position));
    for (const [name, letter = ''] of (opened.put?.split(',') ?? []).map((change) => change.split('_'))) {
      const cell = layout.cells.find((each) => layout.cellName(each) === name);
      if (cell !== undefined) this.editor.put(cell, layout.pieceLettered(letter) ?? 0);
    }
    const counts = opened.off?.split('.').map(Number) ?? [];
    for (const [index, piece] of this.reserved.entries()) {
      if (RESERVE_COUNTS.includes(counts[index])) this.editor.setReserve(piece, counts[index]);
    }
    const seat = Number(opened.turn) - 1;
    if (variant.definition.seats[seat] && seat !== this.base.seat) this.editor.setTurn(seat);
  }

  get variant(): Variant {
    return this.editor.variant;
  }

  get route(): Route {
    const { layout, id } = this.variant;
    const { board, seat } = this.editor.position;
    const changes = layout.cells
      .filter((cell) => board[cell] !== this.base.board[cell])
      .map((cell) => `${layout.cellName(cell)}_${board[cell] === 0 ? '' : layout.letterOf(board[cell])}`);
    const [put, turn] = [changes.join() || undefined, String(seat + 1)];
    const off = this.reserved.map((piece) => this.editor.reserveOf(piece)).join('.') || undefined;
    return { edit: id, fen: formatFen(this.base), put, off, turn, files: this.opened.files };
  }

  private get reserved(): Piece[] {
    return this.variant.layout.pieces.filter((piece) => this.editor.reserveOf(piece) !== undefined);
  }

  /** The position as it can be played, or why it cannot. */
  checked(): Position | InputError {
    try {
      return parseFen(this.variant, this.editor.fen());
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** By default, the game's start. */
  load(fen?: string): true {
    this.editor.load(fen);
    this.base = parseFen(this.variant, formatFen(this.editor.position));
    this.pick();
    return true;
  }

  toggleBrush(piece: Piece): void {
    this.brush = this.brush === piece ? undefined : piece;
    this.pick();
  }

  cellsOf({ cell }: Source): Cell[] {
    return [cell];
  }

  canPick({ cell, piece }: Source): boolean {
    return cell !== Cells.Nowhere && piece !== 0;
  }

  pick(source?: Source): void {
    this.source = source;
    this.isRefused = false;
  }

  click(cell: Cell): void {
    const { brush, editor } = this;
    const piece = editor.position.board[cell];
    if (this.source) this.release(cell);
    else if (brush !== undefined) this.isRefused = !editor.put(cell, piece === brush ? 0 : brush);
    else if (piece !== 0) this.pick({ cell, piece });
  }

  release(cell?: Cell): void {
    const { source, editor } = this;
    this.pick();
    if (source) this.isRefused = !(cell === undefined ? editor.put(source.cell, 0) : editor.move(source.cell, cell));
  }
}
