import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/cli.js';

/** The folder of outside files, which are not part of the project. */
export const SHARED = process.env.BIANQI_SHARED ?? join(ROOT, '..', 'shared');

const missing = (name: string) => new Error(`${name} is not installed: run .ci/install-outside`);

/** The path of an outside program. Debian keeps engines and XBoard in a folder that may be off the PATH. */
export function program(name: string) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const path = folders.map((folder) => join(folder, name)).find((each) => existsSync(each));
  if (!path) throw missing(name);
  return path;
}

/** A Python that has python-chess. */
export function python() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const path = process.env.BIANQI_PYTHON || join(cache, 'bianqi', 'python-chess', 'bin', 'python');
  if (!process.env.BIANQI_PYTHON && !existsSync(path)) throw missing('python-chess');
  return path;
}

/** Runs a program to its end, and gives its output. Any status but 0 is a failure. */
export async function run(file: string, args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const env = { ...process.env, ...options.env };
  const running = promisify(execFile)(file, args, { ...options, env, timeout: 280_000, maxBuffer: 2 ** 26 });
  running.child.stdin?.end();
  return (await running).stdout;
}
