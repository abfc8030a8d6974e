import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../src/core/generate.js';
import { Kernel } from '../../src/core/kernel.js';
import { perft } from '../../src/core/perft.js';
import { Variant } from '../../src/core/variant.js';
import { weightsFor } from '../../src/eval/stored/choice.js';
import { parseWeights } from '../../src/eval/stored/file.js';
import { storeWeights } from '../../src/eval/stored/tables.js';
import { Game } from '../../src/game/game.js';
import { startJavaScriptKernel } from '../../src/kernel/instance.js';
import { Game as GameWord } from '../../src/kernel/memory-map.js';
import { benchGames } from '../../src/lab/bench.js';
import { Deepening } from '../../src/search/deepening.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Search } from '../../src/search/search.js';
import { Searcher } from '../../src/search/searcher.js';
import { TimeManager } from '../../src/search/time-manager.js';
import { allGames, loadVariant } from '../../src/variants/registry.js';
import { BIN } from '../support/cli.js';
import { randomWeights, startOf } from '../support/weights.js';

test.each(['xiangqi', 'chess', 'janggi', 'jieqi', 'banqi', 'sanguo'])(
  'the JavaScript build searches %s node for node',
  (id) => {
    const [inWebAssembly, inJavaScript] = [undefined, startJavaScriptKernel].map((start) => {
      const search = new Search(startOf(id), weightsFor(startOf(id), 'shipped'), new HashTable(1), { start });
      const [request, { position }] = [{ nodes: 4000 }, benchGames(loadVariant(id))[1]];
      const time = new TimeManager(request, {});
      search.setRoot(position, {});
      const deepening = new Deepening(search, time, request, {}, search.begin(time, 0, false));
      deepening.run();
      return [search.evaluator.kernel.isWebAssembly, deepening.moves];
    });
    expect([inWebAssembly[0], inJavaScript[0]]).toEqual([true, false]);
    expect(inJavaScript[1]).toEqual(inWebAssembly[1]);
  },
);

test("a search's kernel has its game's words compiled in, and no other kernel does", () => {
  const search = new Search(startOf('xiangqi'), weightsFor(startOf('xiangqi'), 'derived'), new HashTable(1));
  const listsAfterChange = [search.evaluator.kernel, new Kernel(loadVariant('xiangqi'))].map(({ arena, exports }) => {
    const before = exports.hostList();
    arena.set(GameWord.HostLists, before + 64);
    return exports.hostList() - before;
  });
  expect(listsAfterChange).toEqual([0, 64]);
});

test.each([0, 1, -1, 64, -65, 2 ** 31 - 1, -(2 ** 31)])('the word %i is compiled in as it is', (word) => {
  const { arena, instance } = new Kernel(loadVariant('minixiangqi'));
  arena.set(GameWord.HostLists, word);
  expect(instance.specialise([GameWord.HostLists]).hostList()).toBe(word);
});

test.skipIf(process.platform !== 'linux')(
  'where WebAssembly cannot reserve its memory, the JavaScript build takes over',
  () => {
    const run = (limit) =>
      spawnSync('bash', ['-c', `ulimit -v ${limit}; "$0" "$1" bench --depth 5 --json`, process.execPath, BIN]);
    const [free, limited] = ['unlimited', 4_000_000].map((limit) => JSON.parse(run(limit).stdout).nodes);
    expect(limited).toBe(free);
  },
);

test.each(['xiangqi', 'jieqi', 'banqi', 'shuangqiu', 'banqi-three'])(
  "in %s, no score that is cached for one seat's search reaches another's",
  (id) => {
    const [, game] = benchGames(loadVariant(id));
    const used = new Searcher(new HashTable(1));
    for (let turn = 0; turn < 3; turn++) {
      used.clear();
      const [first, second] = [used, new Searcher(new HashTable(1))].map((searcher) => {
        const [{ nodes, score, pv }] = searcher.search(game, { nodes: 3000 }).lines;
        return { nodes, score, pv };
      });
      expect(first).toEqual(second);
      game.play(game.outcomes(first.pv[0])[0]);
    }
  },
);

describe('positions that share a kernel', () => {
  test('keep their own state and history', () => {
    const games = ['e2e4 d7d5 e4d5 e7e5', 'g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1', 'a2a4 h7h5'].map((moves) => ({
      game: new Game(loadVariant('chess')),
      moves: moves.split(' '),
      fens: [],
    }));
    for (let ply = 0; ply < 7; ply++) {
      for (const { game, moves, fens } of games.filter((each) => ply < each.moves.length)) {
        fens.push(game.fen());
        game.play(moves[ply]);
      }
    }
    expect(games[0].game.legalMoves()).toContain('d5e6');
    while (games[1].fens.length > 0) {
      for (const { game, fens } of games.filter((each) => each.fens.length > 0)) {
        game.undo();
        expect(game.fen()).toBe(fens.pop());
      }
    }
  });

  test('go on after their kernel has made room for those of other games', () => {
    const game = new Game(loadVariant('minixiangqi'), { moves: ['b1b4'] });
    const [kernel, count] = [game.variant.sharedKernel(), perft(game.position, 2)];
    const rules = allGames().find(({ id }) => id === 'minixiangqi');
    for (let i = 0; i < 50; i++) new Variant(rules).sharedKernel();
    expect(game.variant.sharedKernel()).not.toBe(kernel);
    expect(perft(game.position, 2)).toBe(count);
    game.undo();
    expect(legalMoves(game.position).length).toBe(19);
  });
});

describe('reported scores', () => {
  const xiangqi = (fen) => new Game(loadVariant('xiangqi'), { fen });

  test('a repetition that the loser can turn into a draw is no loss', () => {
    const scores = [];
    new Searcher().search(
      xiangqi('4ka3/2R6/6c2/9/9/9/9/9/4N4/3AKA3 w'),
      { depth: 18 },
      { onInfo: ({ score }) => scores.push(score.cp) },
    );
    expect(Math.min(...scores)).toBeGreaterThan(-1000);
  });

  test('are scaled by the calibration of the weights, and give chances on request', () => {
    const start = startOf('minixiangqi');
    const weights = randomWeights(start);
    const scoreWith = (calibration, wdl) => {
      const searcher = new Searcher(new HashTable(1));
      searcher.useWeights(
        parseWeights(storeWeights(start.variant, { ...weights, learnt: { ...weights.learnt, calibration } }, 1, 1)),
      );
      const game = new Game(start.variant, { fen: '1cnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w' });
      return searcher.search(game, { depth: 2, wdl }).lines[0].score;
    };
    const { cp, ...rest } = scoreWith(undefined);
    expect([cp > 100, rest]).toEqual([true, {}]);
    const doubled = scoreWith({ scale: 2, margin: [2 * cp, 2 * cp], spread: [1, 1] }, true);
    expect(doubled).toEqual({ cp: 2 * cp, wdl: [500, 500, 0] });
  });
});

describe('a request', () => {
  const game = new Game(loadVariant('minixiangqi'));

  test.each(['moveTime', 'time', 'maxDepth', 'node', 'dept'])('whose only limit is %s is refused', (name) => {
    expect(() => new Searcher(new HashTable(1)).search(game, { [name]: 5 })).toThrow(/has no limit .* did you mean/);
  });

  test('with a real limit may hold other fields, and one with a signal ends by it', () => {
    const searcher = new Searcher(new HashTable(1));
    expect(searcher.search(game, { depth: 1, moveTime: 5 }).lines[0].depth).toBe(1);
    const controller = new AbortController();
    const onInfo = ({ depth }) => depth === 3 && controller.abort();
    const { lines, move } = searcher.search(game, { signal: controller.signal }, { onInfo });
    expect([game.legalMoves().includes(move), lines[0].depth < 8]).toEqual([true, true]);
  });
});
