// Measures one game in one build, in a process of its own: `measure.js BUILD GAME`. It answers the name of a measure with
// the rate of one short run. It uses only what every release has.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [build, id] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(build, 'dist', path)).href);
const { loadVariant, Searcher } = await load('index.js');
const { TaskCounter } = await load('lab/perft/tasks.js');
const { benchGames } = await load('lab/bench.js');
const SEARCH_NODES = 60_000;
const LEAST_SECONDS = 0.05;
const NULL_MOVE = 0x4003ffff;

/** This thread's time alone would be better, but Node has no clock for it. The warm-up keeps the compiler's out. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Short work is repeated. */
async function rateOf(work) {
  const before = cpuSeconds();
  let count = 0;
  while (cpuSeconds() - before < LEAST_SECONDS) count += await work();
  return count / (cpuSeconds() - before);
}

/** Perft at the first depth that has so many leaves. The tables are built once, as they are in a long count. */
function perftOf(mode, leaves) {
  const counterFor = (depth, how) => {
    // The first release takes its fast path only for a question of depth 4 or more.
    const question = { variant: id, fen: variant.definition.start, history: [], depth: Math.max(depth, 4), mode: how };
    const counter = new TaskCounter(question);
    question.depth = depth;
    return () => Number(counter.count([])[0]);
  };
  let depth = 1;
  while (depth < 12 && counterFor(depth, 'bulk')() < leaves) depth++;
  return counterFor(depth, mode);
}

/** The first release also counted null moves, and moves made only to test for check. Finding out slows it for good. */
async function searchedShare(search) {
  if (!existsSync(join(build, 'dist/search/tree.js'))) return 1;
  const { prototype } = (await load('search/tree.js')).Tree;
  const { play, after } = prototype;
  let searched = 0;
  prototype.play = function (...args) {
    searched++;
    return play.apply(this, args);
  };
  prototype.after = function (...args) {
    if (args[0] === NULL_MOVE) searched--;
    return after.apply(this, args);
  };
  const counted = search();
  return searched / counted;
}

const variant = loadVariant(id);
const games = benchGames(variant);
const searcher = new Searcher();
const search = () => {
  searcher.clear();
  return games.reduce((sum, game) => sum + searcher.search(game, { nodes: SEARCH_NODES }).nodes, 0);
};
const measures = { search, bulk: perftOf('bulk', 1e6), made: perftOf('made', 1e5) };
process.on('message', async (name) => {
  if (name === 'leaves') process.send(measures.bulk());
  else if (name === 'share') process.send(await searchedShare(search));
  else process.send(await rateOf(measures[name]));
});
process.send('ready');
