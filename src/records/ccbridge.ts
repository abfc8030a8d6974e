// CCBridge's binary files: a record (CBR), and a library of records (CBL). Numbers and UTF-16 text are little-endian.

import type { Point } from '../definition/board.js';
import { InputError, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import { type MoveNode, readMoveTree } from './move-tree.js';
import { declareXiangqi, pointAt, setStart } from './piece-order.js';
import { overLimit, RawGame, RECORD_LIMITS, RESULT_CODES } from './raw-game.js';

const RECORD_MAGIC = 'CCBridge Record\0';
const LIBRARY_MAGIC = 'CCBridgeLibrary\0';
const VERSION_OFFSET = 19;
/** Version 1 lacks version 2's fields for a script, a referee and a recorder, so its later fields come sooner. */
const LAYOUTS: Readonly<Record<number, { readonly result: number; readonly start: number }>> = {
  1: { result: 1820, start: 1856 },
  2: { result: 2076, start: 2112 },
};
/** Each text ends at a zero, and what follows that in its field is left-over memory. */
const FIELDS: readonly [tag: string, size: number, inVersion1: number | undefined, inVersion2: number][] = [
  ['Title', 128, 52, 180],
  ['Category', 256, 180, 308],
  ['Source', 64, 436, 564],
  ['EventType', 64, 500, 628],
  ['Event', 64, 564, 692],
  ['Round', 64, 628, 756],
  ['Group', 32, 692, 820],
  ['Board', 32, 724, 852],
  ['Date', 64, 756, 884],
  ['Site', 64, 820, 948],
  ['TimeRule', 64, 884, 1012],
  ['Red', 64, 948, 1076],
  ['RedTeam', 64, 1012, 1140],
  ['RedTime', 64, 1076, 1204],
  ['RedRating', 32, 1140, 1268],
  ['Black', 64, 1172, 1300],
  ['BlackTeam', 64, 1236, 1364],
  ['BlackTime', 64, 1300, 1428],
  ['BlackRating', 32, 1364, 1492],
  ['Referee', 64, undefined, 1524],
  ['Recorder', 64, undefined, 1588],
  ['Annotator', 64, 1396, 1652],
  ['Author', 64, 1524, 1780],
  ['GameType', 32, 1788, 2044],
  ['Termination', 32, 1824, 2080],
];
/** A piece's byte is 0x10 for Red or 0x20 for Black, plus its place in this list. */
const PIECES = ' RNBAKCP';
const EMPTY_BOARD = `${'9/'.repeat(9)}9 `;

/** Offsets from a record's start position. */
const enum StartOffset {
  Side = 0,
  MoveNumber = 4,
  Board = 8,
  Moves = 102,
}

const enum NodeFlag {
  Last = 1,
  HasAlternative = 2,
  HasComment = 4,
}

/** A library has a header, an index with room for `Capacity` entries, and then blocks that hold the records. */
const enum Library {
  Capacity = 60,
  Index = 66_624,
  EntrySize = 276,
  BlockSize = 4096,
  /** An entry's flag. CCBridge clears it to delete a record, and leaves the record's blocks as they are. */
  InUse = 2,
}

const startsWith = (bytes: Uint8Array, magic: string): boolean =>
  [...magic].every((letter, index) => bytes[index] === letter.charCodeAt(0));
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const textOf = (bytes: Uint8Array): string => new TextDecoder('utf-16le').decode(bytes).split('\0', 1)[0];

export const isCbr = (head: Uint8Array): boolean => startsWith(head, RECORD_MAGIC);
export const isCbl = (head: Uint8Array): boolean => startsWith(head, LIBRARY_MAGIC);

export function readCbr(bytes: Uint8Array): RawGame {
  const raw = new RawGame(0);
  const version = bytes[VERSION_OFFSET] ?? 2;
  const layout = LAYOUTS[version];
  if (!isCbr(bytes)) raw.fail(0, msg`the CCBridge record is missing or damaged`);
  else if (!layout) raw.fail(0, msg`CCBridge's record version ${version} is unknown: 1 and 2 can be read`);
  else if (bytes.length < layout.start + StartOffset.Moves)
    raw.fail(0, msg`the CCBridge record ends within its header`);
  else if (bytes.length > RECORD_LIMITS.size) raw.fail(0, overLimit(msg`bytes`, RECORD_LIMITS.size));
  if (raw.error) return raw;

  for (const [tag, size, ...offsets] of FIELDS) {
    const offset = offsets[version - 1];
    if (offset !== undefined) raw.setTag(tag, textOf(bytes.subarray(offset, offset + size)).trim(), 0);
  }
  raw.setTag('Result', RESULT_CODES[bytes[layout.result]] ?? '*', 0);
  declareXiangqi(raw);
  const start = bytes.subarray(layout.start);
  readMoveTree(raw, nodesOf(start.subarray(StartOffset.Moves), version), msg`CCBridge record`);
  const pieces: [string, Point][] = [];
  for (const [index, byte] of start.subarray(StartOffset.Board, StartOffset.Board + 90).entries()) {
    const letter = PIECES[byte & 15] ?? '?';
    if (byte & 15) pieces.push([byte & 0x20 ? letter.toLowerCase() : letter, pointOf(index) as Point]);
  }
  const moveNumber = viewOf(start).getUint16(StartOffset.MoveNumber, true) || 1;
  setStart(raw, pieces, { blackStarts: start[StartOffset.Side] === 2, moveNumber });
  return raw;
}

/** Points count along each row, from Black's side. */
const pointOf = (index: number): Point | undefined => pointAt(index % 9, 9 - Math.floor(index / 9));

/** The nodes in file order, as far as they are whole: flags, a spare byte, two points and then any comment. */
function* nodesOf(bytes: Uint8Array, version: number): Generator<MoveNode, undefined> {
  const view = viewOf(bytes);
  // In version 1's moves, a point has its file in the high four bits and its row in the low ones.
  const decode = version === 1 ? (byte: number) => pointAt(byte >> 4, 9 - (byte & 15)) : pointOf;
  for (let at = 0; at + 4 <= bytes.length; ) {
    const [flags, , from, to] = bytes.subarray(at, at + 4);
    // Only the root has no move. Elsewhere, zeros are the padding after the record.
    if (at > 0 && from === to) return;
    at += 4;
    let size = 0;
    if (flags & NodeFlag.HasComment) {
      if (at + 4 > bytes.length) return;
      size = view.getUint32(at, true);
      at += 4;
      if (at + size > bytes.length) return;
    }
    yield {
      from: decode(from),
      to: decode(to),
      comment: size > 0 ? textOf(bytes.subarray(at, at + size)) : '',
      hasReply: (flags & NodeFlag.Last) === 0,
      hasAlternative: (flags & NodeFlag.HasAlternative) !== 0,
    };
    at += size;
  }
}

/** A library's records, in the order in which CCBridge lists them. */
export function* readCbl(bytes: Uint8Array): Generator<RawGame> {
  const view = viewOf(bytes);
  const capacity = bytes.length >= Library.Index ? view.getUint32(Library.Capacity, true) : 0;
  const blocks = Library.Index + capacity * Library.EntrySize;
  if (blocks > bytes.length) throw new InputError(msg`the CCBridge library ends within its index`);
  /** Records do not overlap, so an index that claims more than there is would only make the reading endless. */
  let unread = 2 * bytes.length;
  let previous: RawGame | undefined;
  let skipped: Text[] = [];
  for (let entry = Library.Index; entry < blocks; entry += Library.EntrySize) {
    const [flags, firstBlock, , size] = [0, 4, 8, 12].map((offset) => view.getUint32(entry + offset, true));
    if ((flags & Library.InUse) === 0) continue;
    const offset = blocks + firstBlock * Library.BlockSize;
    const record = bytes.subarray(offset, offset + size);
    unread -= record.length;
    if (unread < 0) throw new InputError(msg`the CCBridge library's index is damaged`);
    const raw = readCbr(record);
    // Editors use a record with an empty board as a chapter's heading.
    if (raw.moves.length === 0 && raw.tags.FEN?.startsWith(EMPTY_BOARD)) {
      skipped.push(msg`skipped the heading ${quote(raw.tags.Title ?? '')}, which has no pieces and no moves`);
      continue;
    }
    if (previous) yield previous;
    previous = raw;
    for (const cause of skipped) raw.warn(0, cause);
    skipped = [];
  }
  for (const cause of skipped) previous?.warn(0, cause);
  if (previous) yield previous;
}
