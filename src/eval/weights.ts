import type { Piece } from '../core/encoding.js';
import { PieceFlag } from '../core/encoding.js';
import type { Variant } from '../core/variant.js';
import type { Calibration } from './calibration.js';
import type { NetworkWeights } from './network.js';
import type { PolicyWeights } from './policy.js';

/** Two scores in one integer, so that one addition serves both: for a full board, and for a bare one. */
export type Tapered = number;

export const tapered = (opening: number, ending: number): Tapered => (Math.round(ending) << 16) + Math.round(opening);
export const openingOf = (score: Tapered): number => (score << 16) >> 16;
export const endingOf = (score: Tapered): number => (score + 0x8000) >> 16;

/** The numbers in one game's evaluation. */
export interface Weights {
  /** By piece. They also tell how far the game has come. */
  readonly values: Int32Array;
  /** By piece-square index: what the piece gains by standing on that cell. */
  readonly psqt: Int32Array;
  /** At `piece << Tropism.Bits | bearing`: what it gains by how it lies to the enemy's leader. */
  readonly tropism: Int32Array;
  /** By piece: what it gains by being in hand, tapered. */
  readonly inHand: Int32Array;
  readonly learnt?: Learnt;
}

/** What only training gives. */
export interface Learnt {
  /** By piece: added to its value. */
  readonly bonuses: Int32Array;
  /** By piece: what losing it costs on average, all terms together. */
  readonly seeValues: Int32Array;
  /** The percentage at which a game's special terms count. */
  readonly trust: number;
  /** Files before format version 3 were fitted with a tally of checks scored as any other tally is. */
  readonly hasLinearTally?: true;
  /** What having the move is worth, with two seats. */
  readonly tempo: number;
  /** For some pieces: tapered prices, laid out as `Mobility` says. */
  readonly mobility: ReadonlyMap<Piece, Int32Array>;
  /** Tapered scores, laid out as `PairIndex` says. */
  readonly pairs?: Int32Array;
  readonly network?: NetworkWeights;
  readonly policy?: PolicyWeights;
  readonly calibration?: Calibration;
  readonly ending?: EndingNetwork;
}

/** Takes the place of the network, and of the calibration, in a search from a position with few pieces. */
export interface EndingNetwork {
  /** The most that such a position has. */
  readonly pieces: number;
  /** It has the other's width and buckets. */
  readonly network: NetworkWeights;
  readonly calibration?: Calibration;
  /** How many it was fitted to. */
  readonly positions: number;
}

/** Whether the loss of this piece, by mate or by capture, beats its seat. */
export function isLeader(variant: Variant, piece: Piece): boolean {
  return ((variant.flags[piece] & PieceFlag.Royal) | ((variant.traits.vitalKinds >> piece) & 1)) !== 0;
}

/** Whether several seats have no leaders, so that a win takes the capture of every last enemy piece. */
export function isHunt(variant: Variant): boolean {
  return variant.seats > 2 && !variant.layout.pieces.some((piece) => isLeader(variant, piece));
}
