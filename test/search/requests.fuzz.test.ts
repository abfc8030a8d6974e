// Searches of every kind, from positions of random games, cut short at any moment.
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Game } from '../../src/game/game.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { allGames, loadVariant } from '../../src/variants/registry.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';

const RUNS = fuzzRuns(5, 10);
const LONGEST_GAME = 600;

function randomRequest(random, legal) {
  const maybe = (value) => (random.below(3) === 0 ? value : undefined);
  return {
    nodes: 1 + random.below(2 ** random.below(13)),
    depth: maybe(1 + random.below(4)),
    mate: maybe(1 + random.below(3)),
    multiPv: maybe(1 + random.below(5)),
    skill: maybe(random.below(21)),
    seed: maybe(random.int()),
    clock: maybe({ time: random.pick([-5, 0, 1e9]), movesToGo: maybe(1) }),
    searchmoves: maybe(random.shuffled(legal).slice(0, random.below(4))),
    opponents: maybe(random.pick(['paranoid', 'best-reply'])),
  };
}

/** Throws if a move is illegal. Only the last may be a reveal. */
function playThrough(game, pv) {
  for (const move of pv) game.play(move === pv.at(-1) ? game.outcomes(move)[0] : move);
  for (const _ of pv) game.undo();
}

test.each(allGames().map(({ id }) => id))('any search of %s gives an allowed move, and legal lines', (id) => {
  const random = new Random(FUZZ_SEED);
  const game = new Game(loadVariant(id));
  const searcher = new Searcher(new HashTable(1));
  for (let run = 0; run < RUNS; run++) {
    if (game.legalMoves().length === 0 || game.moves.length > LONGEST_GAME) while (game.undo());
    for (let plies = random.below(16); plies > 0 && game.legalMoves().length > 0; plies--) {
      game.play(random.pick(game.outcomes(random.pick(game.legalMoves()))));
    }
    const request = randomRequest(random, game.legalMoves());
    const helper = random.pick([undefined, 1, 2]);
    const allowed = request.searchmoves ?? game.legalMoves();
    const where = JSON.stringify({ request, helper, moves: game.moves.join(' ') });
    const { move, lines } = searcher.search(game, request, { helper, onInfo: ({ pv }) => playThrough(game, pv) });
    const firsts = lines.map(({ pv }) => pv[0]);
    expect(new Set(firsts).size, where).toBe(Math.min(request.multiPv ?? 1, allowed.length));
    expect(allowed, where).toEqual(expect.arrayContaining(firsts));
    expect(move, where).toBe(firsts[0]);
    for (const { score } of lines) expect(Number.isInteger(score.cp), where).toBe(true);
  }
});

test.each([
  [{ multiPv: 0 }, "a search's multiPv must be 1 or more, not 0"],
  [{ depth: Number.NaN }, "a search's depth must be a number, not 'NaN'"],
  [{ movetime: 'long' }, "a search's movetime must be a number, not 'long'"],
  [{ clock: { increment: 5 } }, "a search's time must be a number"],
])('the request %j is refused', (request, cause) => {
  expect(() => new Searcher().search(new Game(loadVariant('minixiangqi')), { nodes: 9, ...request })).toThrow(cause);
});
