import type { Definition } from '../../core/mechanic.js';
import type { Names } from '../../definition/game.js';

/** A change that can be made to several games, and combined with others. */
export interface HouseRule {
  readonly id: string;
  readonly names: Names;
  readonly summary: string;
  /** What in it is a ruling of ours. */
  readonly rulings?: readonly string[];
  /** Two rules that define the same thing are refused together, in these words. */
  readonly defines: readonly string[];
  apply(game: Definition): Definition;
}

export const DEFINES = {
  palace: 'the area of king and advisor',
  legs: 'legs and eyes',
  elephant: 'the area of the elephant',
  cannon: "the cannon's move",
  soldier: "the soldier's move",
  promotion: "the soldier's promotion",
} as const;
