import stringWidth from 'string-width';

/** Fills lines with items, which are never broken. `first` begins the first line, and the others are indented as far. */
export function filled(items: readonly string[], columns: number, first = '', separator = ' '): string[] {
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

/** Cuts a word that no line could hold, such as a sentence of Chinese or a FEN. */
function cut(word: string, room: number): string[] {
  return stringWidth(word) <= room ? [word] : filled([...word], room, '', '');
}

/** Breaks plain text into lines. */
export function wrapped(text: string, columns: number, first = ''): string[] {
  const room = Math.max(2, columns - stringWidth(first));
  const words = text.split(' ').filter((word) => word !== '');
  return filled(
    words.flatMap((word) => cut(word, room)),
    columns,
    first,
  );
}

export const padded = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - stringWidth(text)));
