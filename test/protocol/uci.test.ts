import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { parseGo } from '../../src/protocol/go.js';
import { allGames, loadVariant } from '../../src/variants/registry.js';
import { scratchFolder } from '../support/cli.js';
import { answers, matching, talk } from './talk.js';

const set = (name: string, value: string | number) => `setoption name ${name} value ${value}`;
const errors = (lines: string[]) => matching(lines, /error/);
const fens = (lines: string[]) => matching(lines, /^Fen: /).map((line) => line.slice('Fen: '.length));
const CENTRAL_CANNON = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 1';

describe('options', () => {
  test('every game is listed, and no name or choice holds a word at which clients cut the line', async () => {
    const options = matching(await answers(['uci']), /^option/);
    for (const { id } of allGames()) expect(options[0]).toContain(` var ${id} `);
    const texts = options.flatMap((line) => line.split(/^option name | type \w+| default | var | min | max /));
    expect(matching(texts, /name|type|default|value|\b(var|min|max)\b/)).toEqual([]);
  });

  test('sending every default back changes nothing', async () => {
    const defaults = (await answers(['uci'])).flatMap((line) => {
      const [, name, value] = /^option name (.+) type \w+ default (\S+)/.exec(line) ?? [];
      return name ? set(name, value) : [];
    });
    const lines = await answers(['position startpos moves h2e2', ...defaults, 'd', 'startpos moves h2e2', 'd']);
    expect(defaults.length).toBeGreaterThan(25);
    expect([errors(lines), fens(lines)]).toEqual([[], [CENTRAL_CANNON, CENTRAL_CANNON]]);
  });

  test('FirstRank renames the ranks, and keeps the position', async () => {
    const lines = await answers(['startpos moves h2e2', set('firstrank', 1), 'd', 'startpos moves h3e3', 'd']);
    expect([errors(lines), fens(lines)]).toEqual([[], [CENTRAL_CANNON, CENTRAL_CANNON]]);
  });

  test.for([
    ['xiangqi+pass', 'h2e2'],
    ['jieqi', 'e0e1'],
    ['janggi', 'e2e1'],
    ['chess', 'e2e4'],
  ])('an engine started in %s takes %s', async ([variant, move]) => {
    expect(await answers([`position startpos moves ${move}`], variant)).toEqual([]);
  });

  test('a ticked house rule joins the game, whichever is set first, until it is unticked', async () => {
    const jump = 'position startpos moves b1d2';
    const [tick, untick, xiangqi] = [
      set('free-legs', 'true'),
      set('free-legs', 'false'),
      set('UCI_Variant', 'xiangqi'),
    ];
    expect(await answers([tick, xiangqi, jump])).toEqual([]);
    expect(await answers([xiangqi, tick, jump, untick, jump])).toEqual([
      "info string error: illegal move 'b1d2' (ply 1)",
    ]);
    const blind = [set('blind-captures', 'true'), set('UCI_Variant', 'banqi'), 'startpos moves a1a1P d1d1p a1b1p'];
    expect(await answers(blind)).toEqual(['info string blind-captures does not apply to xiangqi']);
  });

  test('house rules that do not fit are refused by name', async () => {
    const lines = await answers([
      set('promote', 'true'),
      set('promote-all', 'true'),
      set('UCI_Variant', 'xiangqi+promote-gold'),
      set('UCI_Variant', 'chess'),
      set('pass', 'true'),
    ]);
    expect(lines).toEqual([
      expect.stringMatching(/error: .* promote and promote-all conflict/),
      expect.stringMatching(/error: .* promote and promote-gold conflict/),
      'info string promote does not apply to chess',
      'info string error: the house rule pass does not go with chess',
    ]);
  });

  test('the limits of a game can be changed', async () => {
    const cycle = 'position startpos moves b0c2 b9c7 c2b0 c7b9';
    const chase = 'fen 3k5/9/9/9/1c7/9/9/9/R8/4K4 w moves a1b1 b5a5 b1a1 a5b5 a1b1 b5a5 b1a1 a5b5';
    const lines = await answers([
      ...[cycle, 'd', set('NoProgressPlies', 4), 'd', set('NoProgressPlies', 0), 'd'],
      ...[set('RepetitionCount', 2), 'd', set('RepetitionCount', 3), chase, 'd', set('Repetition', 'simple'), 'd'],
    ]);
    const results = matching(lines, /^Result/).map((line) => line.split(' ')[1]);
    expect(results).toEqual(['*', '1/2-1/2', '*', '1/2-1/2', '0-1', '1/2-1/2']);
  });

  test('the log has both directions, until it is turned off', async () => {
    const path = join(scratchFolder(), 'two  spaces.log');
    await answers([set('Debug Log File', path), 'foo', set('Debug Log File', '<empty>'), 'bar']);
    expect(readFileSync(path, 'utf8').replace(/^\S+Z /gm, '')).toBe(
      "> foo\n< info string error: unknown command 'foo'\n> setoption name Debug Log File value <empty>\n",
    );
  });
});

test.for([
  [set('Hash', 0), 'Hash must be a whole number from 1 to 2048'],
  [set('Threads', 1025), 'Threads must be a whole number from 1 to 1024'],
  [set('Ponder', 'maybe'), "Ponder must be true or false, not 'maybe'"],
  [set('Opponents', 'kind'), 'one of auto, paranoid, best-reply'],
  [set('Debug Log File', '/no/such/folder/log'), '/no/such/folder/log'],
  [set('VariantPath', '/no/such/games.ini'), '/no/such/games.ini'],
  ['setoption Hash 1', 'name'],
  ['position', 'startpos or fen'],
  ['position startpos h2e2', "moves, not 'h2e2'"],
  [`position startpos moves ${'b0c2 '.repeat(20_001)}`, 'at most 20000 plies'],
  [`position fen ${'9'.repeat(1_000_000)}`, 'at most 1000000 characters'],
  ['go depth 10001', 'depth must be a whole number from 0 to 10000'],
  ['go movetime soon', "movetime must be a number, not 'soon'"],
  ['go searchmoves a0a9', "illegal move 'a0a9'"],
  ['go perft 65', 'from 0 to 64'],
  ['constructor', "unknown command 'constructor'"],
  ['\u001b[2J', "'\uFFFD[2J'"],
  ['bestmove', 'best move'],
])('bad input is one error and changes nothing: %#', async ([line, cause]) => {
  const lines = await answers(['position startpos moves h2e2', line, 'd']);
  expect([errors(lines), fens(lines)]).toEqual([[expect.stringContaining(cause)], [CENTRAL_CANNON]]);
});

describe('clocks', () => {
  const clockOf = (words: string, game: Game) => parseGo(words.split(' '), game).clock;

  test('with more than two seats each has a clock by its letter, and d names the one to move', async () => {
    const game = new Game(loadVariant('sanguo'));
    for (const _ of [1, 2]) game.play(game.legalMoves()[0]);
    expect(clockOf('atime 1 btime 2 ctime 3 ainc 4 binc 5 cinc 6', game)).toEqual({ time: 3, increment: 6 });
    const lines = await answers([`startpos moves ${game.moves.join(' ')}`, 'd'], 'sanguo');
    expect(lines.at(-3)).toBe(`To move: ${game.variant.definition.seats[2].name} (c)`);
  });

  test.each(allGames().filter(({ seats }) => seats.length > 2))(
    'each seat of $id reads its own clock',
    ({ id, seats }) => {
      const game = new Game(loadVariant(id));
      for (const letterOf of [(seat) => seats[seat].letters[0], (seat) => 'abcdefg'[seat]]) {
        const words = seats.map((_, seat) => `${letterOf(seat)}time ${100 + seat} ${letterOf(seat)}inc ${seat}`);
        for (const seat of seats.keys()) {
          game.position.setTurn(seat, false);
          expect(clockOf(words.join(' '), game)).toEqual({ time: 100 + seat, increment: seat });
        }
      }
    },
  );

  test("without the mover's clock another is used, and unknown words are skipped", () => {
    expect(clockOf('hurry 3 btime 700 movestogo 0', new Game(loadVariant('xiangqi')))).toEqual({
      time: 700,
      increment: 0,
    });
  });
});

test('the jieqi clients are understood, though they never name the game', async () => {
  const board = 'xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/R8/2X1X1X1X/1X5X1/9/XXXXKXXXX';
  const pool = 'R1r2N2n2B2b2A2a2C2c2P5p5';
  const engine = talk();
  const isLegalAfter = async (position: string, go: string) => {
    const fen = (await engine.ask(/^Fen: /, position, 'd')).slice('Fen: '.length);
    const [, move] = (await engine.ask(/^bestmove/, go)).split(' ');
    expect(new Game(loadVariant('jieqi'), { fen, firstRank: 0 }).legalMoves()).toContain(move);
    return fen;
  };
  const arena = 'xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w R2r2N2n2B2b2A2a2C2c2P5p5 0 1';
  expect(await isLegalAfter(`position fen ${arena} moves b2b9Pr h7h0n`, 'go wtime 1000 btime 1000 winc 0 binc 0')).toBe(
    'xPxxkxxxx/9/1x7/x1x1x1x1x/9/9/X1X1X1X1X/7X1/9/XXXXKXXnX w A2B2R2N2C2P4a2b2r1n1c2p5 - 0 2',
  );
  for (const fields of [`b ${pool} - 1 1`, `b ${pool} 1 1`, `${pool} b - - 1 1`]) {
    expect(await isLegalAfter(`position fen ${board} ${fields}`, 'go movetime 10')).toBe(
      `${board} b A2B2R1N2C2P5a2b2r2n2c2p5 - 1 1`,
    );
  }
  // Late in the game only an advisor out of its palace shows that this is still jieqi.
  await isLegalAfter('position fen 3k5/9/9/9/A8/9/9/9/9/4K4 w - - 0 1', 'go depth 2');
  expect(errors(engine.heard)).toEqual([]);
  expect(errors(await answers([`position fen ${arena}`], 'xiangqi'))).toHaveLength(1);
  expect(fens(await answers([`position fen ${board} w`, 'startpos moves h2e2', 'd']))).toEqual([CENTRAL_CANNON]);
});

test('commands during a search or a count', async () => {
  const engine = talk('banqi');
  engine.send('go perft 1');
  const branches = await engine.until(/^Nodes/);
  expect([branches.length, branches.at(-1)]).toEqual([449, 'Nodes searched: 448']);
  expect(branches).toContain('c2c2r: 1');

  const kinds = async (last: RegExp, ...lines: string[]) => {
    engine.send(...lines);
    return matching(await engine.until(last), /^(bestmove|readyok|Fen|Nodes|info string)/).map(
      (line) => line.split(' ')[0],
    );
  };
  engine.send(set('UCI_Variant', 'xiangqi'));
  expect(await engine.ask(/^Nodes/, 'go perft 4')).toBe('Nodes searched: 3290240');
  expect(await kinds(/^readyok/, 'go infinite', 'debug on', 'foo', 'isready')).toEqual(['info', 'readyok']);
  expect(await kinds(/^Fen/, 'd')).toEqual(['bestmove', 'Fen:']);
  expect(await kinds(/^readyok/, 'go depth 99', 'd', 'go depth 99', 'isready')).toEqual(['readyok']);
  expect(await kinds(/^readyok/, 'stop', 'isready')).toEqual(['bestmove', 'Fen:', 'bestmove', 'readyok']);
  expect(await engine.ask(/^bestmove/, 'go searchmoves 0000 depth 1')).toBe('bestmove (none)');
  expect(await kinds(/^readyok/, 'go perft 30', 'isready')).toEqual(['readyok']);
  await engine.after(20);
  expect(await engine.ask(/^(info string|Nodes)/, 'stop')).toBe('info string perft stopped');
  expect(await kinds(/^Nodes/, 'go depth 99', 'go perft 2', 'quit', 'd')).toEqual(['bestmove', 'Nodes']);
  await engine.ended;
  expect(engine.heard.at(-1)).toBe('Nodes searched: 1920');
});

test.for([
  [['go depth 3'], /^bestmove/, 'bestmove (none)'],
  [['ucci', 'go depth 3'], /bestmove/, 'nobestmove'],
  [['xboard', 'new', 'go'], /^(move|tell)/, 'tellusererror the search failed: no room'],
  [['12 genmove red'], /^[=?]12/, '?12 the search failed: no room'],
])('a search that cannot run says so, and gives no move: %j', async ([lines, pattern, answer]) => {
  const engine = talk(undefined, 'throw new Error("no room")');
  expect(await engine.ask(pattern, ...lines)).toBe(answer);
  expect(engine.heard.join()).toContain('the search failed: no room');
});
