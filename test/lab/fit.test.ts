// This test takes the built code, which plays and fits several times as fast as the source does under the test runner.
import { expect, test } from 'vitest';
import { parseWeights } from '../../dist/eval/stored/file.js';
import { TrainingFolder } from '../../dist/lab/train/folder.js';
import { withPack } from '../../dist/lab/train/game-pack.js';
import { Learner } from '../../dist/lab/train/learner.js';
import { ThreadPool } from '../../dist/lab/train/thread-pool.js';
import { loadVariant } from '../../dist/variants/registry.js';
import { scratchFolder } from '../support/cli.js';

test('fitting learns what the games show, whether or not they fit in memory at once, and it holds in other games', async () => {
  const variant = loadVariant('antichess');
  const folder = new TrainingFolder(scratchFolder(), variant, 1);
  const pool = new ThreadPool(1);
  const journal = await folder.openJournal(1, { index: 1, count: 1 }, 30, 0);
  await pool.each(async (call) => {
    await call('useGame', variant.id);
    await call('usePlayers', 'derived');
    for (let game = 0; game < 256; game++)
      await journal.add({ game, data: await call('playSelf', { seed: game, nodes: 30, endings: 0 }) });
  });
  journal.close();
  for (const chunkWords of [undefined, 150_000]) {
    const { errors, bytes } = await withPack(folder, [1], (pack) =>
      new Learner(variant, 'derived', pool, chunkWords).learn(pack, { width: 16, mobility: false }),
    );
    expect(errors[1]).toBeLessThan(0.97 * errors[0]);
    expect(parseWeights(bytes)).toMatchObject({
      game: 'antichess',
      width: 16,
      games: 240,
      policy: { size: expect.any(Number) },
    });
  }
});
