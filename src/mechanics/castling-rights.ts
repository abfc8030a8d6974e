// Which castlings a position still allows, and how a FEN says so.
import type { Compiler } from '../core/compiler.js';
import { type Cell, homeArmy, pieceOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { point, pointName } from '../definition/board.js';
import { InputError, quote } from '../definition/errors.js';
import { spelling } from '../definition/game-definition.js';
import { msg } from '../definition/phrase.js';
import { type Castle, castleOf, isAtHome, type Way } from './castles.js';

const FILE_BITS = 5;

/** There is one right for each seat and wing. With a shuffled start, each also has the files of its king and rook. */
export class CastlingRights {
  /** It has a bit for each right. */
  readonly slot: number;
  readonly tag: number;
  /** By right: the castling from the usual cells. */
  readonly usual: readonly Castle[];
  private readonly letters: readonly string[];
  /** By right: the slot that holds its two files, and its castling for each value of that slot. */
  private readonly files: readonly { readonly slot: number; readonly castles: Castle[] }[] | undefined;

  constructor(
    private readonly compiler: Compiler,
    private readonly ways: readonly (Way & { readonly letter: string })[],
    isShuffled: boolean,
  ) {
    const { game } = compiler.layout;
    this.slot = compiler.slot();
    this.tag = compiler.tag();
    this.usual = ways.map((way) => castleOf(compiler, way, this.tag, isShuffled));
    this.letters = ways.map(({ seat, pieces, letter }) =>
      spelling(game, seat, { ...game.pieces[pieces[0]], spellings: undefined }, letter),
    );
    this.files = isShuffled ? ways.map(() => ({ slot: compiler.slot(), castles: [] })) : undefined;
    const isOnOneRank = ({ king, rook }: Way): boolean =>
      new Set([...king, ...rook].map((name) => point(name).rank)).size === 1;
    const sides = new Set(ways.map((way) => `${way.seat} ${this.outward(way)}`));
    if (isShuffled && (game.armies.length > 2 || !ways.every(isOnOneRank) || sides.size < ways.length))
      throw new InputError(msg`shuffled castling needs two sides, each with at most one wing each way along a rank`);
  }

  /** The castling of a right, if the position has it. */
  held({ slots }: Position, right: number): Castle | undefined {
    if (((slots[this.slot] >> right) & 1) === 0) return undefined;
    if (!this.files) return this.usual[right];
    const { slot, castles } = this.files[right];
    castles[slots[slot]] ??= this.shuffled(right, slots[slot] >> FILE_BITS, slots[slot] % (1 << FILE_BITS));
    return castles[slots[slot]];
  }

  revoke(position: Position, right: number): void {
    position.set(this.slot, position.slots[this.slot] & ~(1 << right));
    if (this.files) position.set(this.files[right].slot, 0);
  }

  /** Grants each right whose king and rook stand on their usual cells, if this cell is one of the two. */
  grantAt(position: Position, cell: Cell): void {
    for (const [right, castle] of this.usual.entries()) {
      if ((cell !== castle.kingFrom && cell !== castle.rookFrom) || !isAtHome(position, castle)) continue;
      const [kingFile, rookFile] = [this.ways[right].king, this.ways[right].rook].map(([from]) => point(from).file);
      if (this.files) this.grantByFiles(position, right, kingFile, rookFile);
      else this.grant(position, right);
    }
  }

  /** The cells from which a king or a rook may have a right. */
  homeCells(): Cell[] {
    return this.usual.flatMap(({ kingFrom, rookFrom }, right) =>
      this.files ? this.rankOf(right) : [kingFrom, rookFrom],
    );
  }

  /** Reads the wings' letters, or the rooks' files as in Shredder-FEN and X-FEN. A right whose pieces are away is dropped. */
  read(position: Position, text: string): void {
    const { layout } = this.compiler;
    /** By seat: the king's file, if the field names it, as it must where several stand on the rank. */
    const kingFiles: number[] = [];
    for (const letter of text === '-' ? [] : layout.tokens(text)) {
      const file = layout.armies.length === 2 && /^[a-z]$/i.test(letter) ? letter.toLowerCase().charCodeAt(0) - 97 : -1;
      const own = [...this.ways.keys()].filter((right) => this.ways[right].seat === Number(letter >= 'a'));
      const named = this.letters.indexOf(letter);
      const byFile = own.find((right) => point(this.ways[right].rook[0]).file === file);
      const isUsualLetter = file >= 0 && /[kq]/i.test(letter);
      const isFile = file >= 0 && file < layout.files;
      if (named < 0 && !isUsualLetter && (this.files ? !isFile : byFile === undefined))
        throw new InputError(msg`FEN castling field ${quote(text)} has the unknown right ${quote(letter)}`);
      if (!this.files) {
        const right = named >= 0 ? named : byFile;
        if (right !== undefined && isAtHome(position, this.usual[right])) this.grant(position, right);
        continue;
      }
      // On a wide board K is a file too, and means that if a rook stands there.
      const isGranted = own.some((right) => this.grantByFiles(position, right, kingFiles[this.ways[right].seat], file));
      if (named >= 0 && !isGranted) this.grantByFiles(position, named, kingFiles[this.ways[named].seat]);
      else if (own.length > 0 && this.kingFiles(position, own[0]).includes(file))
        kingFiles[this.ways[own[0]].seat] = file;
    }
  }

  write(position: Position): string {
    const { layout } = this.compiler;
    const letters = this.ways.flatMap(({ seat }, right) => {
      const castle = this.held(position, right);
      if (!castle || !this.files) return castle ? this.letters[right] : [];
      const cells = [...(this.kingFiles(position, right).length > 1 ? [castle.kingFrom] : []), castle.rookFrom];
      return cells.map((cell) => String.fromCharCode((seat === 0 ? 65 : 97) + layout.view(homeArmy(seat), cell).file));
    });
    return [...new Set(letters)].join('') || '-';
  }

  private shuffled(right: number, kingFile: number, rookFile: number): Castle {
    const way = this.ways[right];
    const [king, rook] = [kingFile, rookFile].map((file) => pointName({ file, rank: point(way.king[0]).rank }));
    return castleOf(this.compiler, { ...way, king: [king, way.king[1]], rook: [rook, way.rook[1]] }, this.tag, true);
  }

  private outward({ king, rook }: Way): number {
    return Math.sign(point(rook[0]).file - point(king[0]).file);
  }

  /** By file: the cells of the rank on which a right castles. */
  private rankOf(right: number): Cell[] {
    const { layout } = this.compiler;
    const { seat, king } = this.ways[right];
    const cells: Cell[] = [];
    for (const cell of layout.cells) {
      const { file, rank } = layout.view(homeArmy(seat), cell);
      if (rank === point(king[0]).rank) cells[file] = cell;
    }
    return cells;
  }

  private filesOf({ board }: Position, right: number, role: number): number[] {
    const { seat, pieces } = this.ways[right];
    const piece = pieceOf(homeArmy(seat), this.compiler.layout.kind(pieces[role]));
    return this.rankOf(right).flatMap((cell, file) => (board[cell] === piece ? file : []));
  }

  private kingFiles(position: Position, right: number): number[] {
    return this.filesOf(position, right, 0);
  }

  private grant(position: Position, right: number): void {
    position.set(this.slot, position.slots[this.slot] | (1 << right));
  }

  /** Without a rook's file, the outermost rook has the right. Returns whether the pieces are there. */
  private grantByFiles(position: Position, right: number, kingFile?: number, rookFile?: number): boolean {
    const way = this.ways[right];
    const king = kingFile ?? this.kingFiles(position, right).at(0);
    if (king === undefined || !this.files) return false;
    const [rook] = this.filesOf(position, right, 1)
      .filter((file) => (file - king) * this.outward(way) > 0 && file === (rookFile ?? file))
      .sort((a, b) => (b - a) * this.outward(way));
    if (rook === undefined) return false;
    position.set(this.files[right].slot, (king << FILE_BITS) | rook);
    this.grant(position, right);
    return true;
  }
}
