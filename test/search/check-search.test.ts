import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { deriveWeights } from '../../src/eval/derive.js';
import { Game } from '../../src/game/game.js';
import { Scores } from '../../src/kernel/constants.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Search } from '../../src/search/search.js';
import { Searcher } from '../../src/search/searcher.js';
import { TimeManager } from '../../src/search/time-manager.js';
import { loadVariant } from '../../src/variants/registry.js';

/** Whether the seat wins within so many plies, by checks alone, against every defence. It knows only the rules. */
function winsByChecks(game, seat, plies) {
  const { over, winner } = game.result();
  if (over || plies === 0) return winner === seat;
  const isAttacking = game.seat === seat;
  const winsAfter = (move) => {
    game.play(move);
    const wins = (!isAttacking || game.position.inCheck()) && winsByChecks(game, seat, plies - 1);
    game.undo();
    return wins;
  };
  return isAttacking ? game.legalMoves().some(winsAfter) : game.legalMoves().every(winsAfter);
}

test.each(['xiangqi', 'chess', 'janggi', 'minixiangqi'])('finds the mates by checks of %s, and no false one', (id) => {
  const variant = loadVariant(id);
  const random = new Random(5);
  let game = new Game(variant);
  const search = new Search(game.position, deriveWeights(game.position), new HashTable(1));
  let longer = 0;
  for (let ply = 0; ply < 600; ply++) {
    game.play(random.pick(game.legalMoves()));
    if (game.result().over || game.moves.length > 120) game = new Game(variant);
    search.setRoot(game.position, game.limits);
    const moves = search.begin(new TimeManager({}, {}), ply, false);
    const plies = Scores.Mate - Math.max(0, ...moves.map((move) => search.exports.mateByChecks(move, 9)));
    if (plies <= 7) expect(winsByChecks(game, game.seat, plies), game.fen()).toBe(true);
    else if (plies === Scores.Mate) expect(winsByChecks(game, game.seat, 3), game.fen()).toBe(false);
    if (plies > 1 && plies <= 7) longer++;
  }
  expect(longer).toBeGreaterThan(0);
});

const LONG_MATE = '2baka1c1/2r6/6R2/1rp3n1p/p3p1bR1/P5c1P/2Pn2P2/N7N/9/2BAKAB2 b - - 13 35';

test('announces a mate by checks that lies past its depth, and plays it out', () => {
  const searcher = new Searcher(new HashTable(4));
  const game = new Game('xiangqi', { fen: LONG_MATE });
  const [{ score, depth, pv }] = searcher.search(game, { nodes: 30_000 }).lines;
  expect(score.matePlies).toBeGreaterThan(depth);
  expect(new Game('xiangqi', { fen: LONG_MATE, moves: pv }).result().winner).toBe(game.seat);
  const { seat } = game;
  while (!game.result().over && game.moves.length < 60) game.play(searcher.search(game, { nodes: 30_000 }).move);
  expect(game.result().winner).toBe(seat);
});
