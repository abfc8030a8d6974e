import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin', 'bianqi.js');

/** Runs the built command to its end. */
export function bianqi(args: string[], options: { input?: string; env?: Record<string, string>; cwd?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    ...options,
    env: { ...process.env, ...options.env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 110_000,
  });
  return { status, stdout, stderr };
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bianqi-'));
  // A game whose terminal has just been closed may still be saving itself here.
  onTestFinished(() => vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), 5000));
  return folder;
}
