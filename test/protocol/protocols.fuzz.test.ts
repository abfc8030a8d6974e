// Commands in any order, good and bad, with pauses so that some come in the middle of a search, and threads that die.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Random } from '../../src/core/random.js';
import { allGames } from '../../src/variants/registry.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';
import { matching, talk } from './talk.js';

const RUNS = fuzzRuns(1, 200);
const COMMANDS_IN_A_RUN = 80;

const JUNK = [
  '',
  '-1',
  '0',
  '1e9',
  '99999999999999999999999',
  'NaN',
  '象',
  '\u0000',
  '__proto__',
  'moves',
  'name',
  '@',
];
const ENDINGS = ['4k4/R8/9/8p/9/9/9/9/9/1R1K5 w', '3k5/4R4/9/9/9/9/9/9/9/4K4 b'];
const MOVES = 'h2e2 h9g7 h3e3 h10g8 e2e4 e7e5 b0b9 a1a1P c2c2r a3a4R @@@@ e1e1 z9z99'.split(' ');
const WORDS: Record<string, string[]> = {
  MOVE: MOVES,
  N: ['1', '2', '3'],
  FLAG: ['true', 'false'],
  CHECK: ['creative', 'promote', 'chain-captures'],
  SPIN: ['Hash', 'MultiPV', 'Skill_Level', 'NoProgressPlies', 'RepetitionCount', 'FirstRank', 'Threads'],
  CELL: ['a1', 'a2', 'b1', 'b2', 'c7'],
  PIECE: [...'KGRCPkgrcp'],
};

interface Protocol {
  first: string;
  /** Commands that take no search, in which a word may be replaced by junk. */
  quiet: string[];
  /** These are sent as they are, and each is owed one line that matches `answer`. */
  asking: string[];
  answer: RegExp;
  others: string[];
  /** Every line that the engine writes must match. */
  output: RegExp;
}

const SHARED = ['position startpos moves MOVE MOVE', 'position fen FEN', 'fen FEN moves MOVE', 'ponderhit', 'isready'];
const SEARCHES = ['go depth N', 'go nodes 500', 'go movetime 20', 'go infinite', 'go ponder wtime 90 btime 90', 'go'];
const UCI_OUTPUT = /^(id|option|info (depth|string)|bestmove|Fen:|Result:|To move:|Nodes|\S+: \d+$|[ \d]\d? |readyok$)/;

const PROTOCOLS: Record<string, Protocol> = {
  uci: {
    first: 'uci',
    quiet: [...SHARED, 'setoption name UCI_Variant value GAME', 'setoption name SPIN value N', 'ucinewgame'],
    asking: [...SEARCHES, 'go wtime -5 btime 0', 'go mate N nodes 900'],
    answer: /^bestmove/,
    others: ['stop', 'stop', 'd', 'go perft 1', 'setoption name CHECK value FLAG'],
    output: new RegExp(`^uciok$|${UCI_OUTPUT.source}`),
  },
  ucci: {
    first: 'ucci',
    quiet: [...SHARED, 'setoption UCCI_Variant GAME', 'setoption SPIN N', 'setoption CHECK FLAG', 'banmoves MOVE'],
    // A stop that follows a search cannot find the engine idle, for which it would get a line of its own.
    asking: [...SEARCHES, 'go draw time 200 increment 1', 'go depth 0', 'go infinite\nstop'],
    answer: /^(no)?bestmove/,
    others: ['d', 'probe FEN', 'setoption batch FLAG', 'setoption newgame'],
    output: new RegExp(`^(ucciok|nobestmove|pophash|bye)$|${UCI_OUTPUT.source}`),
  },
  xboard: {
    first: 'xboard\nsd 2',
    quiet: [
      'variant GAME',
      'setboard FEN',
      'usermove MOVE',
      'MOVE',
      'option SPIN=N',
      'time N',
      'level 0 0:01 0',
      'memory N',
    ],
    asking: ['ping N'],
    answer: /^pong/,
    others: ['new\nsd 2', 'go', 'go', 'force', '?', 'undo', 'remove', 'analyze', 'exit', 'post', 'result *', 'st 0.02'],
    output:
      /^(move |pong |Error \(|Illegal move: |tellusererror |# |setup |piece |offer draw$|\d+ -?\d+ |(1-0|0-1|1\/2-1\/2) \{)/,
  },
  mgtp: {
    first: '16 time_left red 900\n16 time_left black 900',
    quiet: ['11 flip CELL PIECE', '11 flip CELL PIECE', '10 move CELL CELL', '8 num_repetition N', '14 ready'],
    asking: ['12 genmove red', '12 genmove black'],
    // A search whose thread is killed answers with the protocol's error.
    answer: /^(=12 [a-d]\d [a-d]\d$|\?12 the search failed: its thread ended)/,
    others: ['7 reset_board', `18 init_board PIECE X PIECE ${'- '.repeat(29)}${'0 '.repeat(13)}1`],
    output: /^[=?]/,
  },
};

const runs = Object.keys(PROTOCOLS).flatMap((name) =>
  Array.from({ length: RUNS }, (_, index) => ({ name, seed: FUZZ_SEED + index })),
);

test.for(runs)('$name from seed $seed: one answer to each question, and a clean end', async ({ name, seed }) => {
  const { first, quiet, asking, answer, others, output } = PROTOCOLS[name];
  const random = new Random(seed);
  const chance = (times: number) => (random.int() >>> 0) % times === 0;
  const pick = <T>(items: readonly T[]) => items[(random.int() >>> 0) % items.length];
  // Compiling a game is the dearest thing here, so a run keeps to a few.
  const games = [pick(allGames()), pick(allGames())];
  const words: typeof WORDS = {
    ...WORDS,
    GAME: [...games.map(({ id }) => id), 'xiangqi', 'free-legs+chess', 'auto'],
    FEN: [...games.map(({ start }) => start), ...ENDINGS],
  };
  const filled = (command: string) => command.replace(/\b[A-Z]+\b/g, (word) => pick(words[word] ?? [word]));
  const spoilt = (command: string) => command.replace(/\S+/g, (word) => (chance(3) ? pick(JUNK) : word));

  const engine = talk();
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  let asked = 0;
  engine.send(first);
  for (let i = 0; i < COMMANDS_IN_A_RUN; i++) {
    if (chance(4)) {
      engine.send(filled(pick(asking)));
      asked++;
    } else if (chance(2)) engine.send(filled(pick(others)));
    else engine.send(chance(3) ? spoilt(filled(pick(quiet))) : filled(pick(quiet)));
    if (chance(8)) await sleep(40);
    if (chance(80)) for (const worker of engine.workers) void worker.terminate();
  }
  if (chance(2)) engine.send(name === 'mgtp' ? '5 quit' : 'quit');
  engine.close();
  await engine.ended;
  stderr.mockRestore();

  expect(matching(engine.heard, answer)).toHaveLength(asked);
  expect(engine.heard.filter((line) => !output.test(line))).toEqual([]);
  const faults = [...engine.heard, ...stderr.mock.calls.map(([text]) => String(text))];
  expect(matching(faults, /internal error|(search|perft) failed(?!: its thread ended)/)).toEqual([]);
  await vi.waitFor(() => expect(engine.workers.size).toBe(0), 60_000);
});
