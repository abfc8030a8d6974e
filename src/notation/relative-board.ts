import { POOL } from '../core/chance.js';
import { armyOf, type Cell, Cells, homeArmy, type Move, type Piece, Pieces, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { candidateMoves, ownCells, perVariant } from './reading.js';

/** The seven piece types that WXF and Chinese notation can name. */
export const enum Role {
  None,
  King,
  Advisor,
  Elephant,
  Horse,
  Chariot,
  Cannon,
  Soldier,
  /** A face-down piece is named after the piece that starts on its point. */
  FaceDown,
}

export const ROLE_NAMES = ['', 'king', 'advisor', 'elephant', 'horse', 'chariot', 'cannon', 'soldier'];
const ROLE_SYMBOLS = ['', 'K帅帥将將', 'A仕士', 'EB相象', 'HN马馬傌㐷', 'R车車俥伡', 'C炮砲包', 'P兵卒'];
const BACK_RANK = [Role.Chariot, Role.Horse, Role.Elephant, Role.Advisor, Role.King];

/** The role that an upper-case letter or a character stands for. */
export const roleOfSymbol = (symbol: string): Role =>
  Math.max(
    Role.None,
    ROLE_SYMBOLS.findIndex((symbols) => symbols.includes(symbol)),
  );

/**
 * A move's last two symbols as one number. The direction is 1 forward, 0 sideways or -1 back. The number is the ranks
 * moved if the move keeps to its file, or else the file reached.
 */
export const actionOf = (direction: number, number: number): number => ((direction + 1) << 4) | number;

/** The board as the seat to move sees it: files from 1 at its right, ranks from 0 at its own side. */
export class RelativeBoard {
  /** Whether each side's files can be numbered with one digit. */
  readonly isReadable: boolean;
  /** Other programs know these notations only on xiangqi's board. */
  readonly isWritable: boolean;
  readonly files: number;
  readonly ranks: number;
  private readonly roles = new Uint8Array(Pieces.Count);
  private readonly roleBits: Int32Array;
  /** For each seat and pair of cells, the action of a move between them; 0 if they are the same. */
  private readonly actions: Uint8Array;
  private readonly places: number;

  constructor(variant: Variant) {
    const { layout, definition } = variant;
    const { board, armies } = definition;
    this.files = board.files;
    this.ranks = board.ranks;
    const areOpposite =
      variant.seats === 2 && armies.length === 2 && armies[0].forward === 0 && armies[1].forward === 4;
    this.isReadable = areOpposite && board.drawing.style === 'points' && board.files <= 9;
    this.isWritable = this.isReadable && board.files === 9 && board.ranks === 10;
    const roleOf = (piece: Piece): Role => {
      if (variant.find(POOL)?.isHidden(piece)) return Role.FaceDown;
      const named = ROLE_NAMES.indexOf(layout.nameOf(piece));
      const [glyph = ''] = layout.definitionOf(piece).glyphs;
      return named > 0 || glyph < '\x80' ? Math.max(named, Role.None) : roleOfSymbol(glyph);
    };
    for (const piece of layout.pieces) this.roles[piece] = roleOf(piece);
    this.roleBits = Int32Array.from(this.roles, (role) => 1 << role);
    this.places = this.isReadable ? layout.places : 0;
    this.actions = new Uint8Array(2 * this.places ** 2).map((_, index) => {
      const [from, to] = [Math.floor(index / this.places) % this.places, index % this.places];
      const view = { seat: Math.floor(index / this.places ** 2) };
      const ranks = this.rankOf(view, to) - this.rankOf(view, from);
      const file = this.fileOf(view, to);
      const number = file === this.fileOf(view, from) ? Math.abs(ranks) : file;
      return from === to || number > 9 ? 0 : actionOf(Math.sign(ranks), number);
    });
  }

  fileOf({ seat }: { seat: Seat }, cell: Cell): number {
    return seat === 0 ? this.files - (cell % this.files) : (cell % this.files) + 1;
  }

  rankOf({ seat }: { seat: Seat }, cell: Cell): number {
    const rank = (cell / this.files) | 0;
    return seat === 0 ? rank : this.ranks - 1 - rank;
  }

  /** The cell there, or -1 off the grid. */
  cellAt({ seat }: Position, file: number, rank: number): Cell {
    const { files, ranks } = this;
    if (file < 1 || file > files || rank < 0 || rank >= ranks) return -1;
    return seat === 0 ? rank * files + files - file : (ranks - 1 - rank) * files + file - 1;
  }

  roleAt(position: Position, cell: Cell): Role {
    const role = this.roles[position.board[cell]];
    if (role !== Role.FaceDown) return role;
    const rank = this.rankOf(position, cell);
    const file = this.fileOf(position, cell);
    if (rank === 0) return BACK_RANK[Math.min(file - 1, this.files - file)];
    return rank === 2 ? Role.Cannon : Role.Soldier;
  }

  /** The cells of the mover's pieces of one role on a file, from the front. */
  stack(position: Position, role: Role, file: number): Cell[] {
    const army = homeArmy(position.seat);
    const step = position.seat === 0 ? -this.files : this.files;
    const cells: Cell[] = [];
    for (let i = 0, cell = this.cellAt(position, file, this.ranks - 1); i < this.ranks; i++, cell += step) {
      if (armyOf(position.board[cell]) === army && this.roleAt(position, cell) === role) cells.push(cell);
    }
    return cells;
  }

  /** The cells of all the mover's pieces of one role. */
  pieces(position: Position, role: Role): Cell[] {
    const cells = ownCells(position, this.roleBits, (1 << role) | (1 << Role.FaceDown));
    return cells.filter((cell) => this.roleAt(position, cell) === role);
  }

  /** The mover's soldiers that share a file with another: stacks from the right, each from its front. */
  stackedSoldiers(position: Position): Cell[] {
    return Array.from({ length: this.files }, (_, i) => this.stack(position, Role.Soldier, i + 1))
      .filter((stack) => stack.length > 1)
      .flat();
  }

  action({ seat }: Position, from: Cell, to: Cell): number {
    return this.actions[(seat * this.places + from) * this.places + to];
  }

  /** The candidate moves from these cells that have this action. */
  movesWith(position: Position, cells: readonly Cell[], action: number): Move[] {
    const { actions, places } = this;
    const { moves, size } = candidateMoves(position, cells);
    const table = position.seat * places * places;
    const found: Move[] = [];
    for (let i = 0; i < size; i++) {
      const from = moves[i] & Cells.Mask;
      const to = (moves[i] >> Cells.Bits) & Cells.Mask;
      if (from < places && actions[table + from * places + to] === action && cells.includes(from)) found.push(moves[i]);
    }
    return found;
  }
}

export const relativeBoard = perVariant((variant) => new RelativeBoard(variant));
