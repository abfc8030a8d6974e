import iconv from 'iconv-lite';

export interface XqfNode {
  /** Two points with ranks from 0, such as `h2e2`. */
  move?: string;
  comment?: string;
  /** The main reply first. */
  replies?: XqfNode[];
}

const USUAL = 'a0 b0 c0 d0 e0 f0 g0 h0 i0 b2 h2 a3 c3 e3 g3 i3 a9 b9 c9 d9 e9 f9 g9 h9 i9 b7 h7 a6 c6 e6 g6 i6'.split(
  ' ',
);
const byteOf = (point) => (point ? 10 * (point.charCodeAt(0) - 97) + Number(point[1]) : 255);

/** `points` has a place for each of the 32 pieces, and `fields` a text for each offset. */
export function encodeXqf(
  root: XqfNode,
  { version = 18, points = USUAL, fields = {}, result = 0, blackStarts = 0 } = {},
) {
  const header = Buffer.alloc(1024);
  const isPlain = version <= 10;
  header.set([0x58, 0x51, version, isPlain ? 0 : 0xb6]);
  if (!isPlain) header.set([0x11, 0x48, 0x03, 0x81, 200, 77, 150, 85], 8);
  const f = (x) => 54 * x * x + 221;
  const piece = (f(header[13]) * header[13]) % 256;
  const from = (f(header[14]) * piece) % 256;
  const to = (f(header[15]) * from) % 256;
  const note = isPlain ? 0 : ((256 * header[12] + header[13]) % 32000) + 767;
  for (let i = 0; i < 32; i++) header[16 + i] = byteOf(points[version < 12 ? i : (i + piece + 1) % 32]) + piece;
  header.set([blackStarts, result], 0x32);
  for (const [offset, text] of Object.entries(fields)) {
    const bytes = iconv.encode(text as string, 'gb18030');
    header.set([bytes.length, ...bytes], Number(offset));
  }

  const body = [];
  const write = ({ move = 'a0a0', comment = '', replies = [] }: XqfNode, hasAlternative) => {
    const text = iconv.encode(comment, 'gb18030');
    const [reply, alternative, length] = isPlain ? [0xf0, 0x0f, 0] : [0x80, 0x40, comment ? 0x20 : 0];
    const flags = (replies.length > 0 ? reply : 0) | (hasAlternative ? alternative : 0) | length;
    body.push(byteOf(move.slice(0, 2)) + 24 + from, byteOf(move.slice(2)) + 32 + to, flags, 0);
    if (isPlain || comment) body.push(...[0, 8, 16, 24].map((shift) => (text.length + note) >> shift), ...text);
    for (const [index, next] of replies.entries()) write(next, index < replies.length - 1);
  };
  write(root, false);
  const key = Buffer.from('[(C) Copyright Mr. Dong Shiwei.]');
  const mask = (i) => key[i % 32] & ((header[12 + (i % 4)] & header[3]) | header[8 + (i % 4)]);
  return Buffer.concat([header, Buffer.from(body.map((byte, i) => (byte + mask(i)) & 255))]);
}

export const SAMPLE_TREE: XqfNode = {
  comment: '开局',
  replies: [
    {
      move: 'h2e2',
      replies: [
        { move: 'h9g7', comment: '屏风马\r\n稳健', replies: [{ move: 'h0g2' }] },
        { move: 'h7e7', replies: [{ move: 'h0g2' }, { move: 'b0c2' }] },
        { move: 'b7e7' },
      ],
    },
    { move: 'c3c4' },
  ],
};
