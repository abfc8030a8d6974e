import { type Point, point, pointName } from '../definition/board.js';
import { InputError } from '../definition/errors.js';
import {
  armyLetter,
  type GameDefinition,
  markedPromotions,
  type PieceDefinition,
  spelling,
} from '../definition/game-definition.js';
import { msg } from '../definition/phrase.js';
import { EVERYWHERE, type Zone } from '../definition/zones.js';
import { type ArmyIndex, armyOf, type Cell, Cells, kindOf, NOBODY, type Piece, Pieces, pieceOf } from './encoding.js';

function marked(game: GameDefinition, piece: PieceDefinition): PieceDefinition {
  return { ...piece, aliases: '', spellings: game.armies.map((_, army) => `${spelling(game, army, piece)}~`) };
}

/** The numbering of one game's cells and pieces: the bridge between a definition's names and the core's integers. */
export class Layout {
  readonly files: number;
  /** The size of the grid, holes included. */
  readonly places: number;
  /** The places on which a piece may stand. */
  readonly cells: readonly Cell[];
  readonly armies: readonly ArmyIndex[];
  /** Every piece that exists, army by army. */
  readonly pieces: readonly Piece[];
  /** A piece on a cell has the piece-square index `rows[piece] + cell`. */
  readonly rows = new Int32Array(Pieces.Count);
  readonly pieceSquares: number;
  private readonly names: readonly string[];
  /** The kinds from this one on are second forms of earlier ones, with the same names, that come only by promotion. */
  private readonly firstMarked: number;
  private readonly points: readonly Point[];
  private readonly definitions: readonly PieceDefinition[];
  private readonly letters = new Array<string>(Pieces.Count);
  private readonly lettered = new Map<string, Piece>();
  private readonly token: RegExp;
  private readonly zones = new Map<Zone, Uint8Array[]>();

  constructor(readonly game: GameDefinition) {
    const { board } = game;
    this.files = board.files;
    this.places = board.files * board.ranks;
    this.points = Array.from({ length: this.places }, (_, cell) => ({
      file: cell % board.files,
      rank: Math.floor(cell / board.files),
    }));
    this.cells = [...this.points.keys()].filter((cell) => board.terrain(this.points[cell]) === 'cell');
    this.armies = game.armies.map((_, index) => index + 1);
    this.firstMarked = Object.keys(game.pieces).length + 1;
    this.names = ['', ...Object.keys(game.pieces), ...markedPromotions(game).keys()];
    this.definitions = this.names.map((name, kind) =>
      kind < this.firstMarked ? game.pieces[name] : marked(game, game.pieces[name]),
    );
    this.pieces = [NOBODY, ...this.armies].flatMap((army) =>
      this.definitions.slice(1).flatMap(({ armies }, index) => {
        const exists = army === NOBODY ? armies?.length === 0 : (armies?.includes(army - 1) ?? true);
        return exists ? [pieceOf(army, index + 1)] : [];
      }),
    );
    for (const [index, piece] of this.pieces.entries()) this.rows[piece] = index * this.places;
    this.pieceSquares = this.pieces.length * this.places;
    for (const piece of this.pieces) {
      const { letter, aliases = '' } = this.definitionOf(piece);
      this.letters[piece] = this.letterOf(piece, letter);
      for (const each of [letter, ...aliases]) this.lettered.set(this.letterOf(piece, each), piece);
    }
    const hasPrefixes = this.pieces.some((piece) => /^[a-z][A-Z]$/.test(this.letterOf(piece)));
    this.token = hasPrefixes ? /\d+|[a-z][A-Z]|./gsu : /\d+|\+?[a-zA-Z]~|\+?./gsu;
  }

  pointOf(cell: Cell): Point {
    return this.points[cell];
  }

  cellAt({ file, rank }: Point): Cell {
    return rank * this.files + file;
  }

  cellName(cell: Cell, firstRank = 1): string {
    return pointName(this.points[cell], firstRank);
  }

  /** The cell with this name, ranks from 1, if there is one. */
  cellNamed(name: string): Cell | undefined {
    return this.cells.find((cell) => this.cellName(cell) === name);
  }

  /** The point as an army sees it. */
  view(army: ArmyIndex, cell: Cell): Point {
    return army === NOBODY ? this.points[cell] : this.game.armies[army - 1].view(this.points[cell], this.game.board);
  }

  /** The army's own counterpart of a cell named for the first army. */
  cellFor(army: ArmyIndex, name: string): Cell {
    const wanted = this.cellAt(point(name));
    const cell = this.cells.find((each) => this.cellAt(this.view(army, each)) === wanted);
    if (cell === undefined) throw new InputError(msg`the game ${this.game.id} has no cell ${name}`);
    return cell;
  }

  /** For each cell, 1 if it lies in the army's copy of the zone. No zone is the whole board. */
  zone(army: ArmyIndex, zone: Zone = EVERYWHERE): Uint8Array {
    const copies = this.zones.get(zone) ?? [];
    this.zones.set(zone, copies);
    if (!copies[army]) {
      copies[army] = new Uint8Array(Cells.Count);
      for (const cell of this.cells) if (zone.has(this.view(army, cell), army - 1)) copies[army][cell] = 1;
    }
    return copies[army];
  }

  /** The cells of the army's copy of a zone. */
  cellsIn(army: ArmyIndex, zone: Zone): Cell[] {
    const inside = this.zone(army, zone);
    return this.cells.filter((cell) => inside[cell]);
  }

  /** For each cell, 1 if the piece may stand there. */
  range(piece: Piece): Uint8Array {
    const { stands, area } = this.definitionOf(piece);
    return this.zone(armyOf(piece), stands ?? area);
  }

  kind(name: string): number {
    const kind = this.names.indexOf(name);
    if (kind < 1) throw new InputError(msg`a rule of ${this.game.id} needs the ${name}, which the game lacks`);
    return kind;
  }

  /** The kind that a piece becomes when it promotes to this one. */
  promotedKind(name: string): number {
    return Math.max(this.kind(name), this.names.lastIndexOf(name));
  }

  /** Whether the piece is marked as promoted, with `~` in a FEN, because it changes back when it is captured. */
  isMarked(piece: Piece): boolean {
    return kindOf(piece) >= this.firstMarked;
  }

  /** A bit for each of these kinds, in both its forms. Test it with `(mask >> piece) & 1`: a shift reads only the kind's five bits. */
  kindMask(names: readonly string[]): number {
    return names.reduce((mask, name) => mask | (1 << this.kind(name)) | (1 << this.promotedKind(name)), 0);
  }

  nameOf(piece: Piece): string {
    return this.names[kindOf(piece)];
  }

  definitionOf(piece: Piece): PieceDefinition {
    return this.definitions[kindOf(piece)];
  }

  /** As in a FEN: by case with two armies, and after the army's letter with more. */
  letterOf(piece: Piece, letter?: string): string {
    if (letter === undefined) return this.letters[piece] ?? this.letterOf(piece, this.definitionOf(piece).letter);
    const army = armyOf(piece);
    return army === NOBODY ? letter : spelling(this.game, army - 1, this.definitionOf(piece), letter);
  }

  /** Splits a run of pieces' letters. A number, or any other character, is a token of its own. */
  tokens(text: string): string[] {
    return text.match(this.token) ?? [];
  }

  pieceLettered(text: string): Piece | undefined {
    return this.lettered.get(text);
  }

  armyLetter(army: ArmyIndex): string {
    return armyLetter(this.game, army - 1);
  }

  armyName(army: ArmyIndex): string {
    return army === NOBODY ? 'nobody' : this.game.armies[army - 1].name;
  }
}
