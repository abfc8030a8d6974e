// Trains the shipped weights: `node scripts/train-weights.js FOLDER [GAME…]`. The games of self-play and the new weights
// go to FOLDER, and the same command resumes. Copy a file to weights/ once it has won a match against the one there.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** One call for each generation. A plan is its number of games, the width of the network fitted after them, and any further options. */
const generations = (options, ...plans) =>
  plans.map(
    ([games, width, more = ''], index) =>
      `--generations ${index + 1} --games ${games} --width ${width} --nodes 300 --mobility --test-games 0 ${options} ${more}`,
  );
const linear = (count, games) => [`--generations ${count} --games ${games} --width 0 --nodes 300 --test-games 0`];

/** A second run, which starts from a generation of the first. */
const WIDER_XIANGQI = '--folder xiangqi-128.training --from xiangqi.training/generation-6.weights --endings 20';
const after = (game, generation) =>
  `--folder ${game}-2.training --from ${game}.training/generation-${generation}.weights`;
/** A run that trains another's network further. */
const further = (run, generation, options) =>
  `--folder ${run}-further.training --from ${run}.training/generation-${generation}.weights --nodes 300 --test-games 0 ${options}`;
/** The same, for a generation of each size. Each must hold its own in a match against the last. */
const furtherTested = (run, generation, options, ...sizes) =>
  sizes.map((games, index) =>
    further(run, generation, `--generations ${index + 1} --games ${games} --test-games 600 ${options}`),
  );
/** A narrow network from short searches, for games whose moves are slow to play. A size is a generation's number of games. */
const narrow = (options, ...sizes) =>
  generations(`--nodes 200 --endings 5 ${options}`, ...sizes.map((games) => [games, 32]));
/** A quarter of an hour's run for a small file: two narrow networks, and then one of width 64, with no policy. */
const small = (options, first, second, third) =>
  generations(`--no-policy ${options}`, [first, 32], [second, 32], [third, 64]);
/** The games that start from these weights need xiangqi's run in the same folder. */
const FROM_XIANGQI = '--from xiangqi-128.training/generation-5.weights';

/** For each game: the options of `bianqi train`, for one call after another. A run starts from derived weights, unless they say otherwise. */
export const RECIPES = {
  xiangqi: [
    '--generations 2 --games 500 --width 0',
    '--generations 3 --games 1000 --width 0',
    '--generations 6 --games 2000 --width 32',
    `${WIDER_XIANGQI} --generations 1 --games 11264 --nodes 600 --width 128 --mobility`,
    `${WIDER_XIANGQI} --generations 2 --games 9355 --nodes 500 --width 128 --mobility`,
    `${WIDER_XIANGQI} --generations 3 --games 27890 --nodes 500 --width 128 --mobility`,
    `${WIDER_XIANGQI} --generations 4 --games 12540 --nodes 500 --width 128 --mobility`,
    `${WIDER_XIANGQI} --generations 5 --games 8419 --nodes 500 --width 256`,
    `${WIDER_XIANGQI} --generations 6 --games 41404 --nodes 500 --width 256`,
    `${WIDER_XIANGQI} --generations 7 --games 16421 --nodes 500 --width 256`,
    `${WIDER_XIANGQI} --generations 8 --games 64237 --nodes 350 --width 256 --endings 28`,
    `${WIDER_XIANGQI} --generations 9 --games 174034 --nodes 350 --width 256 --endings 10 --middlegames 78`,
    further('xiangqi-128', 9, '--generations 1 --games 152600 --nodes 350 --endings 8 --middlegames 92'),
    ...[
      '--generations 1 --games 199143 --nodes 400 --endings 14 --middlegames 88',
      '--generations 2 --games 50486 --nodes 600 --endings 97',
      '--generations 3 --games 35269 --nodes 600 --endings 75 --middlegames 50',
    ].map((options) => further('xiangqi-128-further', 1, options)),
    ...[
      '--generations 1 --games 104569 --nodes 500 --endings 10 --middlegames 90',
      '--generations 2 --games 30321 --nodes 2500 --endings 50 --middlegames 70',
      // The shipped weights had barer endings here than these options give: 3 to 8% of the free pieces, and a lead of 40 to 400.
      '--generations 3 --games 4332 --nodes 1200 --endings 100',
    ].map((options) => further('xiangqi-128-further-further', 3, options)),
    ...['--generations 4 --games 3000 --nodes 1500', '--generations 16 --games 6000 --nodes 1800'].map((options) =>
      further('xiangqi-128-further-further-further', 3, `--ending-network 17 ${options}`),
    ),
    ...['--generations 1 --games 63107 --nodes 1200', '--generations 2 --games 32115 --nodes 1100'].map((options) =>
      further('xiangqi-128-further-further-further-further', 16, `--endings 7 --middlegames 89 ${options}`),
    ),
    further(
      'xiangqi-128-further-further-further-further-further',
      2,
      '--generations 1 --games 85000 --nodes 1100 --endings 6 --middlegames 90 --sound-openings --seed 15',
    ),
  ],
  janggi: [
    ...generations(FROM_XIANGQI, [700, 256], [2000, 256], [3500, 256], [6000, 256]),
    further('janggi', 4, '--generations 1 --games 11293 --endings 5 --middlegames 80'),
    ...furtherTested('janggi-further', 1, '--endings 5 --middlegames 75', 22666, 36733),
    further('janggi-further-further', 2, '--generations 1 --games 2400 --endings 5 --middlegames 75'),
  ],
  manchu: [
    ...generations(FROM_XIANGQI, [2000, 256], [5000, 256], [16317, 256, '--endings 5 --middlegames 50']),
    further('manchu', 3, '--generations 2 --games 13450 --endings 3 --middlegames 50'),
  ],
  wuhu: generations(FROM_XIANGQI, [1500, 256], [2500, 256], [8803, 256, '--endings 5']),
  bawang: small('', 9363, 12313, 17980),
  jieqi: [
    '--generations 1 --games 2500 --width 0 --nodes 800',
    '--generations 2 --games 2000 --width 0 --nodes 800',
    ...generations(after('jieqi', 2), [3000, 32], [5000, 64], [7000, 64], [34152, 128, '--endings 5 --middlegames 70']),
  ],
  banqi: [
    '--generations 4 --games 500 --width 32',
    ...generations(after('banqi', 4), [2000, 32], [3500, 64]),
    ...furtherTested('banqi-2', 2, '--nodes 400 --mobility', 13285, 20287),
    further('banqi-2', 2, '--generations 3 --games 28595 --test-games 600 --nodes 400 --mobility --width 128'),
  ],
  'banqi-north': generations(
    '--no-policy --from banqi-2.training/generation-2.weights',
    [3050, 64],
    [4718, 64],
    [6466, 64],
  ),
  'banqi-hongkong': small('', 3488, 3248, 5425),
  'banqi-guangdong': small('', 3140, 3227, 4863),
  chess: [
    ...generations(
      '',
      [500, 0],
      [1500, 32],
      [3000, 64],
      [6000, 128],
      [10000, 128],
      [25241, 128],
      [34061, 192],
      [31516, 192, '--endings 6 --middlegames 70'],
    ),
    further('chess', 8, '--generations 1 --games 22140 --endings 25 --middlegames 85'),
    ...[34156, 67566].map((games, index) =>
      further(
        'chess-further',
        1,
        `--generations ${index + 1} --games ${games} --nodes 400 --endings 12 --middlegames 60 --pairs --no-mobility`,
      ),
    ),
  ],
  antichess: [
    ...generations('--endings 5', [1000, 0], [3000, 32], [6000, 64], [13000, 128]),
    further('antichess', 4, '--generations 2 --games 24235 --nodes 400 --endings 10'),
    ...furtherTested('antichess-further', 2, '--nodes 400 --endings 10 --test-games 1000', 37518, 55775),
  ],
  minixiangqi: [
    ...generations('', [1000, 0], [2000, 32], [4000, 64], [10000, 128]),
    further('minixiangqi', 4, '--generations 1 --games 9355 --endings 5 --middlegames 50'),
    ...furtherTested('minixiangqi-further', 1, '--nodes 400 --endings 5 --middlegames 50', 23649, 32979, 41421),
  ],
  marseillais: [
    ...generations('', [500, 0], [800, 0], [1200, 32]),
    ...small(after('marseillais', 3), 4431, 7223, 9544),
  ],
  baoying: [...generations('', [500, 0], [800, 0], [1500, 32]), ...small(after('baoying', 3), 3092, 4244, 5691)],
  missile: [...linear(2, 400), ...small(after('missile', 2), 3439, 5080, 6033)],
  chaohan: [...linear(2, 230), ...small(after('chaohan', 2), 2119, 3432, 4647)],
  giant: [...linear(2, 260), ...small(after('giant', 2), 2569, 3733, 5107)],
  zuhe: [...linear(2, 570), ...small(after('zuhe', 2), 3122, 3985, 5647)],
  luoqi: [...linear(2, 320), ...small(after('luoqi', 2), 2425, 3335, 4292)],
  shuzi: [...linear(2, 660), ...small(after('shuzi', 2), 3500, 4510, 5610)],
  shuangqiu: [...linear(2, 450), ...small(after('shuangqiu', 2), 3767, 5040, 6953)],
  daxiangxi: [
    ...linear(2, 380),
    ...generations(after('daxiangxi', 2), [1200, 32], [4000, 64, '--endings 8 --middlegames 70']),
  ],
  xiaoxiangxi: [...linear(2, 660), ...small(after('xiaoxiangxi', 2), 7686, 10114, 11893)],
  guangxiangxi: [...linear(2, 310), ...generations(`${after('guangxiangxi', 2)} --nodes 200`, [1838, 0])],
  gwangsanghui: [
    ...linear(2, 330),
    ...generations(`${after('gwangsanghui', 2)} --no-policy --nodes 200`, [2701, 0], [4292, 32], [5005, 32]),
  ],
  dingqi: [...linear(2, 70), ...generations(`${after('dingqi', 2)} --nodes 200 --endings 5`, [633, 0])],
  sanguo: [
    ...linear(1, 800),
    ...linear(4, 400),
    ...generations(`${after('sanguo', 4)} --endings 5`, [2966, 32], [2784, 32, '--nodes 200']),
  ],
  sanyou: [...linear(4, 500), ...narrow(after('sanyou', 4), 3132, 3342)],
  yanyi: generations('--no-policy --nodes 200 --endings 5', [1901, 0], [1778, 0], [2242, 32]),
  'yanyi-four': generations('--no-policy --nodes 200 --endings 5', [1552, 0], [966, 0], [1652, 32]),
  qiguo: generations('--nodes 200 --endings 5', [1984, 0], [555, 0], [423, 0]),
  'chess-four': [...linear(4, 260), ...narrow(after('chess-four', 4), 866, 1094)],
  'banqi-three': narrow('', 3490, 3739),
};

function train(folder, game) {
  const command = fileURLToPath(new URL('../bin/bianqi.js', import.meta.url));
  for (const options of RECIPES[game]) {
    const args = [command, 'train', game, '--from', 'derived', ...options.trim().split(/ +/)];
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
