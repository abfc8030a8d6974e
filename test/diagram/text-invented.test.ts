// Boards and pieces that no built-in game has, but a user's may.
import { expect, test } from 'vitest';
import { DIAGONAL, FORWARD, fromMap, grid, ORTHOGONAL } from '../../src/definition/board.js';
import { withChanges } from '../../src/definition/edit.js';
import { NO_LIMIT } from '../../src/definition/game-definition.js';
import { hop, leap, slide } from '../../src/definition/patterns.js';
import { joinedHalves, triangular } from '../../src/definition/shapes.js';
import { renderSvg } from '../../src/diagram/svg.js';
import { renderText } from '../../src/diagram/text.js';
import { explainRules } from '../../src/explain/rules.js';
import { explainIllegalMove } from '../../src/explain/why-illegal.js';
import { compileVariant } from '../../src/mechanics/list.js';
import { shortHop } from '../../src/mechanics/short-hop.js';
import { parseFen } from '../../src/notation/fen.js';
import { chess } from '../../src/variants/chess.js';
import { CHARACTERS, COLOUR, LETTERS } from './board-support.js';

function invented(changes, pieces = { rook: { letter: 'R', glyphs: ['車'], moves: [slide(ORTHOGONAL)] } }) {
  const variant = compileVariant({ ...withChanges(chess, { rules: [], ...changes }), pieces });
  return { variant, position: parseFen(variant, variant.definition.start) };
}

test('riders, short hops and one-sided leaps have words, diagrams and reasons', () => {
  const { variant, position } = invented(
    {
      start: '7g/8/8/8/8/G1L5/8/N7 w',
      rules: [shortHop()],
      checkmate: 'wins',
      adjudication: { repetitions: 4, repeater: 'loses', noProgressPlies: NO_LIMIT, dead: undefined },
    },
    {
      nightrider: { letter: 'N', glyphs: ['夜'], moves: [{ ...slide(ORTHOGONAL), stride: [0, 1] }] },
      grasshopper: {
        letter: 'G',
        glyphs: ['蝗'],
        moves: [ORTHOGONAL, DIAGONAL].map((ways) => ({ ...hop(ways), beyond: 1 })),
      },
      lefty: { letter: 'L', glyphs: ['左'], moves: [leap(FORWARD, { straight: 1, outward: 1, sense: -1 })] },
    },
  );
  const page = explainRules(variant, LETTERS);
  const prose = page.replace(/\s+/g, ' ');
  expect(prose).toContain(
    'by any number of leaps in one line (each one square orthogonally, then one square diagonally',
  );
  expect(prose).toContain('eight directions, over exactly one piece of any side, its screen, ending just past it.');
  expect(prose).toContain('one square forward, then one square diagonally outward to the left,');
  expect(prose).toContain('stands for the fourth time, the side that brought it about loses.');
  expect(prose).not.toContain('No progress');
  expect(page).toMatch(/\d \* # \. @ \. # \* \.$/m);
  const why = (from, to) =>
    explainIllegalMove(position, { from: variant.layout.cellNamed(from), to: variant.layout.cellNamed(to) });
  expect(why('a3', 'e3')).toBe('the grasshopper lands just past its screen');
  expect(why('a3', 'a5')).toMatch(/needs a screen/);
  expect(why('c3', 'd5')).toBe('the lefty has no move from c3 to d5');
});

test.each([
  ['one file', grid(1, 3, { style: 'points', rivers: [1] }), 'r/1/R w'],
  ['one rank', grid(5, 1, { style: 'squares' }), 'R3r w'],
  ['26 files', grid(26, 2, { style: 'points', rivers: [1] }), 'r25/R25 w'],
  ['squares with sea and holes', fromMap(['.~.', '*..', '...'], { style: 'squares', rivers: [1] }), 'r*1/*2/R2 w'],
  ['two halves', joinedHalves(2, 5, 2), '5/r4/5/R4 w'],
  ['four halves', joinedHalves(4, 5, 2), '5/5/5/r4/5/5/5/R4 w'],
  ['three halves of even width', joinedHalves(3, 4, 2), '4/4/4/r3/4/R3 w'],
  ['a lattice for two', triangular(grid(4, 4, { style: 'points' })), '3r/4/4/R3 w'],
])('a board of %s is drawn and explained', (_, board, start) => {
  const { variant, position } = invented({ board, start });
  for (const viewer of [0, 1]) {
    expect(
      renderText(position, CHARACTERS, { viewer })
        .match(/\(車\)|\[車\]/g)
        .sort(),
    ).toEqual(['(車)', '[車]']);
    expect(renderText(position, COLOUR, { viewer }).match(/車/g)).toHaveLength(2);
    expect(renderSvg(position, { viewer })).not.toMatch(/NaN|Infinity|undefined/);
  }
  expect(explainRules(variant, LETTERS)).toMatch(/\d .*@/);
});

test('where halves cannot lie side by side, each bank names the points that it leads to', () => {
  const { position } = invented({ board: joinedHalves(4, 5, 2), start: '5/5/5/r4/5/5/5/R4 w' });
  expect(renderText(position, LETTERS)).toMatch(/c[48]\n +e8 +d8 +c[48] +b4 +a4\n.*\n 2 /);
});
