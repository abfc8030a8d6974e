import { expect, test } from 'vitest';
import { firstError } from '../../src/definition/check.js';
import { rulesDigest } from '../../src/io/digest.js';
import { FURTHER_GAMES } from '../../src/variants/further/list.js';
import { furtherGames, furtherIds, loadVariant, lookUp, select } from '../../src/variants/registry.js';
import { gameOf, load, loadOwn } from './support.js';

test('every further game is well defined, and is found by each of its names alone', () => {
  expect(furtherIds()).toHaveLength(FURTHER_GAMES.size);
  for (const game of furtherGames()) {
    expect(firstError(game), game.id).toBeUndefined();
    expect(Object.keys(game.pieces).join(), game.id).not.toContain('custom');
    const { en, zhHant, zhHans, other = [] } = game.names;
    for (const name of [game.id, en, ...zhHant, ...zhHans, ...other])
      expect(lookUp(name).map(({ id }) => id)).toEqual([game.id]);
  }
});

test('a further game is played, suggested and identified like any built-in one', () => {
  expect(gameOf('Capablanca chess').legalMoves()).toHaveLength(28);
  expect(() => select('shatranji')).toThrow('did you mean shatranj?');
  expect(rulesDigest(loadVariant('horde'))).toBe(rulesDigest(loadVariant('chess')));
  expect(select('normal').id).toBe('chess');
});

test('it may be the parent of a YAML game, or be corrected by one', () => {
  loadOwn('parent: nightrider\npieces:\n  nightrider: { moves: C }');
  expect(gameOf('own').legalMoves()).toContain('b1c4');
  load('format: 1\ngardner:\n  start: rnbqk/5/5/5/RNBQK w - - 0 1', 'other');
  expect(gameOf('gardner').legalMoves()).toContain('a1a5');
  expect(furtherIds()).not.toContain('gardner');
});

test("it takes neither an id nor a name away from a user's game", () => {
  const game = 'board: { files: 3, ranks: 3 }\n  pieces: { man: { letter: K, moves: W } }\n  start: k2/3/2K w';
  const { notices } = load(`format: 1\nwolf:\n  ${game}\nmine:\n  name: Horde\n  ${game}`);
  expect(notices).toEqual([]);
  expect(Object.keys(select('wolf').game.pieces)).toEqual(['man']);
  expect(select('horde').id).toBe('mine');
});

test('the shogi games have their own characters, and only the pieces that can arise', () => {
  const glyphs = (id) => Object.values(select(id).game.pieces).map(({ glyphs }) => glyphs[0]);
  expect(glyphs('shogi').sort()).toEqual([...'王飛角金銀桂香步龍馬全圭杏と'].sort());
  expect(glyphs('gorogoro').sort()).toEqual([...'王金銀步全と'].sort());
});

test('a game that cannot be played is refused with the rule that it needs', () => {
  expect(() => select('Bughouse')).toThrow('bughouse cannot be played: it needs a second board');
});
