import { type ChildProcess, fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../dist/definition/errors.js';
import { printHead, printRow } from './timing.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MEASURE = fileURLToPath(new URL('measure.js', import.meta.url));
const WARM_UP_RUNS = 2;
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

/** A folder that holds a build stands for itself. */
function buildOf(commit: string | undefined, folder: string): string {
  if (commit === undefined) return ROOT;
  return existsSync(join(commit, 'dist')) ? resolve(commit) : checkOut(commit, folder);
}

const median = (numbers: readonly number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The builds take turns in short runs, so that a busy spell on the machine slows both runs of a pair alike. */
async function compareGame(builds: readonly string[], id: string, runs: number): Promise<boolean> {
  const children = builds.map((build) => fork(MEASURE, [build, id], { execArgv: [] }));
  const answerOf = async (child: ChildProcess): Promise<number> => {
    const ended = new AbortController();
    child.once('exit', () => ended.abort());
    const [answer] = await once(child, 'message', { signal: ended.signal });
    child.removeAllListeners('exit');
    return answer;
  };
  const askBoth = async (question: string): Promise<number[]> => {
    const answers: number[] = [];
    for (const child of children) {
      child.send(question);
      answers.push(await answerOf(child));
    }
    return answers;
  };
  try {
    await Promise.all(children.map(answerOf));
    const pairs: number[][][] = [];
    for (const name of MEASURES) {
      const all: number[][] = [];
      for (let run = 0; run < WARM_UP_RUNS + runs; run++) all.push(await askBoth(name));
      pairs.push(all.slice(WARM_UP_RUNS));
    }
    const [leaves, shares] = [await askBoth('leaves'), await askBoth('share')];
    pairs[0] = pairs[0].map((pair) => pair.map((rate, index) => rate * shares[index]));
    const ratios = pairs.map((all) => median(all.map(([before, after]) => after / before)));
    const cells = pairs.map((all, index) => {
      const [before, after] = [0, 1].map((build) => (median(all.map((pair) => pair[build])) / 1e6).toPrecision(3));
      return `${before} → ${after} (${ratios[index].toFixed(2)})`;
    });
    printRow(leaves[0] === leaves[1] ? id : `${id}: the perft counts differ`, ...cells);
    return leaves[0] === leaves[1] && ratios.every((ratio) => ratio * TOLERANCE >= 1);
  } finally {
    for (const child of children) child.kill();
  }
}

/** Whether the second commit, or the working tree, is no slower than the first in any of the games. */
export async function compareCommits(
  commits: readonly string[],
  ids: readonly string[],
  runs: number,
): Promise<boolean> {
  if (commits.length > 2) throw new InputError('--commits takes one commit or two');
  const scratch = mkdtempSync(join(tmpdir(), 'bianqi-'));
  try {
    const builds = [0, 1].map((index) => buildOf(commits[index], join(scratch, String(index))));
    console.log(`Millions a CPU second: ${commits[0]} → ${commits[1] ?? 'the working tree'} (the median ratio)\n`);
    printHead('game', 'search nodes', 'perft in bulk', 'perft, each made');
    let passed = true;
    for (const id of ids) passed = (await compareGame(builds, id, runs)) && passed;
    return passed;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
