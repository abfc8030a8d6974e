// Extended Position Description: a FEN, usually without its counters, followed by operations such as `bm Nf3;`.

export interface Epd {
  /** With the counters that the line gives, as fields or as `hmvc` and `fmvn`. */
  readonly fen: string;
  /** Each opcode with its operands, without the quotes round a single one. */
  readonly operations: readonly (readonly [opcode: string, operand: string])[];
}

const BOARD_AND_SIDE = String.raw`(?:[\w*+~]+/){3,}[\w*+~]+(?:\[[\w-]*\])?\s+[a-z]`;
const COUNTER = String.raw`-|\d+(?:\+\d+)?`;
/** Castling rights, squares or a pool. A perft depth such as `D1` looks like a square, but is an opcode. */
const STATE = String.raw`${COUNTER}|[KQA-H]{1,2}[kqa-h]{0,2}|kq?|q|(?!D\d)(?:[A-Za-z]\d+)+`;
const POSITION = new RegExp(
  String.raw`^\s*(${BOARD_AND_SIDE}(?:\s+(?:${STATE})){0,2}(?:\s+(?:${COUNTER})){0,3})(?=[\s;]|$)(.*)$`,
  's',
);
const OPERATION = /([A-Za-z]\w{0,14})(?=[\s;]|$)((?:"[^"]*"|[^;"])*)(?:;[\s;]*|$)/gy;
/** The opcodes that show a line to be EPD even if it lacks its last semicolon. */
const COMMON_OPCODE = /^(bm|am|id|pv|ce|dm|c\d|D\d+)\s/;

/** The line as EPD, if it is well formed. A plain FEN is EPD without operations. */
export function parseEpd(line: string): Epd | undefined {
  const [, position, after] = POSITION.exec(line) ?? [];
  if (position === undefined) return undefined;
  const text = after.replace(/^[\s;]+/, '');
  if (text !== '' && !after.includes(';') && !COMMON_OPCODE.test(text)) return undefined;
  const found = [...text.matchAll(OPERATION)];
  if (found.reduce((sum, [whole]) => sum + whole.length, 0) < text.length) return undefined;
  const all = found.map(([, opcode, operand]) => [opcode, operand.trim().replace(/^"([^"]*)"$/, '$1')] as const);
  const fields = position.split(/\s+/);
  const [clock, moveNumber] = ['hmvc', 'fmvn'].map((wanted) => all.find(([opcode]) => opcode === wanted)?.[1]);
  if (fields.length > 4 || (clock ?? moveNumber) === undefined) return { fen: fields.join(' '), operations: all };
  const fen = [...fields, clock ?? '0', moveNumber ?? '1'].join(' ');
  return { fen, operations: all.filter(([opcode]) => opcode !== 'hmvc' && opcode !== 'fmvn') };
}
