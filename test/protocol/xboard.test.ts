import { describe, expect, test } from 'vitest';
import { DIAGONAL, FORWARD, ORTHOGONAL } from '../../src/definition/board.js';
import { hop, leap, slide } from '../../src/definition/patterns.js';
import { betzaOf } from '../../src/protocol/xboard/betza.js';
import { XboardClock } from '../../src/protocol/xboard/clock.js';
import { DESCRIBED_FURTHER, KNOWN_FURTHER } from '../../src/protocol/xboard/further.js';
import { canShow } from '../../src/protocol/xboard/games.js';
import { select } from '../../src/variants/registry.js';
import { answers, talk } from './talk.js';

const xboard = (...lines: string[]) => answers(['xboard', ...lines]);

test('the games listed are those whose board XBoard can keep, with house rules first', async () => {
  const games = /variants="([^"]*)"/
    .exec((await answers(['protover 2'], 'xiangqi+pass+free-legs')).join())?.[1]
    .split(',');
  const shown = ['normal', 'xiangqi', 'giveaway', 'janggi', 'daxiangxi', 'free-legs+xiangqi', 'free-legs+pass+xiangqi'];
  expect(games).toEqual(expect.arrayContaining(shown));
  const others = ['chess', 'marseillais', 'wuhu', 'guangxiangxi', 'chaohan', 'sanguo', 'banqi', 'jieqi', 'missile'];
  expect(games?.filter((game) => others.includes(game))).toEqual([]);
});

test('a game that XBoard lacks is described, and one that it has is not', async () => {
  expect(await xboard('variant xiangqi', 'variant giveaway', 'variant normal')).toEqual([]);
  expect(await xboard('variant free-legs+minixiangqi', 'variant banqi')).toEqual([
    expect.stringMatching(/^Error \(.*free-legs does not go with minixiangqi\): variant/),
    expect.stringMatching(/^Error \(.*hidden pieces\): variant banqi$/),
  ]);
  expect(await xboard('variant free-legs+manchu')).toEqual([
    'setup (.N.R.AB..KPC..M........n.r.ab..kpc..m.......) 9x10+0_xiangqi rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1',
    ...['K& W', 'A& F', 'B& A', 'N& N', 'R& R', 'C& mRcpR', 'P& fWsW', 'M& RNmRcpR'].map((text) => `piece ${text}`),
  ]);
});

test.for([
  ['afsafW', leap(ORTHOGONAL, { straight: 1, outward: 2 })],
  ['afsF', leap(DIAGONAL, { straight: 1, outward: 1 })],
  ['rfNlfN', leap(FORWARD, { straight: 1, outward: 1, blockedBy: 'none' })],
  ['cC', leap(ORTHOGONAL, { straight: 2, outward: 1, blockedBy: 'all', only: 'capture' })],
  ['mpafmpafmpafW', leap(ORTHOGONAL, { straight: 4, blockedBy: 'none' })],
  ['vR3brB3', slide([0, 4, 3], { range: 3 })],
  ['fN0', { ...slide(FORWARD), stride: [0, 1], betza: 'fNN' }],
  ['cpB', hop(DIAGONAL, { only: 'capture' })],
] as const)('Betza notation: %s', ([text, pattern]) => {
  expect(betzaOf([pattern])).toBe(text);
});

describe('the clock', () => {
  test('counts the moves of a session, and keeps time if it is not told', () => {
    const clock = new XboardClock();
    clock.level(['2', '1:30', '0.5'], 4);
    expect(clock.limits(5, 10).clock).toEqual({ time: 90_000, increment: 500, movesToGo: 2 });
    clock.charge(5, 1500);
    expect(clock.limits(7, 10).clock).toEqual({ time: 89_000, increment: 500, movesToGo: 1 });
    clock.charge(7, 500);
    expect(clock.limits(9, 10).clock).toEqual({ time: 179_000, increment: 500, movesToGo: 2 });
    clock.setCentisecondsLeft('-3');
    expect(clock.limits(9, 10).clock?.time).toBe(-30);
  });

  test('a new game keeps the time for a move, but not the depth', () => {
    const clock = new XboardClock();
    clock.setSecondsPerMove('0.1');
    clock.setDepth('3');
    expect(clock.limits(0, 10)).toEqual({ depth: 3, movetime: 90 });
    clock.newGame();
    expect(clock.limits(0, 10)).toEqual({ movetime: 90 });
  });
});

test('moves, positions and errors', async () => {
  expect(
    await xboard(
      ...['force', 'e2e4', 'e2e4', 'remove', 'undo', 'e2e4', 'fly', 'option MultiPV=0', 'option Skill Level=3'],
      ...['setboard 8/8 w', 'e7e5', 'go', 'new', 'force', 'f2f3', 'e7e5', 'g2g4', 'usermove d8h4'],
    ),
  ).toEqual([
    'Illegal move: e2e4',
    'Error (no move to take back): remove',
    'Error (unknown command): fly',
    expect.stringMatching(/^Error \(MultiPV must be .*\): option MultiPV=0$/),
    'tellusererror Illegal position',
    expect.stringMatching(/^# FEN/),
    'Illegal move: e7e5',
    'Error (no legal position): go',
    '0-1 {checkmate}',
  ]);
  const lines = await xboard('force', 'variant janggi', 'usermove @@@@', '@@@@');
  expect(lines.at(-1)).toBe('0-1 {two passes}');
});

test('playing', async () => {
  const engine = talk();
  const said = async (...lines: string[]) => {
    engine.send(...lines, 'ping 1');
    return (await engine.until(/^pong/)).slice(0, -1).filter((line) => !/^(setup|piece)/.test(line));
  };
  expect(await said('xboard', 'new', 'sd 2', 'usermove e2e4')).toEqual([expect.stringMatching(/^move /)]);
  expect(await said('new', 'st 1000', 'go', 'force')).toEqual([]);
  expect(await said('setboard 7k/8/8/8/8/8/8/R3K3 b - - 99 80', 'sd 2', 'go')).toEqual([
    'offer draw',
    expect.stringMatching(/^move h8/),
  ]);
  const passed = 'rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b - - 0 1';
  expect(await said('new', 'variant janggi', 'sd 2', `setboard ${passed}`)).toContainEqual(
    expect.stringMatching(/^move /),
  );
  const mate = ['variant manchu', 'setboard 4k4/R8/9/8p/9/9/9/9/9/1R1K5 w', 'sd 3'];
  expect(await said('new', ...mate, 'go')).toEqual(['move b0b9', '1-0 {checkmate}']);
  // Against an engine, XBoard might not believe the winner.
  expect(await said('new', ...mate, 'computer', 'go')).toEqual(['move b0b9']);
  expect(await said('new', 'variant pass+xiangqi', 'setboard 3k5/4R4/9/9/9/9/9/9/9/4K4 b', 'go')).toEqual([
    'move @@@@',
  ]);
});

test('the further games that are listed can be shown', async () => {
  const listed = /variants="([^"]*)"/.exec((await xboard('protover 2')).join())?.[1].split(',');
  expect(listed).toEqual(expect.arrayContaining([...KNOWN_FURTHER, ...DESCRIBED_FURTHER, 'drops+xiangqi']));
  expect(DESCRIBED_FURTHER.filter((id) => !canShow(select(id).game))).toEqual([]);
});

test.each(['O-O', 'O-O-O'])('%s is understood where the king stands beside its rook', async (move) => {
  const lines = ['variant fischerandom', 'force', 'setboard 4k3/8/8/8/8/8/8/3RKR2 w FD - 0 1', `usermove ${move}`];
  expect(await xboard(...lines, 'usermove O-O')).toEqual(['Illegal move: O-O']);
});
