// Runs the fuzz tests and the core's property tests at length: `npm run fuzz -- [RUNS]`.
import { spawnSync } from 'node:child_process';

const runs = process.argv[2] ?? '20000';
if (!/^[1-9]\d*$/.test(runs)) {
  console.error('fuzz: the number of runs must be a whole number above 0');
  process.exit(2);
}
const env = { ...process.env, FUZZ_RUNS: runs, PROPERTY_RUNS: String(Math.ceil(runs / 2000)) };
const command = 'npm test -- --testTimeout 0 .fuzz.test core/properties';
process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit', env }).status ?? 1;
