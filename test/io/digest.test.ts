import { expect, test } from 'vitest';
import { isSameRules, rulesDigest } from '../../src/io/digest.js';
import { loadVariant } from '../../src/variants/registry.js';
import { addVariantFile, removeVariantFile } from '../../src/variants/user-games.js';

function digestOf(text: string, id = 'mine') {
  addVariantFile({ name: 'mine.yaml', text: `format: 1\n${text}\n` });
  try {
    return rulesDigest(loadVariant(id));
  } finally {
    removeVariantFile('mine.yaml');
  }
}

const game = (more = '') => `mine: { parent: minixiangqi, ${more} }`;

test.each([
  `# a note\r\nmine:\r\n    parent: minixiangqi  # small`,
  game('name: Another name, summary: Other words.'),
  game('pieces: { chariot: { glyph: 俥 } }'),
  `other: { parent: chess }\n${game()}`,
  'base: { parent: minixiangqi }\nmine: { parent: base }',
])('changes no rule: %s', (text) => {
  expect(digestOf(text)).not.toBe(digestOf(game()));
  expect(isSameRules(digestOf(text), digestOf(game()))).toBe(true);
});

test('each change of the rules gives another digest', () => {
  const digests = [
    game(),
    game('pieces: { chariot: { moves: Q } }'),
    game('pieces: { chariot: { moves: R4 } }'),
    game('pieces: { chariot: { area: ranks 1-5 } }'),
    game('pieces: { chariot: { area: ranks 1-6 } }'),
    game('pieces: { chariot: { never-takes: horse } }'),
    game('pieces: { chariot: { never-takes: cannon } }'),
    game('pieces: { soldier: { promotion: { zone: rank 7, to: horse } } }'),
    game('pieces: { soldier: { promotion: { zone: rank 6, to: horse } } }'),
    game('zones: { palace: c1-e2 }'),
    game('facing: none'),
    game('start: rcnkncr/p1ppp1p/7/7/7/P1P1P1P/RCNKNCR w'),
    game('endings: { no-progress: 61 }'),
    game('endings: { stalemate: draws }'),
    game('mechanics: { check-tally: { checks: 3 } }'),
    game('mechanics: { check-tally: { checks: 4 } }'),
    game('zones: { hill: d4 }, mechanics: { reach-zone: { zone: hill } }'),
    game('zones: { hill: d5 }, mechanics: { reach-zone: { zone: hill } }'),
    'base: { parent: minixiangqi, pieces: { horse: { moves: N } } }\nmine: { parent: base }',
  ].map((text) => digestOf(text));
  expect(digests.flatMap((a, i) => digests.flatMap((b, j) => (i < j && isSameRules(a, b) ? [[i, j]] : [])))).toEqual(
    [],
  );
});

test.each([
  [
    'chess',
    'castling',
    ...['g1', 'h1'].map((to) => `king: king, rook: rook, wings: { K: { king: [e1, ${to}], rook: [h1, f1] } }`),
  ],
  ['chess', 'en-passant', '', 'lasts: turn', 'zone: rank 3', 'zone: ranks 3-4'],
  ['chess', 'extra-ply', '', 'seats: White', 'seats: Black', 'quick: pawn'],
  [
    'chess',
    'extinction',
    ...['', 'left: 1', 'rival-has: 2', 'rival-has: 2, reply: true'].map(
      (more) => `result: loses, pieces: pawn, ${more}`,
    ),
  ],
  ['chess', 'guarded-pieces', 'pieces: queen', 'pieces: queen, most: 2'],
  ['chess', 'mutual-destruction', 'piece: pawn', 'piece: pawn, spares: rook'],
  ['chess', 'reach-zone', ...['', 'count: 2', 'reply: true', 'pieces: pawn'].map((more) => `zone: rank 5, ${more}`)],
  ['minixiangqi', 'pool', 'set: { soldier: 20 }', 'set: { soldier: 21 }', 'set: { chariot: 20 }'],
])('in %s, each parameter of %s counts', (parent, mechanic, ...choices) => {
  const digests = choices.map((each) =>
    digestOf(`mine: { parent: ${parent}, mechanics: { ${mechanic}: { ${each} } } }`),
  );
  expect(new Set(digests.map((digest) => digest.split('.')[0])).size).toBe(choices.length);
});

test('a file that replaces a built-in game is not that game', () => {
  const builtIn = rulesDigest(loadVariant('xiangqi+pass'));
  expect(digestOf(game(), 'xiangqi+pass')).toBe(builtIn);
  expect(isSameRules(digestOf('xiangqi: { pieces: { horse: { moves: N } } }', 'xiangqi+pass'), builtIn)).toBe(false);
});

test('the same files are the same rules, even to a release that represents them otherwise', () => {
  expect(isSameRules(digestOf(game()), '0000000000000000.d021c4f1a426dbcc')).toBe(true);
});
