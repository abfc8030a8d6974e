import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../dist/definition/errors.js';
import { printHead, printRow } from './timing.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MEASURE = fileURLToPath(new URL('measure.js', import.meta.url));
const MEASURES = ['search', 'bulk', 'made'] as const;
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

interface Figures {
  readonly leaves: number;
  readonly rates: Record<(typeof MEASURES)[number], number>;
}

/** A folder that holds a build stands for itself. */
function buildOf(commit: string | undefined, folder: string): string {
  if (commit === undefined) return ROOT;
  return existsSync(join(commit, 'dist')) ? resolve(commit) : checkOut(commit, folder);
}

function compareGame(builds: readonly string[], id: string, runs: number, seconds: number): boolean {
  const rounds = Array.from({ length: runs }, () =>
    builds.map((build): Figures => JSON.parse(run(ROOT, process.execPath, MEASURE, build, id, String(seconds)))),
  );
  const best = MEASURES.map((name) =>
    builds.map((_, index) => Math.max(...rounds.map((round) => round[index].rates[name]))),
  );
  const agrees = rounds[0][0].leaves === rounds[0][1].leaves;
  const cells = best.map(
    ([before, after]) => `${(before / 1e6).toFixed(2)} → ${(after / 1e6).toFixed(2)} (${(after / before).toFixed(1)})`,
  );
  printRow(agrees ? id : `${id}: the perft counts differ`, ...cells);
  return agrees && best.every(([before, after]) => after * TOLERANCE >= before);
}

/** Whether the second commit, or the working tree, is no slower than the first in any of the games. */
export function compareCommits(
  commits: readonly string[],
  ids: readonly string[],
  runs: number,
  quick = false,
): boolean {
  if (commits.length > 2) throw new InputError('--commits takes one commit or two');
  const scratch = mkdtempSync(join(tmpdir(), 'bianqi-'));
  try {
    const builds = [0, 1].map((index) => buildOf(commits[index], join(scratch, String(index))));
    console.log(`Millions a CPU second: ${commits[0]} → ${commits[1] ?? 'the working tree'} (ratio)\n`);
    printHead('game', 'search nodes', 'perft in bulk', 'perft, each made');
    return !ids.map((id) => compareGame(builds, id, runs, quick ? 0.01 : 0.6)).includes(false);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
