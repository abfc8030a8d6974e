// Trains the shipped weights: `node scripts/train-weights.js FOLDER [GAME…]`. The games of self-play and the new weights
// go to FOLDER, and the same command resumes. Copy a file to weights/ once it has won a match against the one there.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Two generations of linear terms: about a minute of one core. */
const brief = (games) => [`--generations 2 --games ${games} --nodes 300 --width 0 --test-games 0`];

/** A second run, which starts from the first one's weights. */
const WIDER_XIANGQI =
  '--folder xiangqi-128.training --from xiangqi.training/generation-6.weights --width 128 --mobility --endings 20';

/** For each game: the options of `bianqi train`, for one call after another. A run starts from derived weights, unless they say otherwise. */
export const RECIPES = {
  xiangqi: [
    '--generations 2 --games 500 --width 0',
    '--generations 3 --games 1000 --width 0',
    '--generations 6 --games 2000 --width 32',
    `${WIDER_XIANGQI} --generations 1 --games 11264 --nodes 600`,
    `${WIDER_XIANGQI} --generations 2 --games 9355 --nodes 500`,
    `${WIDER_XIANGQI} --generations 3 --games 27890 --nodes 500`,
    `${WIDER_XIANGQI} --generations 4 --games 12540 --nodes 500`,
  ],
  janggi: ['--generations 4 --games 500 --width 0'],
  manchu: ['--generations 6 --games 1000'],
  jieqi: ['--generations 1 --games 2500 --width 0 --nodes 800', '--generations 2 --games 2000 --width 0 --nodes 800'],
  banqi: ['--generations 4 --games 500 --width 32'],
  chess: ['--generations 4 --games 500 --width 32'],
  antichess: ['--generations 4 --games 1000 --width 32'],
  minixiangqi: [
    '--generations 2 --games 600 --width 0 --test-games 0',
    '--generations 3 --games 2500 --width 32 --test-games 0',
    '--generations 4 --games 5000 --width 64 --test-games 0',
  ],
  missile: brief(400),
  chaohan: brief(230),
  giant: brief(260),
  zuhe: brief(570),
  marseillais: brief(500),
  luoqi: brief(320),
  shuzi: brief(660),
  shuangqiu: brief(450),
  daxiangxi: brief(380),
  xiaoxiangxi: brief(660),
  wuhu: brief(800),
  guangxiangxi: brief(310),
  gwangsanghui: brief(330),
  dingqi: brief(70),
};

function train(folder, game) {
  const command = fileURLToPath(new URL('../bin/bianqi.js', import.meta.url));
  for (const options of RECIPES[game]) {
    const args = [command, 'train', game, '--from', 'derived', ...options.split(' ')];
    if (spawnSync(process.execPath, args, { cwd: folder, stdio: 'inherit' }).status !== 0) process.exit(1);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, ...games] = process.argv.slice(2);
  if (folder === undefined || !games.every((game) => Object.hasOwn(RECIPES, game))) {
    console.error(`usage: train-weights.js FOLDER [GAME…], where a game is one of ${Object.keys(RECIPES).join(', ')}`);
    process.exit(2);
  }
  mkdirSync(folder, { recursive: true });
  for (const game of games.length > 0 ? games : Object.keys(RECIPES)) train(folder, game);
}
