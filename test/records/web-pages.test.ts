import { expect, test } from 'vitest';
import { entriesOf, onlyRecord, outline } from './support.js';

const field = (name: string, value: string) => `[DhtmlXQ_${name}]${value}[/DhtmlXQ_${name}]`;
const details = (title: string) =>
  `<div>[DhtmlXQ]<br>${field('title', title)}<br>${field('movelist', '')}[/DhtmlXQ]</div>\n`;
const script = (value: string) => `<script>var DhtmlXQ_movelist = ${value};</script>\n`;
const frame = (fields: string) => `<iframe name="NoFile_[DhtmlXQiFrame]${fields}[/DhtmlXQiFrame]"></iframe>`;
const [ONE, TWO] = [
  field('title', 'one') + field('movelist', '7747'),
  field('title', 'two') + field('movelist', '2625'),
];

test.each([
  ['frames', frame(ONE) + frame(TWO)],
  ['fields without a wrapper', `<p>${ONE}</p><p>${TWO}</p>`],
  ['scripts after the details', details('one') + script("'[0_1_0]7747[/0_1_0]'") + details('two') + script('"2625"')],
  [
    'scripts before them',
    script("'7747'") + details('one') + script(`'${field('movelist', '2625')}'`) + details('two'),
  ],
  [
    'a script in pieces',
    `${details('one')}${script("''+'[DhtmlXQ_move'+'list]7747[/DhtmlXQ_move'+'list]'")}${frame(TWO)}`,
  ],
  ['moves in both places', `${frame(ONE)}${script("'7747'")}${frame(TWO)}`],
  [
    'PGN in the text',
    '<html><style>p { x: y }</style><pre>[Title &quot;one&quot;]<br>1. <b>C2=5</b> *</pre>\n<textarea>[Title "two"]\n1. P7+1 *</textarea>',
  ],
  [
    'PGN in scripts',
    `<script>if (a<b) { show('[Title "one"]\\n1. C2=5 *', "board"); }\nconst pgn = \`\n[Title "two"]\n1. P7+1 *\`;</script>`,
  ],
])('two games in %s', (_, page) => {
  const games = entriesOf(page).map(({ record, warnings }) => [
    record?.tags.Title,
    record && outline(record.moves),
    warnings,
  ]);
  expect(games).toEqual([
    ['one', 'h3e3', []],
    ['two', 'c4c5', []],
  ]);
});

test("a script's numbered lines are variations, and take the page's comments", () => {
  const page = `<div>[DhtmlXQ]${field('comment1_2', 'a &lt; b<br>[1_2_3]')}${field('redrating', '2600')}[/DhtmlXQ]</div>`;
  const { tags, moves } = onlyRecord(page + script("'[0_1_0]77477062[/0_1_0][0_2_1]1022[/0_2_1]'"));
  expect([tags, outline(moves)]).toEqual([{ RedRating: '2600' }, 'h3e3 h10g8 (b10c8 {a < b\n[1_2_3]})']);
});
