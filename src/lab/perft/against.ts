import type { Game } from '../../game/game.js';
import type { Peer } from '../peer.js';
import { type PerftRunOptions, runPerft } from './run.js';

/** The first position found in which another engine's moves are not ours. */
export interface Difference {
  /** The plies from the root. */
  readonly moves: string[];
  readonly fen: string;
  readonly onlyOurs: string[];
  readonly onlyTheirs: string[];
}

/** The other engine is taken to count at least this many leaves a millisecond, or else to have stalled. */
const MIN_NODES_PER_MS = 10;
const MIN_TIMEOUT_MS = 20_000;

/**
 * Compares the counts under each move, and walks down the first that differs. If a difference vanishes on the way down,
 * as one from a faulty undo or hash table does, both lists of moves are empty.
 */
export async function compare(
  game: Game,
  depth: number,
  peer: Peer,
  options: PerftRunOptions,
): Promise<{ nodes: bigint; difference?: Difference }> {
  const {
    tally: [nodes],
    divide: ours,
  } = await runPerft(game, depth, options);
  const theirs = await peer.divide(game, depth, MIN_TIMEOUT_MS + Number(nodes) / MIN_NODES_PER_MS);
  const onlyOurs = [...ours.keys()].filter((move) => !theirs.has(move));
  const onlyTheirs = [...theirs.keys()].filter((move) => !ours.has(move)).sort();
  if (onlyOurs.length + onlyTheirs.length > 0)
    return { nodes, difference: { moves: [], fen: game.fen(), onlyOurs, onlyTheirs } };
  const move = [...ours.keys()].find((each) => ours.get(each) !== theirs.get(each));
  if (move === undefined) return { nodes };
  game.play(move);
  const below = depth > 1 ? (await compare(game, depth - 1, peer, options)).difference : undefined;
  const difference = below ?? { moves: [], fen: game.fen(), onlyOurs, onlyTheirs };
  game.undo();
  return { nodes, difference: { ...difference, moves: [move, ...difference.moves] } };
}
