// Whatever the input, a reader gives games or an InputError; and what it gives can be written and read again.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { InputError } from '../../src/definition/errors.js';
import { makePgn } from '../../src/records/pgn-writer.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';
import { encodeCbr } from './ccbridge-encoder.js';
import { contentOf, entriesOfBytes, mainLine, onlyRecord } from './support.js';
import { encodeXqf, SAMPLE_TREE } from './xqf-encoder.js';

const SETTINGS = { numRuns: fuzzRuns(100), seed: FUZZ_SEED };

const TEXTS = {
  PGN: '[Game "Chinese Chess"]\n[Red "甲"]\n{开局} 1. 炮二平五! {a\nb} (1. P7+1 ; c\n(1. G0-E2 $1)) 马８进７ 1-0\n[White "A"]\n1. e4 e5 2. Nf3 *',
  'PGN with reveals': '[Variant "jieqi"]\n1. C8+7Pr a10b10n *\n[Variant "luoqi"] @r r@c2 *',
  'a WXF file': 'FORMAT WXF\nRED A ; 1 ;;\nFEN 4k4/9/2P6/9/2P6/9/9/9/9/3K5 w\nSTART{\n1. P7+1 k5.6 }END\n',
  'a list': '红方：甲\n4k4/9/9/9/9/9/9/9/9/R2K5 w\n车九进一\n将５进１\n红胜\nposition startpos moves h3e3\n',
  gib: '[대회명 "a"]\n[초차림 "마상마상"]\n[판 "차/4장///////3將/8車 한"]\n1. 19漢車29 {a}\n2. 한수쉼 <1>\n',
  CBF: '<ChineseChessRecord><Head><Red>a</Red></Head><MoveList><Move value="00-00"/><Move value="77-47">b</Move></MoveList></ChineseChessRecord>',
  JSON: '{"metadata":{"white":"a"},"moves":[{"type":"move","data":"a3a4R","annotation":"!"},{"type":"adjust","data":"r-"}]}',
  EPD: '4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8; id "a";\n4k3/8/8/8/8/8/8/R3K3 b - - 0 1 ;D1 5',
  'a web page': '<html><pre>[Red &quot;a&quot;]<br>1) C2=5（好）*</pre><script>f("1. P7+1 P7+1", `1. C2=5`)</script>',
  DhtmlXQ:
    '[DhtmlXQ][DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]\n[DhtmlXQ_move_0_2_1]72427967[/DhtmlXQ_move_0_2_1]\n' +
    '[DhtmlXQ_move_1_3_2]1927[/DhtmlXQ_move_1_3_2][DhtmlXQ_comment1_2]x[/DhtmlXQ_comment1_2][/DhtmlXQ]',
};
const SAMPLES = [
  ...Object.entries(TEXTS).map(([name, text]) => [name, Buffer.from(text)]),
  ['PGN in GBK', iconv.encode(TEXTS.PGN, 'gbk')],
  ['PGN in UTF-16', iconv.encode(TEXTS.PGN, 'utf16')],
  [
    'CBR',
    encodeCbr({
      comment: 'a',
      replies: [{ move: 'h2e2', comment: 'b', replies: [{ move: 'h9g7' }] }, { move: 'c3c4' }],
    }),
  ],
  ['plain XQF', encodeXqf(SAMPLE_TREE, { version: 10 })],
  ['scrambled XQF', encodeXqf(SAMPLE_TREE)],
];

const SIGNS = [...'{}()[]";$%\\\n\r .*-+=/@019', '}END', 'START{', '1-0', '[Red "', 'position ', 'fen ', '前', '进'];

/** The sample with some stretches replaced by signs, random bytes or other stretches of itself. */
function damaged(sample) {
  const place = fc.noBias(fc.nat(sample.length));
  const insertion = fc.oneof(
    fc.constantFrom(...SIGNS).map((sign) => Buffer.from(sign)),
    fc.uint8Array({ maxLength: 2 }),
    fc.tuple(place, fc.nat(30)).map(([start, length]) => sample.subarray(start, start + length)),
  );
  // Most of an XQF header is unused, so places are also counted from the end.
  const edit = fc.tuple(
    fc.oneof(
      place,
      fc.nat(90).map((back) => Math.max(0, sample.length - back)),
    ),
    fc.nat(4),
    insertion,
  );
  return fc
    .array(edit, { maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
        sample,
      ),
    );
}

async function checkReading(bytes, pieceSize) {
  const entries = await entriesOfBytes(bytes, pieceSize).catch((error) => [{ error }]);
  for (const entry of entries) {
    const { record, warnings = [] } = entry.partial ?? entry;
    if (entry.error && !(entry.error instanceof InputError)) throw entry.error;
    if (record) expect(mainLine(onlyRecord(makePgn(record)))).toBe(mainLine(record));
    expect([entry.error?.message, ...warnings].join()).not.toMatch(/\p{Cc}/u);
  }
}

test.each(SAMPLES)('damage to %s', async (_, sample) => {
  expect((await entriesOfBytes(sample)).filter(({ error }) => error)).toEqual([]);
  await fc.assert(fc.asyncProperty(damaged(sample), fc.integer({ min: 16, max: 2000 }), checkReading), SETTINGS);
});

test('any bytes', async () => {
  await fc.assert(fc.asyncProperty(fc.uint8Array({ size: 'medium' }), fc.constant(64), checkReading), SETTINGS);
});

test('any name and comment stay text', () => {
  const unit = fc.constantFrom(...SIGNS.filter((sign) => sign !== '\r'), 'a', '\t');
  const text = fc.string({ unit }).map((middle) => `x${middle}x`);
  const record = onlyRecord('[Red "A"] 1. C2=5 (1. P7+1) H8+7 1-0');
  fc.assert(
    fc.property(text, text, (name, comment) => {
      record.tags.Red = name.replace(/[\n\t]/g, ' ');
      for (const notes of [record, ...record.moves, ...record.moves[0].variations[0]]) notes.comments = [comment];
      expect(contentOf(onlyRecord(makePgn(record)))).toEqual(contentOf(record));
    }),
    SETTINGS,
  );
});
