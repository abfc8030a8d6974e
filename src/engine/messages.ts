// What the engine and its search threads tell each other.
import type { ErrorCode } from '../definition/errors.js';
import type { WeightsChoice } from '../eval/stored/choice.js';
import type { SearchInfo, SearchRequest, SearchResult } from '../search/request.js';
import type { Transcript } from './replay.js';

/** A busy thread reads no messages, so each search is steered by these flags in shared memory. */
export const enum Flag {
  Stop,
  PonderHit,
  /** The main search thread is done, or the search has been answered without it. */
  Finished,
  Count,
}

export interface SearchMessage {
  readonly kind: 'search';
  readonly variant: string;
  readonly transcript: Transcript;
  readonly request: SearchRequest;
  readonly ponder: boolean;
  /** When the clock started, by `now`. */
  readonly since: number;
  readonly flags: Int32Array;
  /** From 1 for the helper threads of Lazy SMP. The main search thread, whose answer counts, has none. */
  readonly helper?: number;
}

export interface PerftMessage {
  readonly kind: 'perft';
  readonly variant: string;
  readonly transcript: Transcript;
  readonly depth: number;
}

/** What a thread searches with. It is sent before the first request, and again when it changes. */
export interface ThreadConfig {
  /** The transposition table. */
  readonly buffer: ArrayBufferLike;
  readonly weights: WeightsChoice;
}

export type ThreadRequest =
  | SearchMessage
  | PerftMessage
  | { readonly kind: 'prepare'; readonly variant: string }
  | { readonly kind: 'clear' }
  | { readonly kind: 'collect' }
  | ({ readonly kind: 'configure' } & ThreadConfig);

/** The leaves below one move, as played. */
export interface Branch {
  readonly move: string;
  readonly nodes: number;
}

export type ProgressOf<R> = R extends SearchMessage ? SearchInfo : R extends PerftMessage ? Branch : never;
export type ResultOf<R> = R extends SearchMessage ? SearchResult : R extends PerftMessage ? number : undefined;

/** Requests are handled in turn, and each ends in one `done` or `refused`. */
export type ThreadReply =
  | { readonly kind: 'progress'; readonly value: unknown }
  | { readonly kind: 'done'; readonly value: unknown }
  | { readonly kind: 'refused'; readonly message: string; readonly code: ErrorCode };

/** Milliseconds on a clock that all threads share, and that never jumps. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

/** A `movetime` that start-up has used up still gets a short search, since overrunning it loses no game. */
const MIN_MOVETIME_MS = 100;

/** The request as it stands after so many milliseconds have gone by. */
export function withLessTime(request: SearchRequest, lost: number): SearchRequest {
  const { clock, movetime } = request;
  return {
    ...request,
    clock: clock && { ...clock, time: clock.time - lost },
    movetime: movetime === undefined ? undefined : Math.max(movetime - lost, Math.min(movetime / 3, MIN_MOVETIME_MS)),
  };
}
