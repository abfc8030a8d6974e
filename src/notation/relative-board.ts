import { POOL } from '../core/chance.js';
import { armyOf, type Cell, homeArmy, type Piece, Pieces } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { perVariant } from './reading.js';

/** The seven pieces that WXF and Chinese notation can name. */
export const enum Role {
  None,
  King,
  Advisor,
  Elephant,
  Horse,
  Chariot,
  Cannon,
  Soldier,
  /** It goes by the role of the piece that starts on its point. */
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

/** The board as the seat to move sees it: files from 1 at its right, ranks from 0 at its own side. */
export class RelativeBoard {
  /** Whether each side's files can be numbered with one digit. */
  readonly isReadable: boolean;
  /** Other programs know these notations only on xiangqi's board. */
  readonly isWritable: boolean;
  readonly files: number;
  readonly ranks: number;
  private readonly roles = new Uint8Array(Pieces.Count);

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
  }

  fileOf({ seat }: Position, cell: Cell): number {
    return seat === 0 ? this.files - (cell % this.files) : (cell % this.files) + 1;
  }

  rankOf({ seat }: Position, cell: Cell): number {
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

  /** The mover's soldiers that share a file with another: stacks from the right, each from its front. */
  stackedSoldiers(position: Position): Cell[] {
    return Array.from({ length: this.files }, (_, i) => this.stack(position, Role.Soldier, i + 1))
      .filter((stack) => stack.length > 1)
      .flat();
  }

  /** 1 forward, 0 sideways, -1 back. */
  directionOf(position: Position, from: Cell, to: Cell): number {
    return Math.sign(this.rankOf(position, to) - this.rankOf(position, from));
  }

  /** A move's last symbol: the ranks moved if it keeps to its file, or else the file reached. */
  numberOf(position: Position, from: Cell, to: Cell): number {
    const file = this.fileOf(position, to);
    return file === this.fileOf(position, from) ? Math.abs(to - from) / this.files : file;
  }
}

export const relativeBoard = perVariant((variant) => new RelativeBoard(variant));
