import { describe, expect, test } from 'vitest';
import * as bianqi from '../../src/browser.js';
import { drawText } from '../../src/text.js';

const { Game, gameOf, makePgn, parseRecords, readMove, readMoves, recordOf, whyIllegal, writeMoves } = bianqi;
const xiangqi = (options?) => new Game('xiangqi', options);
const FROM_0 = { firstRank: 0 };

describe('typed moves', () => {
  test('count ranks from 1, unless they are told otherwise', () => {
    expect([readMove(xiangqi(FROM_0), 'h3e3'), readMove(xiangqi(FROM_0), 'h2e2', FROM_0)]).toEqual(['h2e2', 'h2e2']);
    expect(['h2e2', 'H2-E2', 'C2=5'].map((text) => readMove(xiangqi(), text, FROM_0))).toEqual(Array(3).fill('h3e3'));
    expect(readMove(new Game('loneking'), 'K@e0', FROM_0)).toBe('K@e1');
    expect(readMove(new Game('banqi'), 'c0', FROM_0)).toBe('c1c1');
  });

  test('are read and written as a line, and the game stays as it was', () => {
    const game = xiangqi({ moves: ['h3e3'] });
    const line = readMoves(game, '1... 馬8進7 2. H2+3  I9-H9');
    expect(line).toEqual(['h10g8', 'h1g3', 'i10h10']);
    expect(writeMoves(game, line)).toEqual(['H8+7', 'H2+3', 'R9=8']);
    expect(writeMoves(game, line.slice(0, 2), 'chinese', { traditional: true })[1]).toMatch(/^[傌馬]二進三$/);
    expect(() => writeMoves(game, ['h10g8', 'h10g8'])).toThrow("illegal move 'h10g8' (ply 2)");
    expect(() => readMoves(game, 'a10a6')).toThrow("illegal move 'a10a6': the chariot is blocked at a7 (ply 1)");
    expect(game.moves).toEqual(['h3e3']);
  });

  test('end a written line at a reveal whose outcome is unknown', () => {
    expect(writeMoves(new Game('banqi'), ['a1a1K', 'b1b1', 'c1c1'])).toEqual(['a1a1K', 'b1b1']);
  });

  test.each([
    ['C2=5', {}, undefined],
    ['a1a5', {}, 'the chariot is blocked at a4'],
    ['a0a4', FROM_0, 'the chariot is blocked at a3'],
    ['車九進四', { language: 'zh-Hans' }, '车在a4被挡住'],
    ['C9=5', {}, 'Red has no cannon on file 9'],
    ['C9=5', { language: 'zh-Hant' }, '紅方九路沒有炮'],
    ['hello', {}, 'it is not a move in any known notation'],
  ])('%s with %j is illegal because %s', (text, options, reason) => {
    expect(whyIllegal(xiangqi(), text, options)).toBe(reason);
  });

  test('a reveal is legal with or without its outcome', () => {
    expect(['c2', 'c2c2', 'c2c2r'].filter((text) => whyIllegal(new Game('banqi'), text))).toEqual([]);
  });
});

describe('a record', () => {
  const PGN = '[Red "甲"]\n\n1. C2=5 {Good.} H8+7 (1... C8=5 2. H2+3) 2. H2+3 *';
  const record = () => parseRecords(PGN)[0].record;

  test('becomes a game', () => {
    expect(gameOf(record()).moves).toEqual(['h3e3', 'h10g8', 'h1g3']);
    expect(gameOf(record(), { plies: 1, firstRank: 0 }).moves).toEqual(['h2e2']);
  });

  test('is read from bytes in a legacy encoding', () => {
    // 1. 炮二平五, in GBK.
    const bytes = Uint8Array.from([0x31, 0x2e, 0x20, 0xc5, 0xda, 0xb6, 0xfe, 0xc6, 0xbd, 0xce, 0xe5]);
    for (const source of [bytes, bytes.buffer]) expect(gameOf(parseRecords(source)[0].record).moves).toEqual(['h3e3']);
  });

  test('is small as JSON', () => {
    expect(JSON.stringify(recordOf(xiangqi({ moves: ['h3e3'] }))).length).toBeLessThan(400);
  });

  test.each([
    ['JSON', (value) => JSON.parse(JSON.stringify(value, (key, each) => (key === 'move' ? 1 : each)))],
    ['structuredClone', structuredClone],
    ['a spread', (value) => ({ ...value })],
  ])('is whole after %s', (_, copy) => {
    expect(makePgn(copy(record()))).toBe(makePgn(record()));
    expect(gameOf(copy(record())).fen()).toBe(gameOf(record()).fen());
  });
});

const mated = () => new Game('chess', { moves: ['f2f3', 'e7e5', 'g2g4', 'd8h4'] });

test.each([
  ['invalid-argument', () => new Game(bianqi.allGames()[0])],
  ['invalid-argument', () => xiangqi().pieceAt('z1')],
  ['invalid-argument', () => bianqi.perft(xiangqi(), -1)],
  ['invalid-argument', () => bianqi.drawSvg(xiangqi(), { viewer: 2 })],
  ['invalid-argument', () => drawText(xiangqi(), { language: 'fr' })],
  ['invalid-argument', () => gameOf(recordOf(xiangqi()), { plies: 1 })],
  ['invalid-argument', () => new bianqi.HashTable(0)],
  ['invalid-argument', () => parseRecords(new Uint8Array(9), { encoding: 'morse' })],
  ['unknown-variant', () => new Game('xiangqj')],
  ['invalid-variant', () => bianqi.loadVariant('chess+free-legs')],
  ['invalid-variant-file', () => bianqi.addVariantFile({ name: 'a.yaml', text: ': [' })],
  ['invalid-fen', () => xiangqi({ fen: '9/9 w' })],
  ['unreadable-move', () => readMove(xiangqi(), 'hello')],
  ['illegal-move', () => readMove(xiangqi(), 'R1+9')],
  ['illegal-move', () => xiangqi({ moves: ['a1a9'] })],
  ['ambiguous-move', () => readMove(new Game('chess', { fen: '4k3/8/8/8/8/8/4K3/R6R w' }), 'Rd1')],
  ['missing-outcome', () => new Game('banqi').play('a1a1')],
  ['game-over', () => mated().play('a2a3')],
  ['game-over', () => readMove(mated(), 'a3')],
  ['game-too-long', () => xiangqi({ moves: Array(20_001).fill('h3e3') })],
  ['invalid-record', () => parseRecords('')],
  ['invalid-record', () => Promise.reject(parseRecords('1. C2=5 C2=5 2. R1+9')[0].error)],
  ['invalid-request', () => new bianqi.Searcher().search(xiangqi(), { depth: 'deep' })],
  ['invalid-request', () => new bianqi.Searcher().search(xiangqi(), { moveTime: 10 })],
  ['invalid-weights', () => bianqi.parseWeights(new Uint8Array(9))],
])('the error code %s (%#)', async (code, work) => {
  await expect(async () => work()).rejects.toMatchObject({ name: 'InputError', code });
});
