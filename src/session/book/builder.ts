import { outcomeOf, peekedOf, type Seat, shownOf } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { BOOK } from '../../i18n/book.js';
import { phraseOf } from '../../i18n/translate.js';
import { formatMove } from '../../notation/coordinates.js';
import { type GameRecord, winnerOf } from '../../records/record.js';
import { withStart } from '../../records/start.js';
import { bookKey } from './book.js';
import { formatBook, formatBookLine, type StoredMove } from './file.js';

export const DEFAULT_BOOK_PLIES = 24;
/** So many moves fit in about a gigabyte. */
export const MAX_BOOK_MOVES = 4_000_000;

/** The words of a row, which stands for one move in one position. */
const enum Column {
  /** An index into the moves' texts. */
  Text,
  /** The position's next row, or 0. */
  Next,
  /** The last game that played it. A game counts once, even if it repeats the position. */
  LastGame,
  Games,
  Wins,
  Draws,
  Losses,
  Count,
}

/** Counts the first moves of games. Its rows are in one typed array, since there may be millions. */
export class BookBuilder {
  games = 0;
  private readonly firstRows = new Map<number, number>();
  private readonly texts: string[] = [];
  private readonly textIndexes = new Map<string, number>();
  private words = new Int32Array(1024 * Column.Count);
  /** Row 0 is not used. */
  private end: number = Column.Count;

  constructor(
    readonly variant: Variant,
    private readonly plies = DEFAULT_BOOK_PLIES,
  ) {}

  /** Adds the main line of a record of this game. */
  add(record: GameRecord): void {
    this.games++;
    const moves = record.moves.slice(0, this.plies);
    const winner = winnerOf(record);
    const resultFor = (seat: Seat): Column | undefined => {
      if (winner !== undefined) return winner === seat ? Column.Wins : Column.Losses;
      return record.result === '1/2-1/2' ? Column.Draws : undefined;
    };
    // A position is stored as its mover saw it, so a game in which a seat has a secret is replayed once for each seat.
    const hasSecrets = moves.some(({ outcome }) => peekedOf(outcome) !== 0);
    for (const viewer of hasSecrets ? this.variant.definition.seats.keys() : [undefined]) {
      withStart(this.variant, record.startFen, (position) => {
        for (const { move, outcome } of moves) {
          const isOwn = position.seat === (viewer ?? position.seat);
          if (isOwn) this.count(this.rowFor(bookKey(position), formatMove(position, move)), resultFor(position.seat));
          position.make(move, isOwn ? outcome : outcomeOf(shownOf(outcome)));
        }
      });
    }
  }

  /** The text of the book's file, without the moves that were played in fewer than `minGames` games. */
  format(minGames = 1): string {
    const { words } = this;
    const lines: string[] = [];
    for (const key of Float64Array.from(this.firstRows.keys()).sort()) {
      const moves: StoredMove[] = [];
      for (let row = this.firstRows.get(key) ?? 0; row !== 0; row = words[row + Column.Next]) {
        const [games, wins, draws, losses] = words.subarray(row + Column.Games, row + Column.Count);
        if (games >= minGames) moves.push({ text: this.texts[words[row + Column.Text]], games, wins, draws, losses });
      }
      if (moves.length > 0) lines.push(formatBookLine(key, moves));
    }
    return formatBook({ variant: this.variant.id, games: this.games }, lines);
  }

  private count(row: number, result: Column | undefined): void {
    const { words } = this;
    if (words[row + Column.LastGame] === this.games) return;
    words[row + Column.LastGame] = this.games;
    words[row + Column.Games]++;
    if (result !== undefined) words[row + result]++;
  }

  private rowFor(key: number, text: string): number {
    if (!this.textIndexes.has(text)) this.textIndexes.set(text, this.texts.push(text) - 1);
    const index = this.textIndexes.get(text) as number;
    const first = this.firstRows.get(key) ?? 0;
    for (let row = first; row !== 0; row = this.words[row + Column.Next]) {
      if (this.words[row + Column.Text] === index) return row;
    }
    const row = this.end;
    if (row > MAX_BOOK_MOVES * Column.Count) {
      throw new InputError(phraseOf(BOOK.tooLarge, { most: MAX_BOOK_MOVES.toLocaleString('en') }));
    }
    if (row === this.words.length) {
      const grown = new Int32Array(2 * row);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[row + Column.Text] = index;
    this.words[row + Column.Next] = first;
    this.firstRows.set(key, row);
    this.end += Column.Count;
    return row;
  }
}
