import { expect, test } from 'vitest';
import { answers, talk } from './talk.js';

/** `init_board`, with the cells from a8 on, and the rest empty. */
const board = (cells: string, counts = '00000000000000') =>
  `18 init_board ${[...cells.padEnd(32, '-'), ...counts].join(' ')}`;

test('each command has one answer, under its number', async () => {
  const lines = await answers([
    ...['0 protocol_version', '1 name', '3 known_command flip', '3 known_command fly', '6 boardsize 4 8'],
    ...['8 num_repetition 3', '9 num_moves_to_draw 180', '13 game_over DRAW', '15 time_settings 900', '17 showboard'],
    ...['5 quit', '1 name'],
  ]);
  expect(lines).toEqual(['=0 1.1.0', '=1 bianqi', '=3 true', '=3 false', '=6', '=8', '=9', '=13', '=15', '=17', '=5']);
  const names = await answers(['4 list_commands']);
  expect([names.length, names[0], names[12], names[18]]).toEqual([19, '=4 protocol_version', 'genmove', 'init_board']);
});

test('a failure names its cause, and changes nothing', async () => {
  const lines = await answers([
    ...['11 flip a1 K', '11 flip a2 K', '11 flip a1 k', '11 flip e1 k', '11 flip a2 Q', '10 move a1 a2', '99 fly'],
    ...['name', '18 init_board X', board('XK'), '11 flip a2 k'],
  ]);
  expect(lines).toEqual([
    '=11',
    '?11 the pool cannot supply that piece',
    '?11 illegal flip on a1',
    "?11 'e1' is no cell from a1 to d8",
    expect.stringMatching(/^\?11 'Q' is no piece/),
    '?10 illegal move a1 a2',
    "?99 unknown command 'fly'",
    "? a command must begin with its number, not 'name'",
    expect.stringMatching(/^\?18 init_board needs 32 cells/),
    expect.stringMatching(/^\?18 .*the pool has 0 pieces, but 1 are face down/),
    '=11',
  ]);
});

test('the counts of init_board are read in the first order that fits', async () => {
  // The second count is of red guards in one order, and of black kings in the other.
  expect(await answers([board('XPp', '01000000000000'), '11 flip a8 G'])).toEqual(['=18', '=11']);
  expect(await answers([board('XGGp', '01000000000000'), '11 flip a8 k'])).toEqual(['=18', '=11']);
});

test('a game, and positions set up in the middle of one', async () => {
  const engine = talk();
  const ask = (line: string) => engine.ask(/^[=?]/, line);
  expect([await ask('7 reset_board'), await ask('14 ready')]).toEqual(['=7', '=14']);
  expect(await ask('12 genmove unknown')).toMatch(/^=12 ([a-d][1-8]) \1$/);
  for (const line of ['11 flip b7 g', '11 flip b6 P', '16 time_left black 8990']) expect(await ask(line)).toMatch(/^=/);
  expect(await ask('12 genmove black')).toMatch(/^=12 (b7 b6|([a-d][1-8]) \2)$/);
  expect(await ask('10 move b7 b6')).toBe('=10');

  await ask('16 time_left red 8000');
  for (const [colour, move] of [
    ['red', 'b8 c8'],
    ['black', 'c8 b8'],
  ]) {
    await ask(board('-Rr'));
    expect(await ask(`12 genmove ${colour}`)).toBe(`=12 ${move}`);
    expect(await ask(`10 move ${move}`)).toBe('=10');
  }
  expect(await ask('12 genmove red')).toBe('=12 a0 a0');
  await ask(board('-RX', '00000000001000'));
  expect([await ask('11 flip c8 r'), await ask('10 move c8 b8')]).toEqual(['=11', '=10']);
});
