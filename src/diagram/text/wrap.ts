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

/** Splits a word that is too long for any line, such as a FEN. */
function cut(word: string, room: number): string[] {
  return stringWidth(word) <= room ? [word] : fillLines([...word], room, '', '');
}

/**
 * A word, or one Chinese character, with any space before it. No line ends with an opening bracket, or starts with a
 * closing one or a stop.
 */
const UNBROKEN =
  / *[（「“《]*(?:\p{Script=Han}|[^ \p{Script=Han}（「“《，。、；：？！）」”》]+|[^ ])[,.:;)，。、；：？！）」”》]*/gu;

/** Breaks plain text into lines. */
export function wrapText(text: string, columns: number, first = ''): string[] {
  const indent = stringWidth(first);
  const room = Math.max(2, columns - indent);
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const part of text.match(UNBROKEN) ?? []) {
    const gap = part.startsWith(' ') ? ' ' : '';
    for (const word of cut(part.replace(/^ +/, ''), room)) {
      const width = stringWidth(word);
      const fits = lines.length > 0 && used + gap.length + width <= room;
      if (fits) lines[lines.length - 1] += gap + word;
      else lines.push((lines.length === 0 ? first : ' '.repeat(indent)) + word);
      used = fits ? used + gap.length + width : width;
    }
  }
  return lines;
}

export const padToWidth = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - stringWidth(text)));
