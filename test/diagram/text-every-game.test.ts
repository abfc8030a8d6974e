// All that shows a game, tried on every game. It is one file so that each is compiled once.
import { stripVTControlCharacters as plain } from 'node:util';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { renderSvg } from '../../src/diagram/svg.js';
import { renderText } from '../../src/diagram/text.js';
import { explainRules } from '../../src/explain/rules.js';
import { explainIllegalMove } from '../../src/explain/why-illegal.js';
import { formatFen } from '../../src/notation/fen.js';
import { allGames, loadVariant } from '../../src/variants/registry.js';
import { CHARACTERS, COLOUR, LETTERS, playedAtRandom, spotOf, widthsOf } from './board-support.js';
import { expectWellFormed, piecesOf } from './svg-support.js';

describe.each(allGames().map(({ id }) => id))('%s', (id) => {
  test('fits 80 columns and keeps its shape in every look', () => {
    const { position, lastMove } = playedAtRandom(id, 30);
    const draw = (style) => renderText(position, style, { viewer: position.variant.seats - 1, lastMove });
    const [letters, characters, coloured] = [LETTERS, CHARACTERS, { ...COLOUR, language: 'zh-Hans' }].map(draw);
    for (const text of [letters, characters, coloured]) expect(Math.max(...widthsOf(text))).toBeLessThanOrEqual(80);
    expect(letters).toMatch(/^[ -~\n]+$/);
    expect(plain(characters)).toBe(characters);
    const wood = coloured.split('\n').filter((line) => line.includes('\x1b[48;5;223m'));
    expect(wood.length).toBeGreaterThan(position.variant.definition.board.ranks);
    expect(new Set(widthsOf(wood.join('\n'))).size).toBe(1);
    const twoColumnGlyph = draw({ ...CHARACTERS, asciiLines: true }).replace(/[ -~\n]/g, '');
    expect(stringWidth(twoColumnGlyph, { ambiguousIsNarrow: false })).toBe(stringWidth(twoColumnGlyph));
  });

  // A lattice has no upright lines; board.test.ts follows its slanting ones.
  const isLattice = allGames().find((game) => game.id === id).board.drawing.lattice;
  test.skipIf(isLattice)('puts each cell under its file and beside its rank, as the last seat sees it', () => {
    const variant = loadVariant(id);
    const { cells } = variant.layout;
    const viewer = variant.seats - 1;
    const name = variant.layout.cellName(cells[(viewer * 37 + 11) % cells.length]);
    const { screen, x, y } = spotOf(variant, name, CHARACTERS, viewer);
    const wordAt = (row) => /^\w+/.exec(row.slice(x).join(''))?.[0];
    const labels = [...screen.map(wordAt), ...(screen[y].join('').match(/\w+/g) ?? [])];
    expect(labels).toEqual(expect.arrayContaining([name[0], name.slice(1)]));
  });

  test('has a particular reason for every illegal move, and asking changes nothing', () => {
    const { position } = playedAtRandom(id, 21);
    const { cells } = position.variant.layout;
    const fen = formatFen(position);
    const own = cells.filter(
      (cell) => position.board[cell] !== 0 && (position.ownArmies(position.seat) >> (position.board[cell] >> 5)) & 1,
    );
    for (const [index, from] of own.slice(0, 6).entries()) {
      for (const to of cells.filter((cell) => (cell + index) % Math.ceil(cells.length / 8) === 0)) {
        expect(explainIllegalMove(position, { from, to }, 'en')).not.toMatch(/undefined|^the rules bar it|^$/);
      }
      expect(explainIllegalMove(position, { from, to: cells[index] }, 'zh-Hant')).toMatch(/\p{Script=Han}/u);
    }
    expect(formatFen(position)).toBe(fen);
  });

  test('has a whole rule page in 80 columns', () => {
    const variant = loadVariant(id);
    const { pieces, rules: mechanics, notes } = variant.definition;
    const page = explainRules(variant, CHARACTERS);
    expect(Math.max(...widthsOf(page))).toBeLessThanOrEqual(80);
    expect(page).not.toMatch(/undefined|NaN|\[object/);
    for (const [name, { letter }] of Object.entries(pieces))
      expect(page.toLowerCase()).toContain(`\n${name} (${letter.toLowerCase()})`);
    for (const text of [...mechanics.map(({ summary }) => summary), ...notes.map((note) => note.text)])
      expect(page.replace(/\s+/g, ' ')).toContain(text);
  });

  test('has every piece in its picture, and none covers another', () => {
    const { position, lastMove } = playedAtRandom(id, 12);
    const { variant, board } = position;
    const svg = renderSvg(position, { lastMove, viewer: variant.seats - 1 });
    expectWellFormed(svg);
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    const [left, top, width, height] = /viewBox="(.*?)"/.exec(svg)[1].split(' ').map(Number);
    const pieces = piecesOf(svg).filter(({ r }) => r > 20);
    const count = variant.layout.cells.reduce(
      (sum, cell) => sum + (board[cell] ? 1 / Math.max(1, variant.thickness[board[cell]]) ** 2 : 0),
      0,
    );
    expect(pieces).toHaveLength(count);
    expect(
      pieces.filter(({ x, y, r }) => x - r < left || x + r > left + width || y - r < top || y + r > top + height),
    ).toEqual([]);
    expect(pieces.filter((a) => pieces.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r))).toEqual(
      [],
    );
  });
});
