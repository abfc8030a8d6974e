// XQStudio's binary format: a header of 1,024 bytes, then one game's tree of moves, scrambled from version 11 on.

import type { Point } from '../definition/board.js';
import { msg } from '../definition/phrase.js';
import { type MoveNode, readMoveTree } from './move-tree.js';
import { declareXiangqi, inPieceOrder, PIECE_COUNT, pointAt, setStart } from './piece-order.js';
import { overLimit, RawGame, RECORD_LIMITS, RESULT_CODES } from './raw-game.js';

/** Turns GB18030 bytes into text. */
export type Decode = (bytes: Uint8Array) => string;

const enum XqfHeader {
  Version = 0x02,
  KeyMask = 0x03,
  KeyBits = 0x08,
  Keys = 0x0c,
  Points = 0x10,
  BlackStarts = 0x32,
  Result = 0x33,
  Size = 1024,
}

const LAST_PLAIN_VERSION = 10;
const FIRST_ROTATED_VERSION = 12;
const LATEST_VERSION = 18;
const STREAM_KEY = '[(C) Copyright Mr. Dong Shiwei.]';
const FIELDS: readonly [tag: string, offset: number, size: number][] = [
  ['Title', 0x50, 64],
  ['Event', 0xd0, 64],
  ['Date', 0x110, 16],
  ['Site', 0x120, 16],
  ['Red', 0x130, 16],
  ['Black', 0x140, 16],
  ['TimeRule', 0x150, 64],
  ['Annotator', 0x1d0, 16],
  ['Author', 0x1e0, 16],
];

/** The offsets with which the file scrambles each kind of number. */
interface Keys {
  readonly piece: number;
  readonly from: number;
  readonly to: number;
  readonly note: number;
}

/** Whether a file that begins with these bytes is XQF. A text may begin with `XQ` too, but holds no zero. */
export const isXqf = (head: Uint8Array): boolean =>
  head[0] === 0x58 && head[1] === 0x51 && head.subarray(0, XqfHeader.Size).includes(0);

export function readXqf(bytes: Uint8Array, decode: Decode): RawGame {
  const raw = new RawGame(0);
  const version = bytes[XqfHeader.Version];
  if (bytes.length < XqfHeader.Size) raw.fail(0, msg`the XQF file ends within its header`);
  if (bytes.length > RECORD_LIMITS.size) raw.fail(0, overLimit(msg`bytes`, RECORD_LIMITS.size));
  if (version > LATEST_VERSION) raw.fail(0, msg`XQF version ${version} is unknown: the latest is ${LATEST_VERSION}`);
  const keySum = bytes.subarray(XqfHeader.Keys, XqfHeader.Keys + 4).reduce((sum, byte) => sum + byte, 0);
  if (version > LAST_PLAIN_VERSION && keySum % 256 !== 0) raw.fail(0, msg`the XQF file's keys are damaged`);
  if (raw.error) return raw;

  for (const [tag, offset, size] of FIELDS) {
    const text = decode(bytes.subarray(offset + 1, offset + 1 + Math.min(bytes[offset], size - 1)));
    // A field that is too short for its text may end in half a character.
    raw.setTag(
      tag,
      text
        .split('\0', 1)[0]
        .replace(/\uFFFD$/, '')
        .trim(),
      0,
    );
  }
  raw.setTag('Result', RESULT_CODES.slice(0, 4)[bytes[XqfHeader.Result]] ?? '*', 0);
  declareXiangqi(raw);
  const keys = keysOf(bytes);
  readMoveTree(raw, nodesOf(bytes, keys, decode), msg`XQF file`);
  const points = new Array<Point | undefined>(PIECE_COUNT);
  for (let i = 0; i < PIECE_COUNT; i++) {
    const piece = version < FIRST_ROTATED_VERSION ? i : (i + keys.piece + 1) % PIECE_COUNT;
    points[piece] = pointOf(bytes[XqfHeader.Points + i] - keys.piece);
  }
  setStart(raw, inPieceOrder(points), { blackStarts: bytes[XqfHeader.BlackStarts] === 1 });
  return raw;
}

const pointOf = (byte: number): Point | undefined => pointAt(Math.floor((byte & 255) / 10), (byte & 255) % 10);

function keysOf(header: Uint8Array): Keys {
  if (header[XqfHeader.Version] <= LAST_PLAIN_VERSION) return { piece: 0, from: 0, to: 0, note: 0 };
  const [first, second, third, fourth] = header.subarray(XqfHeader.Keys);
  const mix = (byte: number, factor: number): number => ((54 * byte * byte + 221) * factor) & 255;
  const piece = mix(second, second);
  const from = mix(third, piece);
  return { piece, from, to: mix(fourth, from), note: ((256 * first + second) % 32_000) + 767 };
}

/** Unscrambles the nodes in file order, and stops at the first incomplete one. */
function* nodesOf(bytes: Uint8Array, keys: Keys, decode: Decode): Generator<MoveNode, undefined> {
  const isPlain = bytes[XqfHeader.Version] <= LAST_PLAIN_VERSION;
  const mask = (i: number): number =>
    STREAM_KEY.charCodeAt(i % 32) &
    ((bytes[XqfHeader.Keys + (i % 4)] & bytes[XqfHeader.KeyMask]) | bytes[XqfHeader.KeyBits + (i % 4)]);
  const body = Uint8Array.from(bytes.subarray(XqfHeader.Size), (byte, i) => (isPlain ? byte : byte - mask(i)));
  const view = new DataView(body.buffer);
  for (let at = 0; at + 4 <= body.length; ) {
    const [from, to] = [pointOf(body[at] - 24 - keys.from), pointOf(body[at + 1] - 32 - keys.to)];
    const flags = body[at + 2];
    at += 4;
    let size = 0;
    if (isPlain || flags & 0x20) {
      if (at + 4 > body.length) return;
      size = view.getInt32(at, true) - keys.note;
      at += 4;
      if (size < 0 || at + size > body.length) return;
    }
    yield {
      from,
      to,
      comment: size > 0 ? decode(body.subarray(at, at + size)) : '',
      hasReply: (flags & (isPlain ? 0xf0 : 0x80)) !== 0,
      hasAlternative: (flags & (isPlain ? 0x0f : 0x40)) !== 0,
    };
    at += size;
  }
}
