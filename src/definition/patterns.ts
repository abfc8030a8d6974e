import type { BoardLines, Heading, Point } from './board.js';
import type { Text } from './phrase.js';
import type { Zone } from './zones.js';

/** A condition on a move's two ends, as the mover's army sees them. */
export interface MoveCondition {
  /** A phrase that follows the move's description on a rule page: "never across the river". */
  readonly label: Text;
  /** `army` is an index, for the rare condition that is not the same for every army. */
  allows(from: Point, to: Point, army?: number): boolean;
}

/** Conditions that any move pattern may have. */
export interface MoveLimits {
  /** Without this, the piece captures as it moves. */
  readonly only?: 'move' | 'capture';
  /** Where the piece must stand. */
  readonly from?: Zone;
  /** The lines that every step must follow. */
  readonly along?: BoardLines;
  readonly reach?: MoveCondition;
  /** An opening move, such as a double step. With the rule of en passant, the piece may be taken on a cell passed. */
  readonly initial?: boolean;
  /** With that rule, this is how the piece captures en passant. */
  readonly enPassant?: boolean;
  /** Restricts a turning route to itself (1) or to its mirror image (-1). */
  readonly sense?: 1 | -1;
  /** The pattern in Betza's notation, if it was written so. */
  readonly betza?: string;
}

/** A leaper's move: to one point, by a fixed route. */
export interface Leap extends MoveLimits {
  readonly shape: 'leap';
  readonly headings: readonly Heading[];
  /** By how many headings to turn before each step. The mirror image of the route is a move too. */
  readonly turns: readonly number[];
  /** The leap is blocked by a piece on any one of the points passed, only by pieces on all of them, or never. */
  readonly blockedBy: 'any' | 'all' | 'none';
}

/** A rider's or a hopper's move: to any point along a line. */
export interface LineMove extends MoveLimits {
  readonly shape: 'line';
  readonly headings: readonly Heading[];
  /** What the move must jump over, exactly once, before it may end. */
  readonly over: 'nothing' | 'screen' | 'enemy';
  /** The most steps that it may take. */
  readonly range?: number;
  /** At an edge the line turns through a right angle, either way that stays on the board. Needs a `range`. */
  readonly bounces?: boolean;
  /** Makes each step an unblockable leap with these turns. A knight's turns give the nightrider. */
  readonly stride?: readonly number[];
  /** The most steps that it may take past its screen: one for a grasshopper. Only a mechanic can play it. */
  readonly beyond?: number;
  /** With `beyond`: even a piece that `neverScreens` is a screen for it. */
  readonly overAny?: boolean;
}

/** The moves of other pieces, with their areas, after any house rules have been applied. */
export interface Borrowed {
  readonly shape: 'borrowed';
  readonly pieces: readonly string[];
  readonly from?: Zone;
}

export type Pattern = Leap | LineMove | Borrowed;

export type LineOptions = MoveLimits & Pick<LineMove, 'range' | 'bounces'>;

/** One step. */
export function step(headings: readonly Heading[], limits: MoveLimits = {}): Leap {
  return leap(headings, { straight: 1, ...limits });
}

/** `straight` steps, then `outward` steps turned by 45°. Xiangqi's horse has one of each. */
export function leap(
  headings: readonly Heading[],
  route: MoveLimits & { straight: number; outward?: number; blockedBy?: Leap['blockedBy'] },
): Leap {
  const { straight, outward = 0, blockedBy = 'any', ...limits } = route;
  const turns = Array.from({ length: straight + outward }, (_, index) => (index === straight ? 1 : 0));
  return { shape: 'leap', headings, turns, blockedBy, ...limits };
}

/** Along a line over empty points. */
export function slide(headings: readonly Heading[], options: LineOptions = {}): LineMove {
  return { shape: 'line', headings, over: 'nothing', ...options };
}

/** Along a line over exactly one piece of either side. */
export function hop(headings: readonly Heading[], options: LineOptions = {}): LineMove {
  return { shape: 'line', headings, over: 'screen', ...options };
}

/** Along a line through one enemy, which stays, to an empty point before the next piece. */
export function passThrough(headings: readonly Heading[], options: LineOptions = {}): LineMove {
  return { shape: 'line', headings, over: 'enemy', ...options, only: 'move' };
}

/** Makes lines bounce off the edges of the board, for at most `range` steps. */
export function bouncing(range: number, ...lines: LineMove[]): LineMove[] {
  return lines.map((line) => ({ ...line, range, bounces: true }));
}

/** Refers to the pieces by name, so that a house rule for one of them changes the borrower too. */
export function movesOf(...pieces: string[]): Borrowed {
  return { shape: 'borrowed', pieces };
}
