import { Draft, type LineReader, overLimit, RECORD_LIMITS } from './draft.js';

/** Gives the line, from 1, at an offset of the text. The offsets must not decrease from call to call. */
export type LineFinder = (offset: number) => number;

/** Reads a format that can only be parsed as a whole, such as XML or JSON. */
export class WholeTextGames implements LineReader {
  readonly finished: Draft[] = [];
  private readonly lines: string[] = [];
  private size = 0;

  constructor(private readonly parse: (text: string, lineAt: LineFinder) => Draft[]) {}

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
    const drafts =
      this.size > RECORD_LIMITS.size
        ? [refusedDraft(lines.length + 1, overLimit('characters', RECORD_LIMITS.size))]
        : this.parse(lines.join('\n'), lineAt);
    for (const draft of drafts) this.finished.push(draft);
  }
}

export function refusedDraft(line: number, cause: string): Draft {
  const draft = new Draft(line);
  draft.refuse(line, cause);
  return draft;
}
