import { expect, test } from 'vitest';
import { becomesOf, fromOf, homeArmy, pieceOf, toOf } from '../../src/core/encoding.js';
import { isNoisy } from '../../src/core/generate.js';
import { Random } from '../../src/core/random.js';
import { viewToMove } from '../../src/eval/network.js';
import { Game } from '../../src/game/game.js';
import { parseFen } from '../../src/notation/fen.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Search } from '../../src/search/search.js';
import { TimeManager } from '../../src/search/time-manager.js';
import { randomPolicy, randomWeights, startOf } from '../support/weights.js';
import { load } from '../variants/support.js';

/** A board whose last cells lie next to the kernel's wall. Read as a piece, the wall would be the post on e1, which cannot move. */
const LARGEST = `format: 1
largest:
  board: { files: 22, ranks: 23 }
  seats: [Red, Black]
  pieces:
    king: { letter: K, moves: K, royal: true }
    post: { letter: P, moves: mbW }
    knight: { letter: N, moves: N }
  start: 19nnk/${'22/'.repeat(21)}KNN1P17 w - - 0 1`;

/** A move's logit, added up from nothing. */
function logitOf({ features, movers, table }, position, move) {
  const { cells, rows, places } = position.variant.layout;
  const featureOf = (piece, cell) => (cell < places ? features[2 * (rows[piece] + cell) + viewToMove(position)] : 0);
  const present = cells.map((cell) => position.board[cell] && featureOf(position.board[cell], cell)).filter(Boolean);
  const piece = position.board[fromOf(move)] || pieceOf(homeArmy(position.seat), becomesOf(move));
  const columns = [toOf(move), fromOf(move)].map(
    (cell, leaves) => (featureOf(piece, cell) < movers ? 2 * featureOf(piece, cell) : 0) + leaves,
  );
  return [0, ...present]
    .flatMap((row) => columns.map((column) => table[2 * movers * row + column]))
    .reduce((a, b) => a + b);
}

function randomPositions(variant, plies) {
  const [game, random] = [new Game(variant), new Random(2)];
  const positions = [];
  while (positions.length < plies && !game.result().over) {
    game.play(random.pick(game.outcomes(random.pick(game.legalMoves()))));
    positions.push(parseFen(variant, game.fen()));
  }
  return random.shuffled(positions);
}

test.each(['xiangqi', 'janggi', 'chess', 'banqi', 'xiangqihouse', 'largest'])(
  'with no history, the quiet moves of %s come in the order of the policy, whichever position came before',
  (id) => {
    if (id === 'largest') load(LARGEST);
    const start = startOf(id);
    const positions = randomPositions(start.variant, 50);
    const weights = randomWeights(start);
    // Some of the later features are left out, and count as rare ones.
    const policy = randomPolicy(positions.slice(0, 20));
    const search = new Search(start, { ...weights, learnt: { ...weights.learnt, policy } }, new HashTable(1));
    let compared = 0;
    for (const position of positions.filter((each) => viewToMove(each) >= 0)) {
      search.setRoot(position, {});
      const quiet = search.begin(new TimeManager({}, {}), 0, false).filter((move) => !isNoisy(position, move));
      const logits = quiet.map((move) => logitOf(policy, position, move));
      expect(logits).toEqual(logits.toSorted((a, b) => b - a));
      compared += new Set(logits).size;
    }
    expect(compared).toBeGreaterThan(200);
  },
);
