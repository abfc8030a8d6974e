// Compares our legal moves with those of ffish, Fairy-Stockfish's WebAssembly build, at every ply of seeded random
// games, and reads each game back from ffish's SAN.
// FFISH_GAMES sets the number of games for each variant; the full check has 200.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import { Game } from '../../src/game/game.js';
import { parseRecords } from '../../src/records/reader.js';
import { FORMS } from '../../src/variants/catalogue.js';
import { loadVariant } from '../../src/variants/registry.js';
import { addVariantFile } from '../../src/variants/user-games.js';
import { ROOT } from '../support/cli.js';
import { loadFfish, uncoversKingsEnPassant } from './ffish-compare.js';
import { SHARED } from './programs.js';

const GAMES = Number(process.env.FFISH_GAMES ?? 4);
const PLIES = 160;
const PATIENCE = 120_000 + 2000 * GAMES;
const HOUSE_RULES = readFileSync(join(SHARED, 'cases', 'fairy-house-rules.ini'), 'utf8');
const OUR_GAMES = readFileSync(join(ROOT, 'examples', 'fairy-games.ini'), 'utf8');

const sectionsOf = (ini) => [...ini.matchAll(/^\[([^:\]]+)/gm)].map(([, id]) => id);
const EQUALS = [...HOUSE_RULES.matchAll(/^# (\S+): (?:both|ffish)\b.*\n\[([^:\]]+)/gm)].map(([, id, section]) => [
  section,
  id,
]);

let ffish: typeof import('ffish').default;

beforeAll(async () => {
  ffish = await loadFfish();
  ffish.loadVariantConfig(HOUSE_RULES);
  ffish.loadVariantConfig(OUR_GAMES);
});

/** We read the game in ffish's SAN, and its FEN with promoted pieces marked. */
function expectReadable(game, board, san) {
  const [{ record, error }] = parseRecords(`${san.join(' ')} *`, { variant: game.variant });
  expect(record?.moves.map(({ text }) => text) ?? error.message).toEqual(game.moves);
  const placement = (fen) => fen.split(' ', 2);
  expect(placement(new Game(game.variant, { fen: board.fen(true) }).fen())).toEqual(placement(game.fen()));
}

function expectAgreement(theirs, ours, games = GAMES) {
  // A name that ffish does not know would silently be chess.
  expect(ffish.variants().split(' ')).toContain(theirs);
  const variant = loadVariant(ours);
  let plies = 0;
  for (let seed = 1; seed <= games; seed++) {
    const random = new Random(seed);
    const game = new Game(variant);
    const board = new ffish.Board(theirs);
    const san = ['[Event "ffish"]'];
    for (let moves = game.legalMoves(); ; moves = game.legalMoves()) {
      const expected = board
        .legalMoves()
        .split(' ')
        .filter((move) => move !== '');
      const allowed = expected.filter(
        (move) => moves.includes(move) || !variant.definition.facing || !uncoversKingsEnPassant(board, move),
      );
      if (moves.sort().join() !== allowed.sort().join())
        expect(moves, `${game.fen()} after ${game.moves.join(' ')}`).toEqual(allowed);
      plies++;
      if (moves.length === 0 || game.moves.length === PLIES) break;
      const move = random.pick(moves);
      game.play(move);
      san.push(board.sanMove(move));
      board.push(move);
    }
    expectReadable(game, board, san);
    board.delete();
  }
  expect(plies).toBeGreaterThan(5 * games);
}

describe('our own games', { timeout: PATIENCE }, () => {
  test('the file of house rules has the sections expected', () => expect(EQUALS).toHaveLength(16));
  test.each(['xiangqi', 'manchu', 'minixiangqi', 'janggi', 'chess', 'giveaway', 'antichess'])('%s', (id) =>
    expectAgreement(id, id),
  );
  test.each(FORMS.map(({ id }) => id))('%s', (id) => expectAgreement(id, id));
  test.each(EQUALS)('%s is %s', (section, id) => expectAgreement(section, id));
});

// Random games seldom repeat, so these mostly take moves back, and often pass.
test.each(['janggi', ...FORMS.map(({ id }) => id)])(
  '%s ends when and as it does there',
  { timeout: PATIENCE },
  (id) => {
    const reasons = new Set();
    for (let seed = 1; seed <= 25 * GAMES; seed++) {
      const random = new Random(seed);
      const game = new Game(loadVariant(id));
      const board = new ffish.Board(id);
      const undoes = [seed % 3 === 0 ? 0 : 8, seed % 5 === 0 ? 0 : 8];
      while (!game.result().over) {
        const moves = game.legalMoves();
        const isPass = (move) => /^(\w\d+)\1$/.test(move);
        const own = game.moves.findLast((move, ply) => ply % 2 === game.seat && !isPass(move));
        const back = own?.replace(/^(\w\d+)(\w\d+)$/, '$2$1');
        const roll = random.below(10);
        const wanted = roll < undoes[game.seat] ? back : moves.find((move) => roll === 9 && isPass(move));
        const move = moves.includes(wanted) ? wanted : random.pick(moves);
        game.play(move);
        board.push(move);
        // ffish calls a draw when it finds too little material to mate, which the rules do not.
        if (board.isInsufficientMaterial()) break;
        if (game.result().score !== board.result(true))
          expect(game.result().score, game.moves.join(' ')).toBe(board.result(true));
      }
      reasons.add(game.result().reason);
      board.delete();
    }
    expect([...reasons]).toEqual(
      expect.arrayContaining([id === 'janggimodern' ? 'a move repeated' : 'repetition', 'two passes']),
    );
  },
);

describe('games loaded from ini', { timeout: PATIENCE }, () => {
  beforeAll(() => {
    expect(addVariantFile({ name: 'house-rules.ini', text: HOUSE_RULES }).refusals).toEqual([]);
    expect(addVariantFile({ name: 'games.ini', text: OUR_GAMES }).refusals).toEqual([]);
  });

  test.each([...EQUALS.map(([section]) => section), ...sectionsOf(OUR_GAMES)])('%s', (id) => expectAgreement(id, id));
});
