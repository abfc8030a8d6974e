// Measures one game in one build, and prints the figures as JSON: `node measure.js BUILD GAME SECONDS`. It runs in a
// process of its own, and uses only what every release has.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [build, id, seconds] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(build, 'dist', path)).href);
const { Game, loadVariant, Searcher } = await load('index.js');
const { runPerft } = await load('lab/perft/run.js');
const { benchGames } = await load('lab/bench.js');
const SEARCH_NODES = 150_000;
const NULL_MOVE = 0x4003ffff;

/** This thread's time alone would be better, but Node has no clock for it. The warm-up keeps the compiler's out. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The best rate of some runs of work that returns a count. */
async function rateOf(work) {
  let best = 0;
  await work();
  for (const end = cpuSeconds() + Number(seconds); cpuSeconds() < end; ) {
    const before = cpuSeconds();
    best = Math.max(best, (await work()) / (cpuSeconds() - before));
  }
  return best;
}

async function perftRate(game, mode, leaves) {
  const count = async (depth, how) => Number((await runPerft(game, depth, { mode: how, quiet: true })).tally[0]);
  let depth = 1;
  while (depth < 12 && (await count(depth, 'bulk')) < leaves) depth++;
  return { leaves: await count(depth, 'bulk'), rate: await rateOf(() => count(depth, mode)) };
}

/** The first release also counted null moves, and moves that were made only to test for check. */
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
const searchRate = await rateOf(search);
const bulk = await perftRate(new Game(variant), 'bulk', 2e6);
const made = await perftRate(new Game(variant), 'made', 2e5);
const rates = { search: searchRate * (await searchedShare(search)), bulk: bulk.rate, made: made.rate };
console.log(JSON.stringify({ leaves: bulk.leaves, rates }));
