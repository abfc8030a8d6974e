// Writes CCBridge's binary files, for tests of the reader.

export interface Node {
  /** In coordinates, with ranks from 0. */
  move?: string;
  comment?: string;
  replies?: Node[];
}

const START = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR';
const LAYOUTS = {
  1: { title: 52, red: 948, result: 1820, start: 1856 },
  2: { title: 180, red: 1076, result: 2076, start: 2112 },
};

export function encodeCbr(root: Node, { version = 2, board = START, title = '', red = '', result = 0, side = 1 } = {}) {
  const layout = LAYOUTS[version];
  const header = Buffer.alloc(layout.start + 102);
  header.write('CCBridge Record');
  header[19] = version;
  // Real files have left-over memory after a text's zero.
  header.write(`${title}\0junk`, layout.title, 'utf16le');
  header.write(red, layout.red, 'utf16le');
  header[layout.result] = result;
  header[layout.start] = side;
  header[layout.start + 4] = 1;
  const points = board.replace(/\d/g, (run) => '.'.repeat(Number(run))).replaceAll('/', '');
  for (const [index, letter] of [...points].entries()) {
    const kind = ' RNBAKCP'.indexOf(letter.toUpperCase());
    if (kind > 0) header[layout.start + 8 + index] = (letter < 'a' ? 0x10 : 0x20) + kind;
  }
  const point = (name: string) => {
    const [file, row] = [name.charCodeAt(0) - 97, 9 - Number(name[1])];
    return version === 1 ? 16 * file + row : 9 * row + file;
  };
  const nodes = ({ move, comment, replies = [] }: Node, hasAlternative: boolean) => {
    const flags = (replies.length === 0 ? 1 : 0) | (hasAlternative ? 2 : 0) | (comment ? 4 : 0);
    const note = Buffer.alloc(comment ? 4 + 2 * comment.length : 0);
    if (comment) note.write(comment, note.writeUInt32LE(2 * comment.length), 'utf16le');
    return [
      Buffer.from([flags, 0, move ? point(move) : 0, move ? point(move.slice(2)) : 0]),
      note,
      ...replies.flatMap((reply, index) => nodes(reply, index < replies.length - 1)),
    ];
  };
  return Buffer.concat([header, ...nodes(root, false)]);
}

/** `listed` gives the records that the index lists, in order. The others are marked as deleted. */
export function encodeCbl(records: Buffer[], listed = [...records.keys()]) {
  const header = Buffer.alloc(66_624 + 276 * 128);
  header.write('CCBridgeLibrary');
  header.writeUInt32LE(128, 60);
  const blocks = records.map((record) => Buffer.concat([record], 4096 * Math.ceil(record.length / 4096)));
  for (const [place, index] of [...new Set([...listed, ...records.keys()])].entries()) {
    const first = Buffer.concat(blocks.slice(0, index)).length / 4096;
    const entry = [listed.includes(index) ? 7 : 5, first, blocks[index].length / 4096, records[index].length];
    for (const [field, value] of entry.entries()) header.writeUInt32LE(value, 66_624 + 276 * place + 4 * field);
  }
  return Buffer.concat([header, ...blocks]);
}
