// MGTP's banqi board stands upright, and two of its pieces have other letters.
import { InputError, quote } from '../definition/errors.js';
import { wholeNumber } from './values.js';

export const COLOURS = ['red', 'black'] as const;
export type Colour = (typeof COLOURS)[number];

const THEIR_LETTERS = 'KGMRNCPkgmrncp';
const OUR_LETTERS = 'KABRNCPkabrncp';
/** The two orders in which programs list the pool. */
const COUNT_ORDERS = [OUR_LETTERS, 'KkAaBbRrNnCcPp'];
const FILES = 8;
const RANKS = 4;
const CELLS = FILES * RANKS;

/** Swaps file and rank, which turns either side's name for a cell into the other's. */
export function swapped(cell: string): string {
  return `${String.fromCharCode(96 + Number(cell[1]))}${cell.charCodeAt(0) - 96}`;
}

export function ourCell(text = ''): string {
  if (!/^[a-d][1-8]$/.test(text)) throw new InputError(`${quote(text)} is no cell from a1 to d8`);
  return swapped(text);
}

export function ourLetter(text = ''): string {
  const index = text.length === 1 ? THEIR_LETTERS.indexOf(text) : -1;
  if (index < 0) throw new InputError(`${quote(text)} is no piece: the letters are ${THEIR_LETTERS}`);
  return OUR_LETTERS[index];
}

/** A position from `init_board`, in which it is not known whose turn it is. */
export class SetupBoard {
  private constructor(
    /** By our names for the cells: a letter of ours, `X` or `-`. */
    private readonly cells: ReadonlyMap<string, string>,
    private readonly pool: ReadonlyMap<string, number>,
  ) {}

  /** One board for each way of reading the counts. */
  static readings(args: readonly string[]): SetupBoard[] {
    if (args.length !== CELLS + OUR_LETTERS.length) {
      throw new InputError(
        `init_board needs ${CELLS} cells and ${OUR_LETTERS.length} counts, not ${args.length} words`,
      );
    }
    const cells = new Map(
      args.slice(0, CELLS).map((text, index) => {
        const cell = `${'abcd'[index % RANKS]}${FILES - Math.floor(index / RANKS)}`;
        return [swapped(cell), text === 'X' || text === '-' ? text : ourLetter(text)];
      }),
    );
    const counts = args.slice(CELLS).map((text) => wholeNumber('a count', text, 0, CELLS));
    return COUNT_ORDERS.map((order) => new SetupBoard(cells, new Map(counts.map((count, i) => [order[i], count]))));
  }

  colourAt(cell: string): Colour {
    return /[a-z]/.test(this.cells.get(cell) ?? '') ? 'black' : 'red';
  }

  /** Whether a piece is face up, so that the seats have their colours. */
  get hasColours(): boolean {
    return [...this.cells.values()].some((letter) => OUR_LETTERS.includes(letter));
  }

  flipped(cell: string, letter: string): SetupBoard {
    const count = this.pool.get(letter) ?? 0;
    if (this.cells.get(cell) !== 'X') throw new InputError(`no piece lies face down on ${swapped(cell)}`);
    if (count === 0) throw new InputError('the pool cannot supply that piece');
    return new SetupBoard(new Map(this.cells).set(cell, letter), new Map(this.pool).set(letter, count - 1));
  }

  fen(mover: Colour): string {
    const rows = Array.from({ length: RANKS }, (_, row) =>
      [...'abcdefgh'].map((file) => this.cells.get(`${file}${RANKS - row}`)).join(''),
    );
    const board = rows.join('/').replace(/-+/g, (run) => String(run.length));
    return `${board} w ${[...this.pool].flat().join('')} ${this.hasColours ? ownersFrom(mover) : '--'} 0 1`;
  }
}

/** A FEN's owners field, when the first seat has this colour. */
export const ownersFrom = (first: Colour): string => (first === 'red' ? 'rb' : 'br');
