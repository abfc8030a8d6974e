// The saved-game format, described in docs/play.md. A change that older versions would misread needs a new version.
import type { VariantFile } from '../variants/registry.js';
import type { ClockState } from './clocks.js';

export const FORMAT_NAME = 'bianqi-game';
export const FORMAT_VERSION = 1;
export const MAX_SEED = 2 ** 31 - 1;

export const PLAYERS = ['person', 'engine'] as const;
export type PlayerType = (typeof PLAYERS)[number];

export const CAUSES = ['resignation', 'time', 'agreement'] as const;

/** How a game ended, when the moves do not show it. */
export interface Termination {
  readonly cause: (typeof CAUSES)[number];
  /** The seat that resigned, or ran out of time. */
  readonly seat?: number;
}

/** These replace the level's own thinking time. */
export interface SearchLimits {
  readonly movetime?: number;
  readonly depth?: number;
  readonly nodes?: number;
}

export const hasLimits = (limits: SearchLimits | undefined): limits is SearchLimits =>
  [limits?.movetime, limits?.depth, limits?.nodes].some((limit) => limit !== undefined);

/** The pieces still face down after `ply` moves were shuffled from this seed. */
export interface Deal {
  readonly seed: number;
  readonly ply: number;
}

export interface SavedGame {
  readonly variant: string;
  readonly fen: string;
  /** How many of the first moves the first seat plays without a reply. */
  readonly movesInHand: number;
  /** As played, with all that any seat saw. */
  readonly moves: readonly string[];
  readonly players: readonly PlayerType[];
  readonly level: number;
  readonly limits: SearchLimits;
  /** Of the engine's choices. */
  readonly seed: number;
  readonly deal?: Deal;
  readonly clock?: ClockState;
  readonly ending?: Termination;
  /** When the game began, in ISO 8601. */
  readonly started: string;
  /** The text of the variant files that were loaded, so that the game opens without them. */
  readonly variantFiles: readonly VariantFile[];
}

export function formatSavedGame(game: SavedGame): string {
  return `${JSON.stringify({ format: FORMAT_NAME, version: FORMAT_VERSION, ...game }, undefined, 2)}\n`;
}
