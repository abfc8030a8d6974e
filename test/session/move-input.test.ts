import { expect, test } from 'vitest';
import { Cells, fromOf, type Move, toOf } from '../../src/core/encoding.js';
import { legalMoves } from '../../src/core/generate.js';
import { Random } from '../../src/core/random.js';
import { sceneOf } from '../../src/diagram/scene.js';
import { Game } from '../../src/game/game.js';
import { formatMove } from '../../src/notation/coordinates.js';
import { MoveInput } from '../../src/session/move-input.js';
import { GAMES } from '../../src/variants/catalogue.js';
import { loadVariant } from '../../src/variants/registry.js';

function inputFor({ position }: Game, moves = legalMoves(position)) {
  const [played, refusals]: [Move[], string[]] = [[], []];
  const input = new MoveInput(position, moves, {
    play: (move) => played.push(move),
    refuse: (why) => refusals.push(why('en')),
  });
  const click = (...names: string[]) => {
    for (const name of names) input.click(position.variant.layout.cellNamed(name));
  };
  return { input, played, refusals, click };
}

/** Whether clicks play a move, or lead to a question that offers it. */
function isReachable(game: Game, moves: Move[], move: Move): boolean {
  const { held, hands } = sceneOf(game.position);
  const inHand = [held, ...(hands?.[game.seat] ?? []).map(({ piece }) => piece)];
  return (fromOf(move) === Cells.Nowhere ? inHand : [0]).some((piece) => {
    const { input, played } = inputFor(game, moves);
    if (input.offBoard.includes(move)) return true;
    if (fromOf(move) === Cells.Nowhere) input.pick({ cell: Cells.Nowhere, piece });
    else input.click(fromOf(move));
    if (played.length + input.question.length === 0) input.click(toOf(move));
    return [...played, ...input.question].includes(move);
  });
}

test.each([...GAMES.map(({ id }) => id), 'kyotoshogi', 'xiangqi+drops', 'chess960'])(
  'clicks can make the moves of a random game of %s',
  (id) => {
    const [game, random] = [new Game(loadVariant(id)), new Random(1)];
    while (game.plies < 16 && !game.result().over) {
      const moves = legalMoves(game.position);
      const move = random.pick(moves);
      const text = formatMove(game.position, move);
      expect(isReachable(game, moves, move), `${game.fen()}: ${text}`).toBe(true);
      game.play(random.pick(game.outcomes(text)));
    }
  },
);

test('a promotion asks which piece, and plays nothing until it is told', () => {
  const game = new Game(loadVariant('chess'), { fen: '7k/P7/8/8/8/8/8/K7 w - - 0 1' });
  const { input, played, click } = inputFor(game);
  click('a7', 'a8');
  expect(input.question.map((move) => formatMove(game.position, move)).sort()).toEqual([
    'a7a8b',
    'a7a8n',
    'a7a8q',
    'a7a8r',
  ]);
  expect(played).toEqual([]);
});

test('a refused move or drop says why', () => {
  const game = new Game(loadVariant('crazyhouse'), { fen: '7k/8/8/8/8/8/8/K7[PN] w - - 0 1' });
  const { input, played, refusals, click } = inputFor(game);
  click('a1', 'a3');
  input.pick({ cell: Cells.Nowhere, piece: game.variant.layout.pieceLettered('P') });
  click('c8');
  expect(refusals).toEqual([expect.stringMatching(/king/), expect.stringMatching(/pawn/)]);
  expect([played, input.isRefused]).toEqual([[], true]);
});
