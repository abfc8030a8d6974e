import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Engine } from '../../src/engine/engine.js';
import { Game } from '../../src/game/game.js';
import { loadVariant } from '../../src/variants/registry.js';
import { ROOT } from '../support/cli.js';
import { useWorkers } from '../support/threads.js';

const xiangqi = loadVariant('xiangqi');
const mateInOne = () => new Game(xiangqi, { fen: '4k4/R8/9/8p/9/9/9/9/9/1R1K5 w' });

function start(script?: string) {
  const workers = useWorkers(script);
  const faults: string[] = [];
  const engine = new Engine({ onFault: ({ message }) => faults.push(message) });
  onTestFinished(() => engine.close());
  return { engine, workers, faults };
}

/** Starts a search, and waits for its first line. */
async function underWay(engine: Engine, game: Game, request = {}) {
  const onInfo = vi.fn();
  const answer = engine.search(game, request, onInfo);
  await vi.waitFor(() => expect(onInfo).toHaveBeenCalled(), 60_000);
  return { answer };
}

const isPending = (promise: Promise<unknown>) => Promise.race([promise.then(() => false), sleep(100, true)]);

test('searches run in turn, each on its game as it stood, and held answers wait', async () => {
  const { engine, faults } = start();
  const game = mateInOne();
  const first = engine.search(game, { depth: 3 });
  game.play('b1b10');
  const [mating, mated] = await Promise.all([first, engine.search(game, { depth: 3 })]);
  expect([mating.move, mated.move]).toEqual(['b1b10', undefined]);

  const endless = await underWay(engine, mateInOne(), { depth: 1, infinite: true });
  engine.ponderhit();
  expect(await isPending(endless.answer)).toBe(true);
  engine.stop();
  expect((await endless.answer).move).toBe('b1b10');

  const pondering = await underWay(engine, new Game(xiangqi), { ponder: true, clock: { time: 10 } });
  expect(await isPending(pondering.answer)).toBe(true);
  engine.ponderhit();
  expect(new Game(xiangqi).legalMoves()).toContain((await pondering.answer).move);

  engine.stop();
  expect((await engine.search(mateInOne(), { depth: 4 })).lines[0].depth).toBe(4);

  const nodes = async () => (await engine.search(new Game(xiangqi), { depth: 4 })).nodes;
  engine.newGame();
  const fresh = await nodes();
  expect(await nodes()).not.toBe(fresh);
  engine.newGame();
  expect(await nodes()).toBe(fresh);
  expect(faults).toEqual([]);
});

test('a signal ends its own search, and no other', async () => {
  const { engine } = start();
  const [running, queued] = [new AbortController(), new AbortController()];
  const first = await underWay(engine, new Game(xiangqi), { infinite: true, signal: running.signal });
  const second = engine.search(mateInOne(), { infinite: true, signal: queued.signal });
  const third = engine.search(new Game(xiangqi), { depth: 5 });
  queued.abort();
  expect(await second).toMatchObject({ move: 'b1b10', lines: [{ depth: 1 }] });
  expect(await isPending(first.answer)).toBe(true);
  running.abort();
  const { move, lines } = await first.answer;
  expect(move).toBe(lines[0].pv[0]);
  expect((await third).lines[0].depth).toBe(5);
  expect((await engine.search(mateInOne(), { infinite: true, signal: running.signal })).move).toBeDefined();
});

test('a helper shares the search, stops with it, and goes when it is no longer wanted', async () => {
  const { engine, workers, faults } = start();
  engine.configure({ threads: 2, hash: 2 });
  await engine.prepare(xiangqi);
  expect(workers.size).toBe(2);
  expect((await engine.search(mateInOne(), { depth: 4 })).move).toBe('b1b10');
  await engine.search(new Game(xiangqi), { depth: 3 });
  // A helper has no limit of its own, so it would never get to this request if it had not stopped.
  await engine.prepare(loadVariant('minixiangqi'));
  engine.configure({ threads: 1 });
  await engine.prepare(xiangqi);
  await vi.waitFor(() => expect(workers.size).toBe(1), 60_000);
  expect(faults).toEqual([]);
});

test('a thread that dies leaves its best move as the answer, and is replaced', async () => {
  const { engine, workers, faults } = start();
  const { answer } = await underWay(engine, new Game(xiangqi));
  await [...workers][0].terminate();
  const { move, lines } = await answer;
  expect([move, lines[0].depth > 0]).toEqual([lines[0].pv[0], true]);
  expect(faults).toEqual(['the search failed: its thread ended with status 1']);
  expect((await engine.search(mateInOne(), { depth: 3 })).move).toBe('b1b10');
});

test('a thread that dies while it counts gives no total', async () => {
  const { engine, workers, faults } = start();
  const total = engine.perft(new Game(xiangqi), 9);
  await vi.waitFor(() => expect(workers.size).toBe(1), 60_000);
  await [...workers][0].terminate();
  expect([await total, faults]).toEqual([undefined, [expect.stringMatching(/^perft failed: its thread ended/)]]);
  expect(await engine.perft(new Game(xiangqi), 1)).toBe(44);
});

test('a request that cannot be followed is refused, and costs no thread', async () => {
  const { engine, faults } = start();
  await expect(engine.search(mateInOne(), { clock: { time: Number.NaN } })).rejects.toThrow('time must be a number');
  await expect(engine.search(mateInOne(), { depth: 1, multiPv: 0 })).rejects.toThrow('multiPv must be 1 or more');
  await expect(engine.search(mateInOne(), { signal: new AbortController() })).rejects.toThrow('must be an AbortSignal');
  expect(faults).toEqual([]);
});

test('a search whose thread cannot start is rejected, even if it has a fallback', async () => {
  const { engine } = start('throw new Error("no room")');
  await expect(engine.search(mateInOne(), { depth: 3 })).rejects.toThrow('the search failed: no room');
  await expect(engine.search(mateInOne(), { depth: 3, fallback: () => 'a9a1' })).rejects.toThrow('no room');
});

test('a search that is stopped or out of time before its thread has started still gives a searched move', async () => {
  for (const request of [{ signal: AbortSignal.abort() }, { clock: { time: 0 } }]) {
    const { move, lines, nodes } = await start().engine.search(mateInOne(), request);
    expect([move, lines[0].depth > 0, nodes > 0]).toEqual(['b1b10', true, true]);
  }
});

test('a thread that never answers does not lose the game on time, nor keep the engine open', async () => {
  const { engine } = start('setInterval(() => {}, 1000)');
  expect((await engine.search(mateInOne(), { clock: { time: 50 }, fallback: () => 'a9a1' })).move).toBe('a9a1');
  const pending = engine.search(mateInOne(), { infinite: true });
  await engine.close();
  expect(await pending).toMatchObject({ move: 'b1b10', lines: [{ depth: 1 }] });
  await expect(engine.search(mateInOne(), {})).rejects.toThrow('the engine is closed');
});

test('settings past the limits are refused', () => {
  expect(() => new Engine({ hash: 0 })).toThrow('from 1 to 2048');
  expect(() => new Engine({ threads: 1.5 })).toThrow('from 1 to 1024');
});

test('a search keeps the process alive, and an idle engine does not', () => {
  const script = `
    const [{ Engine }, { Game }, { loadVariant }] = await Promise.all(
      ['engine/engine', 'game/game', 'variants/registry'].map((name) => import('./dist/' + name + '.js')));
    new Engine().search(new Game(loadVariant('minixiangqi')), { depth: 2 }).then(({ lines }) => console.log(lines[0].depth));`;
  const options = { cwd: ROOT, encoding: 'utf8', timeout: 60_000 } as const;
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], options);
  expect([status, stdout]).toEqual([0, '2\n']);
});
