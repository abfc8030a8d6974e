// The results that rule pages state are checked here, where a short search can do it.
import { expect, test } from 'vitest';
import { explainRules } from '../../src/explain/rules.js';
import { Game } from '../../src/game/game.js';
import { HashTable } from '../../src/search/hash-table.js';
import { Searcher } from '../../src/search/searcher.js';
import { loadVariant } from '../../src/variants/registry.js';

function after<T>(game: Game, move: string, look: () => T): T {
  game.play(move);
  const seen = look();
  game.undo();
  return seen;
}

const searcher = new Searcher(new HashTable(1));
const mateIn = (game: Game, searchmoves?: string[]) =>
  searcher.search(game, { mate: 3, nodes: 300_000, searchmoves }).lines[0].score.mate;

test('the lone king mates within two moves of any placing', () => {
  const game = new Game('loneking');
  expect(game.legalMoves().filter((move) => [2, 3].includes(mateIn(game, [move])))).toHaveLength(45);
});

test('the sepoys win by one fixed advance, whatever the maharajah does', () => {
  const advance = `d7d5 b8c6 d8d6 e7e5 g8f6 a7a5 a8a6 a6b6 c8g4 e5e4 d6e5
    f8e7 e8g8 b6b2 f8a8 a8a6 a6b6 b6b3 h7h5 g7g5 f6h7 e5d4`.split(/\s+/);
  let fens = new Set([new Game('maharajah').fen()]);
  for (const planned of advance) {
    const next = new Set<string>();
    for (const fen of fens) {
      const game = new Game('maharajah', { fen });
      for (const move of game.legalMoves()) {
        after(game, move, () => {
          const isTaken = game.legalMoves().some((reply) => reply.slice(2, 4) === move.slice(2));
          if (!isTaken) next.add(after(game, planned, () => game.fen()));
        });
      }
    }
    fens = next;
  }
  expect(fens.size).toBeGreaterThan(0);
  for (const fen of fens) expect(mateIn(new Game('maharajah', { fen })), fen).toBeLessThan(0);
});

test('a rule page states a known result, but not once a house rule may have changed it', () => {
  const page = (id: string) => explainRules(loadVariant(id), { colour: false, letters: true, language: 'en' });
  expect(page('loneking')).toMatch(/With best play\n-+\n- The game is decided/);
  expect(page('loneking+free-legs')).not.toContain('With best play');
});
