// Runs the cases of a .commands file, which try the built command from a shell.
//
//   = TITLE        starts a case, in a new empty folder, with `bianqi` on the PATH
//   file NAME      writes the `| TEXT` lines that follow it
//   $ COMMAND      runs it in bash; $PROJECT is the project's folder, and $SHARED that of the outside files
//   status N       the last command's exit status; `status !0` is any failure
//   out REGEX      its standard output must match (JavaScript, flags m and u); also err, !out and !err
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect } from 'vitest';
import { BIN, ROOT, scratchFolder } from '../support/cli.js';
import { SHARED } from './programs.js';

export function runCommands({ steps }: { steps: string[] }) {
  const cwd = scratchFolder();
  const tools = join(cwd, '.bin');
  mkdirSync(tools);
  writeFileSync(join(tools, 'bianqi'), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`, { mode: 0o755 });
  const env = {
    ...process.env,
    PATH: tools + delimiter + process.env.PATH,
    LANG: 'C.UTF-8',
    XDG_STATE_HOME: join(cwd, '.state'),
    XDG_CACHE_HOME: join(cwd, '.cache'),
    PROJECT: resolve(ROOT),
    SHARED,
  };
  let file: string;
  let last: { status: number | null; stdout: string; stderr: string; command: string };
  for (const step of steps) {
    const [word] = step.split(' ');
    const rest = step.slice(word.length + 1);
    if (word === 'file') {
      file = join(cwd, rest);
      writeFileSync(file, '');
    } else if (word === '|') appendFileSync(file, `${rest}\n`);
    else if (word === '$') {
      const run = spawnSync('bash', ['-c', rest], { cwd, env, encoding: 'utf8', timeout: 100_000 });
      expect(run.error, rest).toBeUndefined();
      last = { ...run, command: `${rest}\n${run.stderr.slice(-400)}` };
    } else if (step === 'status !0') expect(last.status, last.command).toBeGreaterThan(0);
    else if (word === 'status') expect(last.status, last.command).toBe(Number(rest));
    else {
      expect(word).toMatch(/^!?(out|err)$/);
      const text = expect(word.endsWith('out') ? last.stdout : last.stderr, last.command);
      (word.startsWith('!') ? text.not : text).toMatch(new RegExp(rest, 'mu'));
    }
  }
}
