import { InputError, printable, quote } from '../../definition/errors.js';
import { recordTitle } from '../../explain/record-title.js';
import { readRecordFile } from '../../io/record-files.js';
import type { ReadOptions, RecordEntry } from '../../records/reader.js';
import type { NextScreen } from './context.js';

/** Only this many games are kept in memory. A later one is read again when it is chosen. */
const MAX_CACHED = 100;

/** The games of a record file, to choose from. */
export class RecordFile {
  /** For each game, its players and result, or why it cannot be read. */
  readonly titles: string[] = [];
  private readonly held: RecordEntry[] = [];

  private constructor(
    private readonly path: string,
    private readonly options: ReadOptions,
  ) {}

  static async open(path: string, options: ReadOptions = {}): Promise<RecordFile> {
    const file = new RecordFile(path, options);
    for await (const entry of readRecordFile(path, options)) {
      const { record, error } = entry;
      file.titles.push(record ? recordTitle(record) || record.variant.id : printable(error.message));
      if (file.held.length < MAX_CACHED) file.held.push(entry);
    }
    return file;
  }

  /** Opens a game, counting from 1. */
  async study(number: number): Promise<NextScreen> {
    const entry = this.held[number - 1] ?? (await this.reread(number));
    if (!entry) throw noSuchGame(this.path, number, this.titles.length);
    if (entry.error) throw new InputError(`${quote(this.path)}: ${entry.error.message}`);
    return { kind: 'study', record: entry.record, source: { file: this, number, warnings: entry.warnings } };
  }

  private async reread(number: number): Promise<RecordEntry | undefined> {
    if (number > this.titles.length) return undefined;
    for await (const entry of readRecordFile(this.path, this.options)) if (entry.number === number) return entry;
    return undefined;
  }
}

export const noSuchGame = (path: string, number: number, count: number): InputError =>
  new InputError(`${quote(path)} has no game ${number}, only ${count}`);

/** Where a record came from. */
export interface RecordSource {
  readonly file: RecordFile;
  readonly number: number;
  /** Problems that did not stop it from being read. */
  readonly warnings: readonly string[];
}
