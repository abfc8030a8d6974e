import { Random } from '../core/random.js';
import type { Variant } from '../core/variant.js';
import { Game } from '../game/game.js';
import { Searcher } from '../search/searcher.js';

/** Middlegames for the games that are measured most. Any other gets them by seeded random play. */
export const MIDDLEGAMES: Readonly<Record<string, readonly string[]>> = {
  xiangqi: [
    'r1bakabr1/9/1cn3nc1/p1p1p1p1p/9/2P6/P3P1P1P/1C2C1N2/9/RNBAKABR1 b - - 0 1',
    'r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1',
    '1r2kabr1/4a4/2n1b1nc1/p3p1p1p/2p6/1c4P2/P1P1P3P/1CN1C1N2/9/1RBAKABR1 w - - 0 1',
  ],
  chess: ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'],
  crazyhouse: ['r1b1kb1r/1p3ppp/1qN2n2/1ppp4/Q7/2P1P3/PP1PBPPP/R1B2RK1[NPn] w kq - 0 12'],
  xiangqihouse: ['3ak1b1r/4a4/2n1b1nc1/p1C1p1p1p/9/9/c1r1P1P1P/R3B1NC1/2N1A4/2BAK3R[Ppp] w - - 0 11'],
  shogi: ['ln1gk4/1r1s1sg2/ppp1p2p1/3p1pp1+B/8p/2P1P4/PPSP1PPP+n/1G3S1R1/LN2KG1NL[Blp] w - - 0 15'],
};

const RANDOM_PLIES = 12;

function randomGame(variant: Variant, seed: number): Game {
  const game = new Game(variant);
  const random = new Random(seed);
  while (game.moves.length < RANDOM_PLIES && !game.result().over) {
    game.play(random.pick(game.outcomes(random.pick(game.legalMoves().sort()))));
  }
  return game;
}

export function benchGames(variant: Variant): Game[] {
  const listed = Object.hasOwn(MIDDLEGAMES, variant.id) ? MIDDLEGAMES[variant.id] : undefined;
  return [
    new Game(variant),
    ...(listed?.map((fen) => new Game(variant, { fen })) ?? [1, 2].map((seed) => randomGame(variant, seed))),
  ];
}

/** Searches a few positions to a fixed depth, on this thread. The node count is the same on every run and machine. */
export function bench(
  variant: Variant,
  depth: number,
  onPosition?: (fen: string, nodes: number, move?: string) => void,
): { nodes: number; seconds: number } {
  const searcher = new Searcher();
  searcher.prepare(variant);
  const games = benchGames(variant);
  const began = performance.now();
  let nodes = 0;
  for (const game of games) {
    searcher.clear();
    const result = searcher.search(game, { depth });
    nodes += result.nodes;
    onPosition?.(game.fen(), result.nodes, result.move);
  }
  return { nodes, seconds: (performance.now() - began) / 1000 };
}
