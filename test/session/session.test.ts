import { afterEach, describe, expect, test, vi } from 'vitest';
import { formatMove } from '../../src/notation/coordinates.js';
import { formatTime } from '../../src/session/clocks.js';
import { parseLevel, thinkingTime } from '../../src/session/levels.js';
import { rematch, withPreferences } from '../../src/session/new-game.js';
import { Opponent } from '../../src/session/opponent.js';
import { Session } from '../../src/session/session.js';
import { sessionRecord } from '../../src/session/session-record.js';
import { localEngine, played, start, texts } from '../terminal/play/support.js';

const board = (session: Session) => session.shown().fen().split(' ')[0];
const ranks = (session: Session) => board(session).split('/').reverse();

afterEach(() => vi.useRealTimers());

describe('seats', () => {
  test.each([
    ['xiangqi', undefined, 'pe'],
    ['xiangqi', 'black', 'ep'],
    ['xiangqi', '黑', 'ep'],
    ['xiangqi', '红方', 'pe'],
    ['xiangqi', 'all', 'pp'],
    ['xiangqi', 'none', 'ee'],
    ['banqi', 'Second', 'ep'],
    ['sanguo', 'shu, 3', 'pep'],
  ])('%s with the side %s', (variant, side, players) => {
    expect(start(variant, { side }).players.map(([letter]) => letter)).toEqual([...players]);
  });

  test('a random side follows from the seed, and can be either', () => {
    const sides = (): number[] =>
      Array.from({ length: 12 }, (_, seed) => start('chess', { side: 'random', seed }).players.indexOf('person'));
    expect(new Set(sides())).toEqual(new Set([0, 1]));
    expect(sides()).toEqual(sides());
  });

  test('an unknown side is refused with the choices', () => {
    expect(() => start('chess', { side: 'red' })).toThrow("chess has no side 'red'; choose from white, black,");
  });

  test('a resumed game keeps what is not chosen again', () => {
    const session = withPreferences(played(start('xiangqi', { level: 3 }), 'h3e3'), { side: 'black', limits: {} });
    expect(session.saved()).toMatchObject({ level: 3, limits: { depth: 1 }, players: ['engine', 'person'] });
    expect(texts(session)).toEqual(['h3e3']);
  });
});

describe('undo', () => {
  test("takes back a person's move and the engine's reply", () => {
    const session = played(start('xiangqi'), 'h3e3 h10g8 h1g3 i10h10');
    expect(session.undo()).toEqual({ plies: 2, reshuffled: false });
    expect(texts(session)).toEqual(['h3e3', 'h10g8']);
  });

  test('takes back one move between two people', () => {
    const session = played(start('xiangqi', { side: 'all' }), 'h3e3 h10g8');
    session.undo();
    expect(texts(session)).toEqual(['h3e3']);
  });

  test("leaves the engine's first move", () => {
    expect(played(start('xiangqi', { side: 'black' }), 'h3e3').undo()).toBeUndefined();
  });

  test('takes back a whole turn of two plies, or the half that has been played', () => {
    const session = played(start('wuhu'), 'e4e5 e5e6 a7a6 a4a5');
    expect(session.undo()?.plies).toBe(1);
    expect(session.undo()?.plies).toBe(3);
  });

  test('takes back a resignation alone', () => {
    const session = played(start('xiangqi'), 'h3e3 h10g8');
    session.forfeit(0, 'resignation');
    expect(session.result()).toMatchObject({ score: '0-1', winner: 1 });
    session.undo();
    expect([session.result().over, session.plies.length]).toEqual([false, 2]);
  });
});

describe('face-down pieces', () => {
  test('a seed gives one deal', () => {
    const flips = (seed: number) => texts(played(start('banqi', { seed, side: 'all' }), 'a1 b1 c1 d1 e1 f1'));
    expect(flips(5)).toEqual(flips(5));
    expect(flips(5)).not.toEqual(flips(6));
  });

  test.each([
    ['banqi', 'a1', 'c2'],
    ['jieqi', 'a4a5', 'a7a6'],
    ['luoqi', '@ a1', '@'],
  ])('in %s, what was seen before an undo says nothing, and the game still resumes', (variant, kept, probe) => {
    const session = played(start(variant, { side: 'all' }), kept);
    const before = texts(session);
    const seen = new Set();
    for (let i = 0; i < 12; i++) {
      seen.add(texts(played(session, probe)).at(-1));
      expect(session.undo()).toEqual({ plies: 1, reshuffled: true });
    }
    expect(seen.size).toBeGreaterThan(2);
    expect(texts(session)).toEqual(before);
    const resumed = new Session(session.saved());
    expect(texts(played(resumed, probe))).toEqual(texts(played(session, probe)));
  });

  const captures = (side: string) => played(start('jieqi', { side }), 'b3b10 h8h1');
  const lengths = (moves: readonly string[]) => moves.map((move) => move.replace(/.*\d/, '').length);

  test.each([
    ['red', [2, 1]],
    ['black', [1, 2]],
    ['all', [1, 1]],
    ['none', [1, 1]],
  ])('with the side %s, the screen and a record show only what it may know', (side, letters) => {
    const session = captures(side);
    expect(lengths(session.shown().moves)).toEqual(letters);
    expect(lengths(sessionRecord(session).moves.map(({ text }) => text))).toEqual(letters);
    expect(Array.from(session.shownPlies(), ({ played }) => (played.outcome > 255 ? 2 : 1))).toEqual(letters);
  });

  test('the end shows everything, and so cannot be taken back', () => {
    const session = captures('red');
    session.forfeit(0, 'resignation');
    expect(lengths(session.shown().moves)).toEqual([2, 2]);
    expect([session.undo(), session.result().over]).toEqual([undefined, true]);
  });

  test('the engine is not told what it has lost', async () => {
    const engine = localEngine();
    await new Opponent(engine).choose(played(start('jieqi'), 'b3b10'));
    expect(lengths(engine.asked[0].moves)).toEqual([1]);
  });

  test('a game taken over from a record keeps what the record showed', () => {
    const session = played(start('banqi', { moves: ['a1a1K', 'b1b1k'] }), 'c1');
    expect(ranks(session)[0]).toMatch(/^Kk[^XKk]X{5}$/);
    expect(texts(new Session(session.saved()))).toEqual(texts(session));
  });
});

describe('giving up among several seats', () => {
  test('the engine plays on for one of two people', () => {
    const session = start('sanguo', { side: 'shu,wu' });
    session.forfeit(0, 'resignation');
    expect([session.result().over, session.players]).toEqual([false, ['engine', 'person', 'engine']]);
  });

  test('the last person ends the game, with no winner', () => {
    const session = start('sanguo');
    session.forfeit(0, 'time');
    expect(session.result()).toEqual({ score: '*', over: true, reason: 'time' });
  });
});

describe('clocks', () => {
  test('only the mover pays, and a turn of two plies earns one increment', () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const session = start('wuhu', { clock: { time: 60_000, increment: 2000 } });
    for (const move of ['e4e5', 'e5e6']) {
      session.clocks?.start(0);
      vi.advanceTimersByTime(5000);
      played(session, move);
    }
    vi.advanceTimersByTime(9000);
    expect(session.saved().clock?.left).toEqual([52_000, 60_000]);
    expect(rematch(session).saved().clock?.left).toEqual([60_000, 60_000]);
  });

  test('are written in minutes and seconds', () => {
    expect([0, 1, 59_001, 245_000, 3_845_000].map(formatTime)).toEqual(['0:00', '0:01', '1:00', '4:05', '1:04:05']);
  });
});

describe('odds', () => {
  test.each([
    ['xiangqi', 'horse', 'R1BAKABNR'],
    ['xiangqi', '讓雙馬', 'R1BAKAB1R'],
    ['xiangqi', '单车', '1NBAKABNR'],
    ['xiangqi', 'one horse,i1', 'R1BAKABN1'],
    ['xiangqi', 'nine-pieces', 'RN2K2NR'],
    ['chess', '讓馬', 'R1BQKBNR'],
    ['chess', 'queen', 'RNB1KBNR'],
  ])('%s at %s', (variant, odds, backRank) => {
    const session = start(variant, { odds });
    expect([ranks(session)[0], session.players, session.seat]).toEqual([backRank, ['engine', 'person'], 0]);
  });

  test('nine pieces include every soldier, and a rook takes its castling with it', () => {
    expect(board(start('xiangqi', { odds: 'nine-pieces' }))).not.toContain('P');
    expect(start('chess', { odds: 'rook' }).shown().fen()).toContain(' w Kkq ');
  });

  test.each([
    ['xiangqi', 'queen', "Red has no 'queen' to give; xiangqi has first-move,"],
    ['xiangqi', 'horse,two-horses', "Red has no 'horse'"],
    ['xiangqi', 'king', "Red has no 'king'"],
    ['xiangqi', 'horse,two-moves', 'moves in hand go with no other odds'],
    ['jieqi', 'two-moves', 'no moves in hand'],
    ['sanguo', 'horse', 'two seats'],
  ])('%s refuses %s', (variant, odds, cause) => {
    expect(() => start(variant, { odds })).toThrow(cause);
  });

  test('moves in hand are quiet, come first, and can be saved and taken back', () => {
    const session = start('xiangqi', { odds: 'three-moves' });
    const choices = () => session.choices().map((move) => formatMove(session.shown().position, move));
    expect(choices()).toContain('h3h5');
    expect(choices().filter((move) => ['h3h6', 'h3h10'].includes(move))).toEqual([]);
    played(session, 'h3e3 h1g3');
    expect([session.seat, choices().includes('e3e7')]).toEqual([0, true]);
    played(session, 'i1h1 h10g8');
    expect(new Session(session.saved()).shown().fen()).toBe(session.shown().fen());
    expect(sessionRecord(session).moves.map(({ text }) => text)).toEqual(['i1h1', 'h10g8']);
    session.undo();
    session.undo();
    expect([texts(session), session.movesInHand]).toEqual([['h3e3'], 1]);
  });
});

describe("janggi's set-ups", () => {
  test.each([
    [{ setup: 'outer' }, 'RBNA1ANBR', 'rnba1abnr'],
    [{ setup: 'left', side: 'han' }, 'RNBA1ABNR', 'rnba1anbr'],
    [{ setup: '왼상차림,馬象馬象' }, 'RBNA1ABNR', 'rbna1abnr'],
  ])('%o', (options, cho, han) => {
    const rows = ranks(start('janggi', options));
    expect([rows[0], rows[9]]).toEqual([cho, han]);
  });

  test('are refused elsewhere', () => {
    expect(() => start('xiangqi', { setup: 'left' })).toThrow('Red has no choice of set-up');
    expect(() => start('janggi', { setup: 'middle' })).toThrow('choose from inner, outer, left, right');
  });
});

describe('the engine', () => {
  test('levels have numbers and names, and a higher one thinks longer', () => {
    expect(['0', '２０', 'Hard', '入门', '21', '', 'x'].map(parseLevel)).toEqual([0, 20, 14, 0, ...new Array(3)]);
    expect(thinkingTime(20, 1)).toBeGreaterThan(thinkingTime(8, 1));
    expect(thinkingTime(20, 6)).toBeLessThan(thinkingTime(20, 1));
  });

  test('varies its opening by the seed', async () => {
    const opening = (seed: number) =>
      new Opponent(localEngine()).choose(start('xiangqi', { side: 'black', seed, level: 20, limits: { depth: 3 } }));
    const moves = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8, 1].map(opening));
    expect(new Set(moves).size).toBeGreaterThan(1);
    expect(moves[8]).toBe(moves[0]);
  });

  test.each([
    ['at the start', undefined, false],
    ['when it is losing', '3k5/9/9/9/9/9/9/9/R8/4K4 w', true],
    ['when it is winning', '3k5/r8/9/9/9/9/9/9/9/4K4 w', false],
    ['in a level ending', '3k5/r8/9/9/9/9/9/9/8R/5K3 w', true],
  ])('answers a draw %s', async (_, fen, accepts) => {
    const session = start('xiangqi', { fen, limits: { depth: 2 } });
    expect(await new Opponent(localEngine()).acceptsDraw(session, 1)).toBe(accepts);
  });
});
