import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Game } from '../../src/game/game.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { TimeManager } from '../../src/search/time-manager.js';

const EASY = { fall: 0, fallSinceLastTurn: 0, stable: 9, elsewhere: 0.05 };
const HARDEST = { fall: 900, fallSinceLastTurn: 900, stable: 0, elsewhere: 1 };

let now = 0;
beforeEach(() => {
  now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => {
  vi.restoreAllMocks();
});

/** The milliseconds that a move takes, if an iteration ends in each of them. */
function timeTaken(clock, iteration) {
  now = 0;
  const time = new TimeManager({ clock }, {});
  while (!time.isSpent(0) && time.allowsIteration(iteration)) now++;
  return now;
}

test.each([{ fall: 40 }, { fallSinceLastTurn: 40 }, { stable: 0 }, { elsewhere: 0.6 }])(
  'a move gets more time with %o',
  (sign) => {
    const clock = { time: 60_000, increment: 500 };
    expect(timeTaken(clock, { ...EASY, ...sign })).toBeGreaterThan(1.1 * timeTaken(clock, EASY));
  },
);

test.each([
  { time: 2000, increment: 20 },
  { time: 300, increment: 500 },
  { time: 5000, increment: 0 },
  { time: 2000, increment: 0, movesToGo: 10 },
])('200 of the hardest moves do not lose on time with %o', ({ time, increment, movesToGo }) => {
  let left = time;
  for (let move = 0; move < 200; move++) {
    const toGo = movesToGo && movesToGo - (move % movesToGo);
    left -= timeTaken({ time: left, increment, movesToGo: toGo }, HARDEST);
    expect(left).toBeGreaterThan(100);
    left += increment + (toGo === 1 ? time : 0);
  }
});

test('the clock does not run while the search ponders', () => {
  let isPondering = true;
  const time = new TimeManager({ clock: { time: 1000 } }, { pondering: () => isPondering });
  now = 5000;
  expect([time.isClockRunning(), time.isSpent(0), time.allowsIteration(EASY)]).toEqual([false, false, true]);
  isPondering = false;
  expect([time.isClockRunning(), time.isSpent(0), time.allowsIteration(EASY)]).toEqual([true, false, true]);
  now += 1000;
  expect([time.isSpent(0), time.allowsIteration(EASY)]).toEqual([true, false]);
});

describe('a fall of the score since the last turn', () => {
  const searcher = new Searcher(new HashTable(1));
  const CHARIOT_UP = '1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR';

  /** The fall that the time manager hears of in a search from the start, after one with Red a chariot up. */
  function fallAfter(mover, between = () => {}) {
    const asked = vi.spyOn(TimeManager.prototype, 'allowsIteration');
    searcher.clear();
    searcher.search(new Game('xiangqi', { fen: `${CHARIOT_UP} ${mover}` }), { depth: 2 });
    between();
    searcher.search(new Game('xiangqi'), { depth: 2, clock: { time: 1000 } });
    return asked.mock.lastCall[0].fallSinceLastTurn;
  }

  test('counts for the same seat', () => {
    expect(fallAfter('w')).toBeGreaterThan(200);
  });

  test('does not count for another seat, or in a new game', () => {
    expect(fallAfter('b')).toBe(0);
    expect(fallAfter('w', () => searcher.clear())).toBe(0);
  });
});
