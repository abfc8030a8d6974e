import type { Definition } from '../../core/mechanic.js';
import type { Names } from '../../definition/game-definition.js';

/** A change that can be made to several games, and combined with others. */
export interface HouseRule {
  readonly id: string;
  readonly names: Names;
  readonly summary: string;
  /** The details that the sources leave open, and how we settled them. */
  readonly rulings?: readonly string[];
  /** What the rule changes. Two rules that change the same thing conflict, and the error quotes this. */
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
