// Runs the fuzz tests and the core's property tests at length: `npm run fuzz -- [RUNS] [SEED]`.
import { spawnSync } from 'node:child_process';

const [runs = '20000', seed = process.env.FUZZ_SEED ?? '1'] = process.argv.slice(2);
for (const [name, text] of Object.entries({ 'number of runs': runs, seed })) {
  if (/^[1-9]\d{0,8}$/.test(text)) continue;
  console.error(`fuzz: the ${name} must be a whole number from 1 to 999999999`);
  process.exit(2);
}
const env = { ...process.env, FUZZ_RUNS: runs, FUZZ_SEED: seed };
const command = 'npm test -- --testTimeout 0 .fuzz.test core/properties core/house-rule-pairs core/users-games';
process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit', env }).status ?? 1;
