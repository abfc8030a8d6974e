import { expect, test, vi } from 'vitest';
import { Evaluator } from '../../src/eval/evaluator.js';
import { benchGames } from '../../src/lab/bench.js';
import { Searcher } from '../../src/search/searcher.js';
import { StaticScores } from '../../src/search/static-scores.js';
import { loadVariant } from '../../src/variants/registry.js';

test.each(['xiangqi', 'chess', 'jieqi', 'banqi', 'shuangqiu', 'banqi-three'])(
  'in %s, keeping scores spares evaluations and changes no search, whichever seat it is for',
  (id) => {
    const score = vi.spyOn(Evaluator.prototype, 'score');
    const searchInTurn = () => {
      const [, game] = benchGames(loadVariant(id));
      const searcher = new Searcher();
      score.mockClear();
      const lines = [0, 1, 2].map(() => {
        const [{ nodes, score, pv }] = searcher.search(game, { nodes: 3000 }).lines;
        game.play(game.outcomes(pv[0])[0]);
        return { nodes, score, pv };
      });
      return { lines, evaluations: score.mock.calls.length };
    };
    const kept = searchInTurn();
    vi.spyOn(StaticScores.prototype, 'score').mockImplementation(function () {
      return this.evaluator.score();
    });
    const afresh = searchInTurn();
    vi.restoreAllMocks();
    expect(kept.lines).toEqual(afresh.lines);
    expect(kept.evaluations).toBeLessThan(afresh.evaluations);
  },
);
