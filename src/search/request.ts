// What a search is asked, and what it answers.

import { distance } from 'fastest-levenshtein';
import { InputError, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';

export const MAX_DEPTH = 100;
export const MAX_LINES = 256;
export const FULL_SKILL = 20;
export const DEFAULT_OVERHEAD_MS = 10;
export const DEFAULT_HASH_MB = 16;
export const MAX_HASH_MB = 2048;

/** The mover's clock, in milliseconds. */
export interface Clock {
  readonly time: number;
  readonly increment?: number;
  /** The moves until more time is given. */
  readonly movesToGo?: number;
}

/** The first limit reached ends the search. */
export interface SearchRequest {
  readonly depth?: number;
  readonly nodes?: number;
  /** Milliseconds for this move. */
  readonly movetime?: number;
  /** Stop at a mate in this many moves or fewer. */
  readonly mate?: number;
  readonly clock?: Clock;
  /** Milliseconds that each move loses on its way to the clock's keeper; 10 by default. */
  readonly overhead?: number;
  /** Only these moves, as chosen, are tried at the root. An empty list allows none. */
  readonly searchmoves?: readonly string[];
  /** How many of the best moves get a line of their own; 1 by default. */
  readonly multiPv?: number;
  /** From 0, a beginner, to `FULL_SKILL`, the default. */
  readonly skill?: number;
  /** Varies the choice among nearly equal moves early in a game, and picks the mistakes of a lower skill. */
  readonly seed?: number;
  /** With more than two seats: overrides the game's own way of modelling the opponents. */
  readonly opponents?: 'paranoid' | 'best-reply';
  /** Gives each score its `wdl`. */
  readonly wdl?: boolean;
  /** Ends the search, which still answers with its best move so far. */
  readonly signal?: AbortSignal;
}

const LIMITS = ['depth', 'nodes', 'movetime', 'mate', 'clock'] as const;

const invalidRequest = (message: Text): InputError => new InputError(message, { code: 'invalid-request' });

/** A request with no limit runs until it is stopped, which nobody means who has only misspelt one. */
function checkSpelling(request: SearchRequest): void {
  if (LIMITS.some((name) => request[name] !== undefined)) return;
  for (const [key, value] of Object.entries(request)) {
    const lower = key.toLowerCase();
    const meant = LIMITS.find((name) => distance(lower, name) <= 2 || lower.includes(name.replace(/^move|s$/g, '')));
    if (meant && value !== undefined)
      throw invalidRequest(msg`a search has no limit ${quote(key)}; did you mean ${meant}?`);
  }
}

/** Throws an `InputError` for a request that no search could follow. */
export function checkRequest(request: SearchRequest): void {
  const { depth, nodes, movetime, mate, overhead, multiPv, skill, clock } = request;
  const times = clock && { time: clock.time ?? Number.NaN, increment: clock.increment };
  for (const [name, value] of Object.entries({ depth, nodes, movetime, mate, overhead, multiPv, skill, ...times })) {
    if (Number.isNaN(Number(value ?? 0)))
      throw invalidRequest(msg`a search's ${name} must be a number, not ${quote(String(value))}`);
  }
  checkSpelling(request);
  if ((multiPv ?? 1) < 1) throw invalidRequest(msg`a search's multiPv must be 1 or more, not ${multiPv}`);
}

/** For the seat to move. */
export interface Score {
  /** In hundredths of a pawn, or the like. With a mate it is very large. */
  readonly cp: number;
  /** A forced win in this many of the winner's turns; negative if the mover loses. */
  readonly mate?: number;
  /** The same in plies. */
  readonly matePlies?: number;
  /** If the request asks for them: the chances of a win, a draw and a loss, in thousandths. */
  readonly wdl?: readonly [win: number, draw: number, loss: number];
}

/** One line at one depth. */
export interface SearchInfo {
  readonly depth: number;
  readonly seldepth: number;
  /** The line's rank, from 1. */
  readonly multipv: number;
  readonly score: Score;
  readonly nodes: number;
  readonly nps: number;
  /** Milliseconds. */
  readonly time: number;
  /** Legal moves, as chosen. It ends with its first reveal. */
  readonly pv: readonly string[];
}

export interface SearchResult {
  /** As chosen. It is missing only if no move is legal and allowed. */
  readonly move?: string;
  /** The reply expected, unless either move is a reveal. */
  readonly ponder?: string;
  /** The last lines reported, the best first. */
  readonly lines: readonly SearchInfo[];
  readonly nodes: number;
}

/** How a running search is watched and steered. The questions are asked about once a millisecond. */
export interface SearchControl {
  onInfo?(info: SearchInfo): void;
  /** True ends the search, which still answers with a move. */
  stopped?(): boolean;
  /** Asked only when a depth is complete. True ends the search there, so that none of its work is lost. */
  satisfied?(nodes: number): boolean;
  /** While this is true, the clock and `movetime` have not started. */
  pondering?(): boolean;
  /** From 1 for a thread that only helps another, through the hash table that they share. */
  readonly helper?: number;
}
