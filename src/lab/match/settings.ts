import type { ArbiterOptions } from '../../game/arbiter.js';
import type { EngineSpec } from '../engine-spec.js';
import type { Setup } from '../setup.js';
import { owns, type Shard } from '../shards.js';

/** A clock in milliseconds. */
export interface TimeControl {
  readonly time: number;
  readonly increment: number;
}

/** All that decides which games a match has and how they are played. Shards and resumed runs must agree on it. */
export interface MatchSettings {
  readonly variant: string;
  /** The first player takes each seat in turn, and the second all the others. A single player plays itself. */
  readonly players: readonly EngineSpec[];
  readonly seed: number;
  /** Without them, each round starts from the game's own start. */
  readonly openings?: readonly Setup[];
  /** How many random plies follow. */
  readonly openingPlies: number;
  readonly clock?: TimeControl;
  /** Milliseconds by which a clock may be overrun. */
  readonly margin: number;
  /** A two-seat game ends when both players' scores agree on a lead of this size. */
  readonly resign?: number;
  readonly limits: ArbiterOptions;
}

/** A match's plan. Only `games` may differ when it is resumed. */
export interface Plan<Settings = MatchSettings> {
  readonly settings: Settings;
  readonly seats: readonly string[];
  readonly games: number;
  readonly shard: Shard;
}

/** As much of the settings as a report needs. */
export interface Pairing {
  readonly variant: string;
  readonly players: readonly { readonly name: string }[];
}

/** One finished game. */
export interface GameOutcome {
  /** The game's number, from 0. */
  readonly game: number;
  /** The first player's seat. */
  readonly seat: number;
  /** By seat. They add up to 1. */
  readonly points: readonly number[];
  readonly result: string;
  readonly reason: string;
  /** The index of the player who lost by crashing, stalling, running out of time or moving illegally. */
  readonly forfeit?: number;
  readonly plies: number;
  /** The number of legal moves, summed over those plies. */
  readonly choices: number;
  /** In a journal: the game was also written to a PGN file. */
  readonly inPgn?: boolean;
}

/** The games of a round share an opening and a deal, and the first player takes each seat in turn. */
export const roundSize = ({ players }: Pairing, seats: number): number => (players.length === 1 ? 1 : seats);

/** The first player for 0, and its opponent for 1. */
export const specOf = <Spec>({ players }: { players: readonly Spec[] }, index: number): Spec =>
  players[index % players.length];

/** The numbers of the plan's games that fall to its shard and have no outcome. A round is never split. */
export function gamesLeft(
  { settings, seats, games, shard }: Plan<Pairing>,
  outcomes: readonly GameOutcome[],
): number[] {
  const done = new Set(outcomes.map(({ game }) => game));
  const size = roundSize(settings, seats.length);
  return Array.from({ length: games }, (_, game) => game).filter(
    (game) => !done.has(game) && owns(shard, Math.floor(game / size)),
  );
}
