/** Room for the longest game, twice over. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Cuts a stream of text into lines. Of one that is too long it keeps just enough to show that, so memory is bounded. */
export class LineSplitter {
  private partial = '';

  /** The lines that this chunk completes. */
  push(chunk: string): string[] {
    const lines = chunk.split(/[\r\n]/);
    lines[0] = this.partial.length > MAX_LINE_LENGTH ? this.partial : this.partial + lines[0];
    this.partial = lines.pop() as string;
    return lines;
  }

  /** The last line, which had no line break. */
  end(): string {
    return this.partial;
  }
}

/** One line from the client. */
export interface ClientCommand {
  readonly name: string;
  readonly args: readonly string[];
  /** The line as it came, for a value whose spaces matter. */
  readonly text: string;
  readonly isTooLong: boolean;
}

/** A blank line is no command. */
export function parseCommand(line: string): ClientCommand | undefined {
  const isTooLong = line.length > MAX_LINE_LENGTH;
  // `trim` and `\s` take a byte-order mark for a space.
  const text = (isTooLong ? line.slice(0, 100) : line).trim();
  const [name, ...args] = text.split(/\s+/);
  return name === '' && !isTooLong ? undefined : { name, args, text, isTooLong };
}
