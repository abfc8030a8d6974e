import { msg, type Text } from '../definition/phrase.js';
import { type LineReader, overLimit, RawGame, RECORD_LIMITS } from './raw-game.js';

/** Gives the line, from 1, at an offset of the text. The offsets must not decrease from call to call. */
export type LineFinder = (offset: number) => number;

/** Reads a format that can only be parsed as a whole, such as XML or JSON. */
export class WholeTextGames implements LineReader {
  readonly finished: RawGame[] = [];
  private readonly lines: string[] = [];
  private size = 0;

  constructor(private readonly parse: (text: string, lineAt: LineFinder) => RawGame[]) {}

  read(text: string): void {
    this.size += text.length + 1;
    if (this.size <= RECORD_LIMITS.size) this.lines.push(text);
  }

  end(): void {
    const { lines } = this;
    let [line, lineEnd] = [0, 0];
    const lineAt: LineFinder = (offset) => {
      while (line < lines.length && lineEnd <= offset) lineEnd += lines[line++].length + 1;
      return line;
    };
    const games =
      this.size > RECORD_LIMITS.size
        ? [brokenGame(lines.length + 1, overLimit(msg`characters`, RECORD_LIMITS.size))]
        : this.parse(lines.join('\n'), lineAt);
    for (const raw of games) this.finished.push(raw);
  }
}

export function brokenGame(line: number, cause: Text): RawGame {
  const raw = new RawGame(line);
  raw.fail(line, cause);
  return raw;
}
