import stringWidth from 'string-width';

/** Greedy line filling; an item is never broken. `first` prefixes the first line, and the rest are indented to match. */
export function fillLines(items: readonly string[], columns: number, first = '', separator = ' '): string[] {
  const indent = stringWidth(first);
  const lines: string[] = [];
  let used = 0;
  for (const item of items) {
    const width = stringWidth(item);
    if (lines.length > 0 && used + separator.length + width <= columns) {
      lines[lines.length - 1] += separator + item;
      used += separator.length + width;
    } else {
      lines.push((lines.length === 0 ? first : ' '.repeat(indent)) + item);
      used = indent + width;
    }
  }
  return lines;
}

/** Splits a word that is too long for any line, such as a sentence of Chinese or a FEN. */
function cut(word: string, room: number): string[] {
  return stringWidth(word) <= room ? [word] : fillLines([...word], room, '', '');
}

/** Breaks plain text into lines. */
export function wrapText(text: string, columns: number, first = ''): string[] {
  const room = Math.max(2, columns - stringWidth(first));
  const words = text.split(' ').filter((word) => word !== '');
  return fillLines(
    words.flatMap((word) => cut(word, room)),
    columns,
    first,
  );
}

export const padToWidth = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - stringWidth(text)));
