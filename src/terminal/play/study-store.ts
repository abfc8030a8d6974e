import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { writeAtomically } from '../../io/atomic-write.js';
import { freePath, nameFor } from './game-store.js';

/** Keeps one study in a PGN file of its own, in the state folder. */
export class StudyAutosave {
  path: string | undefined;
  private readonly subfolder: string;
  /** What the file held when this process last read or wrote it. */
  private written: string | undefined;

  /** A study that was opened from the state folder stays in its file. Any other file is the user's, and is left alone. */
  constructor(folder: string, openedFrom?: string) {
    this.subfolder = resolve(folder, 'studies');
    if (openedFrom === undefined || dirname(resolve(openedFrom)) !== this.subfolder || !existsSync(openedFrom)) return;
    this.path = resolve(openedFrom);
    this.written = readFileSync(this.path, 'utf8');
  }

  save(variant: string, pgn: string): void {
    mkdirSync(this.subfolder, { recursive: true, mode: 0o700 });
    // If the study is also open in a second terminal, each of the two continues in its own file.
    const own = this.path && existsSync(this.path) && readFileSync(this.path, 'utf8') === this.written;
    const name = nameFor({ started: new Date().toISOString(), variant });
    const path = own ? (this.path as string) : freePath(this.subfolder, name, 'pgn');
    writeAtomically(path, pgn);
    this.path = path;
    this.written = pgn;
  }
}
