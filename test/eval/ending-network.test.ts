import { expect, test } from 'vitest';
import { Evaluator } from '../../src/eval/evaluator.js';
import { parseWeights } from '../../src/eval/stored/file.js';
import { restoreWeights, storeWeights } from '../../src/eval/stored/tables.js';
import { Game } from '../../src/game/game.js';
import { parseFen } from '../../src/notation/fen.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { randomWeights, startOf } from '../support/weights.js';

const start = startOf('xiangqi');
const usual = randomWeights(start);
const changed = (change) => ({ ...usual, learnt: { ...usual.learnt, ...change } });
const network = { ...randomWeights(start, 16, 8).learnt.network, outputBits: 1 };
const calibration = { scale: 1.2, drawish: 150, margin: [300, 200], spread: [90, 120] };
const both = changed({ ending: { pieces: 6, network, calibration, positions: 500 } });
const stored = (weights) => parseWeights(storeWeights(start.variant, weights, 1, 1));
const SIX = '3ak4/4a4/9/9/9/9/2P6/9/2N6/5K3 w';
const SEVEN = '2bak4/4a4/9/9/9/9/2P6/9/2N6/5K3 w';

function scoresOf(weights, ...fens) {
  const evaluator = new Evaluator(start, weights);
  return fens.map((fen) => {
    evaluator.position.copy(parseFen(start.variant, fen));
    evaluator.reset(0);
    return evaluator.score();
  });
}

test('an ending network comes back whole from its file', () => {
  expect(restoreWeights(start, stored(both))).toEqual(both);
});

test('it scores the positions with up to its number of pieces, whatever was scored before', () => {
  const [[six, seven], [endingSix, endingSeven]] = [usual, changed({ network })].map((each) =>
    scoresOf(each, SIX, SEVEN),
  );
  expect(endingSix).not.toBe(six);
  expect(endingSeven).not.toBe(seven);
  expect(scoresOf(both, SEVEN, SIX, SIX, SEVEN, SIX)).toEqual([seven, endingSix, endingSix, seven, endingSix]);
});

test("a search keeps its root's network, and reports by that network's calibration", () => {
  const lineOf = (weights, fen) => {
    const searcher = new Searcher();
    searcher.useWeights(stored(weights));
    const [{ score, pv }] = searcher.search(new Game('xiangqi', { fen }), { depth: 6, wdl: true }).lines;
    return { score, pv };
  };
  expect(lineOf(both, SIX)).toEqual(lineOf(changed({ network, calibration }), SIX));
  expect(lineOf(both, SIX).score.cp).not.toBe(lineOf(changed({ network }), SIX).score.cp);
  expect(lineOf(both, SEVEN)).toEqual(lineOf(usual, SEVEN));
});

test('a search with the ending network takes no score from a search with the other', () => {
  const lineOf = (table, moves, depth) => {
    const searcher = new Searcher(table);
    searcher.useWeights(stored(both));
    const game = new Game('xiangqi', { fen: '3ak4/4a4/9/9/9/2p6/2P6/9/2N6/5K3 w', moves });
    const { lines, nodes } = searcher.search(game, { depth, searchmoves: moves.length > 0 ? undefined : ['c4c5'] });
    return [lines[0].score, nodes];
  };
  const table = new HashTable(4);
  lineOf(table, [], 7);
  expect(lineOf(table, ['c4c5'], 4)).toEqual(lineOf(new HashTable(4), ['c4c5'], 4));
});
