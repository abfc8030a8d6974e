// Checks the bianqi.exe in the current folder, and writes report.txt. It runs on Windows, or under Wine.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const EXECUTABLE = resolve('bianqi.exe');
const OPTIONS = { encoding: 'utf8', timeout: 120_000 };
const bianqi = (...args) => spawnSync(EXECUTABLE, args, OPTIONS);

/** Sends the lines as a GUI does, and gives the engine's lines up to its move. */
async function search(...commands) {
  const engine = spawn(EXECUTABLE, OPTIONS);
  const closed = once(engine, 'close');
  engine.stdin.write(commands.map((command) => `${command}\r\n`).join(''));
  const lines = [];
  createInterface(engine.stdout).on('line', (line) => {
    lines.push(line);
    if (line.startsWith('bestmove')) engine.stdin.write('quit\r\n');
  });
  assert.deepEqual(await closed, [0, null]);
  assert.doesNotMatch(lines.join('\n'), /error/);
  return lines.slice(-2).join('\n');
}

const CHECKS = {
  async 'a search on two threads'() {
    const position = 'position fen 4k4/R8/9/8p/9/9/9/9/9/1R1K5 w';
    const answer = await search('uci', 'setoption name Threads value 2', 'isready', position, 'go depth 8');
    assert.match(answer, /^info depth 8 .* score mate 1 .*\nbestmove b0b9$/);
  },
  'perft on two threads'() {
    assert.equal(bianqi('perft', '4', '--threads', '2').stdout, 'Nodes searched: 3290240\n');
  },
  'a record with a Chinese name, read and written'() {
    mkdirSync('棋谱 一');
    writeFileSync('棋谱 一\\中炮.pgn', '1. 炮二平五 马８进７ *\r\n');
    assert.equal(bianqi('convert', '棋谱 一\\中炮.pgn', '--to', 'uci', '-o', '棋谱 一\\着法.txt').stderr, '');
    assert.equal(readFileSync('棋谱 一\\着法.txt', 'utf8'), 'position startpos moves h3e3 h10g8\n');
    assert.match(bianqi('convert', '棋谱 一\\中炮.pgn', '-o', '棋谱 一/中炮.PGN').stderr, /is being read/);
  },
  async 'a variant file with a Chinese name, given by a GUI'() {
    writeFileSync('變體.yaml', 'format: 1\r\n小棋:\r\n  parent: minixiangqi\r\n');
    const options = [`VariantPath value ${resolve('變體.yaml')}`, 'UCI_Variant value 小棋'];
    const answer = await search(...options.map((option) => `setoption name ${option}`), 'go depth 4');
    assert.match(answer, /^info depth 4 .*\nbestmove [a-g]/);
  },
  async 'a journal is locked while its match runs, and is free after a kill'() {
    const args = [
      'match',
      '-v',
      'minixiangqi',
      'random',
      'random',
      '--journal',
      'log',
      '--pgn',
      'games.pgn',
      '--games',
    ];
    writeFileSync('log', '');
    const first = spawn(EXECUTABLE, [...args, '1000000'], { ...OPTIONS, stdio: 'ignore' });
    const exited = once(first, 'exit');
    while (first.exitCode === null && !first.killed && !readFileSync('log', 'utf8').includes('"game"')) await sleep(50);
    const second = bianqi(...args, '2');
    first.kill();
    await exited;
    assert.match(second.stderr, /in use by another process/);
    assert.match(bianqi(...args, '2').stdout, /2 games/);
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  try {
    await check();
    appendFileSync('report.txt', `ok      ${name}\n`);
  } catch (error) {
    appendFileSync('report.txt', `FAILED  ${name}\n${error.message}\n`);
    process.exitCode = 1;
  }
}
