// Plays quick games of every variant between long-lived engine processes, and watches for forfeits and growing memory.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { timeControl, wholeNumber } from '../dist/cli/arguments.js';
import { GameRunner } from '../dist/lab/match/game-runner.js';
import { entrantOf } from '../dist/lab/match/players.js';
import type { TimeControl } from '../dist/lab/match/settings.js';
import { allGames, loadVariant } from '../dist/variants/registry.js';

const PATIENCE_MS = 30_000;
const cmd = `"${process.execPath}" "${fileURLToPath(new URL('../bin/bianqi.js', import.meta.url))}"`;
const spec = { name: 'bianqi', cmd, options: {} };

const { games, clock, concurrency } = program
  .name('npm run endurance --')
  .argument('[variants...]', 'the games to play; by default all')
  .option('--games <n>', 'in all', wholeNumber(1, 1e6), 1000)
  .option('--clock <seconds+increment>', 'for each seat', timeControl, { time: 1000, increment: 10 })
  .option('--concurrency <n>', 'games side by side', wholeNumber(1, 64), 2)
  .parse()
  .opts<{ games: number; clock: TimeControl; concurrency: number }>();

/** Linux alone tells it this way. */
const residentMegabytes = (pid?: number): number =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;

// Compiling one while games are on would hold up the answers at the other tables.
const variants = (program.args.length > 0 ? program.args : allGames().map(({ id }) => id)).map(loadVariant);
/** For each pass through the catalogue: an engine's memory after each game. */
const memory: number[][] = [];
let next = 0;
let forfeits = 0;

async function playAtOneTable(): Promise<void> {
  const players = [0, 1].map(() => entrantOf(spec, variants[0], PATIENCE_MS).createPlayer());
  for (let game = next++; game < games; game = next++) {
    const variant = variants[game % variants.length];
    const settings = {
      variant: variant.id,
      players: [spec],
      seed: 1,
      openingPlies: variant.seats,
      clock,
      margin: 0,
      limits: {},
    };
    const { outcome } = await new GameRunner(variant, settings, players, PATIENCE_MS).play(game);
    const pass = Math.floor(game / variants.length);
    memory[pass] ??= [];
    if (outcome.forfeit !== undefined) forfeits++;
    else if (process.platform === 'linux') memory[pass].push(...players.map(({ pid }) => residentMegabytes(pid)));
    console.error(`${game + 1} ${variant.id}: ${outcome.result}, ${outcome.plies} plies, ${outcome.reason}`);
  }
  await Promise.all(players.map((player) => player.close()));
}

await Promise.all(Array.from({ length: concurrency }, playAtOneTable));
const medians = memory.map((sizes) => Math.round(sizes.sort((a, b) => a - b)[sizes.length >> 1]));
console.log(`${games} games of ${variants.length} variants, ${forfeits} forfeited`);
console.log(`An engine's median megabytes in each pass through the variants: ${medians.join(' ')}`);
if (forfeits > 0) process.exitCode = 1;
