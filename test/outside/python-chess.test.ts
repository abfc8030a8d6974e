import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { BIN } from '../support/cli.js';
import { python, run } from './programs.js';

const SCRIPT = fileURLToPath(new URL('drive_with_python_chess.py', import.meta.url));

test.for([
  ['uci', 'chess'],
  ['uci', 'antichess'],
  ['xboard', 'chess'],
  ['xboard', 'antichess'],
])('python-chess analyses and plays a whole game over %s: %s', async ([protocol, variant]) => {
  const report = JSON.parse(await run(python(), [SCRIPT, protocol, variant, process.execPath, BIN]));
  // It has no use for one feature, nor for the description of a game that XBoard lacks, and says so.
  const complaints = report.complaints.filter(
    (text: string) => !/feature sigterm=0|output: '?(setup|piece) /.test(text),
  );
  expect({ ...report, complaints }).toMatchObject({ lines: protocol === 'uci' ? 3 : 1, complaints: [], status: 0 });
  expect(report.plies).toBeGreaterThan(10);
  expect(['1-0', '0-1', '1/2-1/2']).toContain(report.result);
});
