import { InputError, printable, quote, textOf } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { recordTitle } from '../../explain/record-title.js';
import { type FileOptions, type RecordEntry, readRecords } from '../../io/record-files.js';
import { worded } from '../../io/wording.js';
import type { GameRecord } from '../../records/record.js';
import { isPuzzle } from '../../session/puzzles.js';
import type { NextScreen } from './context.js';

/** Only this many games are kept in memory. A later one is read again when it is chosen. */
const MAX_CACHED = 100;

/** The games of a record file, a folder or a pattern, to choose from. */
export class RecordFile {
  /** For each game, its players and result, or why it cannot be read. */
  readonly titles: string[] = [];
  /** For each puzzle that was tried, whether it was solved at once. */
  readonly puzzleResults = new Map<number, boolean>();
  /** The games that have been changed in a study. */
  readonly edited = new Map<number, GameRecord>();
  private readonly held: RecordEntry[] = [];
  private readonly notices: string[] = [];

  private constructor(
    readonly path: string,
    private readonly options: FileOptions,
  ) {}

  static async open(path: string, options: FileOptions = {}): Promise<RecordFile> {
    const file = new RecordFile(path, options);
    for await (const entry of readRecords([path], (notice) => file.notices.push(notice), options)) {
      const { record, error } = entry;
      file.titles.push(record ? recordTitle(record) || record.variant.id : printable(worded(error.text)));
      if (file.held.length < MAX_CACHED) file.held.push(entry);
    }
    return file;
  }

  get hasPuzzles(): boolean {
    const record = this.held[0]?.record;
    return record !== undefined && isPuzzle(record);
  }

  /** The first puzzle after a game's number, if there is one. Games that cannot be read are skipped. */
  async puzzleAfter(game: number): Promise<NextScreen | undefined> {
    for (let number = game + 1; number <= this.titles.length; number++) {
      const record = (this.held[number - 1] ?? (await this.reread(number)))?.record;
      if (record && isPuzzle(record)) return { kind: 'puzzle', record, source: { file: this, number, warnings: [] } };
    }
    return undefined;
  }

  /** Every game, with the changes made to it. Gives nothing if a part of the file could not be read, and would be lost. */
  async records(): Promise<GameRecord[] | undefined> {
    const records: GameRecord[] = [];
    for await (const entry of readRecords([this.path], () => {}, this.options)) {
      if (entry.error || entry.warnings.length > 0) return undefined;
      records.push(this.edited.get(entry.number) ?? entry.record);
    }
    return records;
  }

  /** Opens a game, counting from 1. One that has an illegal move is opened as far as that move. */
  async study(number: number): Promise<NextScreen> {
    const entry = this.held[number - 1] ?? (await this.reread(number));
    if (!entry) throw noSuchGame(this.path, number, this.titles.length);
    const { error } = entry;
    const read = error ? entry.partial : entry;
    if (!read || (error && read.record.moves.length === 0))
      throw new InputError(msg`${quote(this.path)}: ${textOf(error)}`);
    const breakOff = error ? [worded(msg`${textOf(error)}; the game is shown up to there`)] : [];
    const warnings = [...this.notices, ...read.warnings, ...breakOff];
    return { kind: 'study', record: this.edited.get(number) ?? read.record, source: { file: this, number, warnings } };
  }

  private async reread(number: number): Promise<RecordEntry | undefined> {
    if (number > this.titles.length) return undefined;
    for await (const entry of readRecords([this.path], () => {}, this.options))
      if (entry.number === number) return entry;
    return undefined;
  }
}

export const noSuchGame = (path: string, number: number, count: number): InputError =>
  new InputError(msg`${quote(path)} has no game ${number}, only ${count}`);

/** Where a record came from. */
export interface RecordSource {
  readonly file: RecordFile;
  readonly number: number;
  /** Problems that did not stop it from being read. */
  readonly warnings: readonly string[];
}
