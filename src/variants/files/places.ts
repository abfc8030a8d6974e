// Cells and sets of cells, as files name them.

import { type Board, type Point, point, pointName } from '../../definition/board.js';
import { InputError, quote } from '../../definition/errors.js';
import { joined, msg, type Text } from '../../definition/phrase.js';
import type { Zone } from '../../definition/zones.js';

export function readPoint(name: string, { files, ranks }: Board): Point {
  if (!/^[a-z][1-9]\d?$/.test(name)) throw new InputError(msg`${quote(name)} is not a cell such as e4`);
  const found = point(name);
  if (found.file >= files || found.rank >= ranks)
    throw new InputError(msg`${name} is off the board of ${files} × ${ranks}`);
  return found;
}

/** The two corners of `e4`, `d1-f3`, `rank 2`, `ranks 1-5`, `file a` or `files a-c`. */
function cornersOf(part: string, board: Board): Point[] {
  const [, lines, first, last = first] = /^(?:(rank|file)s? ?)?([a-z\d]+)(?:-([a-z\d]+))?$/.exec(part) ?? [];
  const shape = { rank: /^\d+$/, file: /^[a-z]$/ }[lines] ?? /^[a-z]\d+$/;
  if (!first || !shape.test(first) || !shape.test(last)) {
    throw new InputError(msg`${quote(part)} is not a zone such as e4, d1-f3, ranks 1-5 or file a`);
  }
  const lastFile = String.fromCharCode(96 + board.files);
  if (lines === 'rank' && [first, last].some((rank) => Number(rank) < 1 || Number(rank) > board.ranks)) {
    throw new InputError(msg`${quote(part)} is off the board, which has ${board.ranks} ranks`);
  }
  const names = { rank: [`a${first}`, lastFile + last], file: [`${first}1`, last + board.ranks] }[lines];
  return (names ?? [first, last]).map((name) => readPoint(name, board));
}

/** A cell or a rectangle as it is written, or lines such as "rank 3" and "files a-c". */
export function placeLabel(part: string): Text {
  const [word, lines] = part.split(' ');
  const labels: Readonly<Record<string, Text>> = {
    rank: msg`rank ${lines}`,
    ranks: msg`ranks ${lines}`,
    file: msg`file ${lines}`,
    files: msg`files ${lines}`,
  };
  return lines === undefined ? part : labels[word];
}

/** Reads a list of cells, rectangles, ranks and files, separated by commas or spaces. */
export function parseZone(text: string, board: Board): Zone {
  const parts =
    text
      .toLowerCase()
      .replace(/\s*[-–]\s*/g, '-')
      .match(/(?:(?:rank|file)s? )?[^\s,，、]+/g) ?? [];
  const boxes = [...new Set(parts)].map((part) => cornersOf(part, board));
  const isBetween = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0;
  return {
    label: joined(parts.map(placeLabel)),
    has: ({ file, rank }) => boxes.some(([a, b]) => isBetween(file, a.file, b.file) && isBetween(rank, a.rank, b.rank)),
  };
}

export function placesOf({ files, ranks }: Board): Point[] {
  return Array.from({ length: files * ranks }, (_, index) => ({
    file: index % files,
    rank: Math.floor(index / files),
  }));
}

/** A FEN's pieces by cell name. It validates nothing: `parseFen` does that later. */
export function placement(fen: string, hasPrefixes: boolean): Map<string, string> {
  const rows = fen.split(/[\s[]/)[0].split('/').reverse();
  const found = new Map<string, string>();
  for (const [rank, row] of rows.entries()) {
    let file = 0;
    for (const token of row.match(hasPrefixes ? /\d+|[a-z][A-Z]|./gu : /\d+|\+?./gu) ?? []) {
      if (/^\d/.test(token)) file += Number(token);
      else found.set(pointName({ file: file++, rank }), token);
    }
  }
  return found;
}
