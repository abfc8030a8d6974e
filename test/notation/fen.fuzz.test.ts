import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Game } from '../../src/game/game.js';
import { FUZZ_SEED, fuzzRuns } from '../support/fuzz.js';
import { gameOf, garbled, unlessRefused } from '../variants/support.js';

const RUNS = fuzzRuns(50);
const IDS =
  'xiangqi loneking janggi marseillais giant shuangqiu banqi+chain-captures luoqi jieqi banqi-three sanguo yanyi chess-four'.split(
    ' ',
  );
const PARTS = [...'KkRrPpXxGabcd-*/[]@+:, 0129\n\0帥😀', 'aK', 'e4', ' - ', '99999999999', '3+3'];

test.each(IDS)('a garbled FEN or move of %s is refused, or can be played on', (id) => {
  const random = new Random(FUZZ_SEED);
  const game = gameOf(id);
  let accepted = 0;
  for (let run = 0; run < RUNS; run++) {
    if (game.result().over || game.moves.length > 80) while (game.undo());
    const move = random.pick(game.outcomes(random.pick(game.legalMoves())));
    const text = garbled(move, PARTS, random);
    const before = game.fen();
    if (unlessRefused(() => [game.play(text)])) expect(game.undo()).toBe(text);
    expect(game.fen()).toBe(before);
    game.play(move);

    // The board is most of a FEN, so the other fields get slips of their own.
    const kept = run % 3 === 0 ? 0 : before.indexOf(' ');
    const fen = before.slice(0, kept) + garbled(before.slice(kept), PARTS, random);
    const read = unlessRefused(() => new Game(game.variant, { fen }));
    if (!read) continue;
    accepted++;
    expect(new Game(game.variant, { fen: read.fen() }).fen()).toBe(read.fen());
    if (!read.result().over) read.play(random.pick(read.outcomes(random.pick(read.legalMoves()))));
  }
  expect(accepted).toBeGreaterThan(0);
  expect(accepted).toBeLessThan(RUNS);
});
