import { closeSync, openSync, writeSync } from 'node:fs';
import { claimOutput } from '../io/overwrite-guard.js';

/** The output to the client, and the debug log of both directions. */
export class Connection {
  private log: number | undefined;

  constructor(private readonly write: (text: string) => void) {}

  /** Writes whole lines at once. */
  send(...lines: string[]): void {
    // A message may hold a path or a name from a file, which must not pass for a line of the protocol.
    const safe = lines.map((line) => line.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '\uFFFD'));
    this.write(safe.map((line) => `${line}\n`).join(''));
    for (const line of safe) this.record('<', line);
  }

  /** Returns whether there is a log to write it to. */
  logReceived(line: string): boolean {
    this.record('>', line);
    return this.log !== undefined;
  }

  /** Appends to this file from now on; with no path, stops logging. */
  logTo(path: string): void {
    if (path !== '') claimOutput(path, 'debug log');
    const log = path === '' ? undefined : openSync(path, 'a');
    if (this.log !== undefined) closeSync(this.log);
    this.log = log;
  }

  private record(direction: '<' | '>', line: string): void {
    if (this.log === undefined) return;
    try {
      writeSync(this.log, `${new Date().toISOString()} ${direction} ${line}\n`);
    } catch (error) {
      // A full disk must not cost the game.
      this.logTo('');
      process.stderr.write(`bianqi: the log is closed: ${(error as Error).message}\n`);
    }
  }
}
