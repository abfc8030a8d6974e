import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../dist/definition/errors.js';
import { cpuSeconds, printHead, printRow } from './timing.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The second build may take this much longer for each node and still count as no slower. */
const TOLERANCE = 1.05;

function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new InputError(`${command} ${args.join(' ')} failed: ${stderr?.trim() || stdout?.trim()}`);
  return stdout;
}

function checkOut(commit: string, folder: string): string {
  mkdirSync(folder);
  run(ROOT, 'git', 'archive', '--output', join(folder, 'source.tar'), '--end-of-options', commit);
  run(folder, 'tar', '-xf', 'source.tar');
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  run(folder, process.execPath, 'scripts/build.js');
  return folder;
}

/** Whether the second commit, or the working tree, is no slower than the first. Whole processes are timed, in turn. */
export function compareCommits(commits: readonly string[], runs: number): boolean {
  if (commits.length > 2) throw new InputError('--commits takes one commit or two');
  const scratch = mkdtempSync(join(tmpdir(), 'bianqi-'));
  try {
    const builds = [0, 1].map((index) =>
      commits[index] ? checkOut(commits[index], join(scratch, String(index))) : ROOT,
    );
    printHead('CPU seconds (nodes)', commits[0], commits[1] ?? 'working tree', 'time a node');
    const verdicts = [['perft', '5'], ['bench']].map((args) => {
      const best = builds.map(() => ({ seconds: Number.POSITIVE_INFINITY, nodes: 0 }));
      for (let round = 0; round < runs; round++) {
        for (const [index, build] of builds.entries()) {
          const before = cpuSeconds();
          const { nodes } = JSON.parse(run(build, process.execPath, 'bin/bianqi.js', ...args, '--json'));
          best[index] = { nodes, seconds: Math.min(best[index].seconds, cpuSeconds() - before) };
        }
      }
      const ratio = best[1].seconds / best[1].nodes / (best[0].seconds / best[0].nodes);
      printRow(
        args.join(' '),
        ...best.map(({ seconds, nodes }) => `${seconds.toFixed(2)} (${nodes})`),
        `${(100 * ratio).toFixed(0)}%`,
      );
      return ratio <= TOLERANCE && (args[0] === 'bench' || best[0].nodes === best[1].nodes);
    });
    return !verdicts.includes(false);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
