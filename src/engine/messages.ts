// What the engine and its search threads tell each other.
import type { WeightsChoice } from '../eval/stored/choice.js';
import type { SearchInfo, SearchRequest, SearchResult } from '../search/request.js';
import type { Transcript } from './replay.js';

/**
 * The words of the memory through which running searches are steered, since a busy thread reads no messages. Searches
 * are numbered, and each word holds the last number to which it applies, so no word is ever reset.
 */
export const enum Signal {
  Stopped,
  PonderHit,
  /** The first thread is done, or the search has been answered without it. */
  Finished,
  Count,
}

export interface SearchOrder {
  readonly kind: 'search';
  readonly variant: string;
  readonly transcript: Transcript;
  readonly request: SearchRequest;
  readonly serial: number;
  readonly ponder: boolean;
  /** When the clock started, by `now`. */
  readonly since: number;
  readonly signals: Int32Array;
  /** 0 for the thread whose answer counts. */
  readonly helper: number;
}

export interface PerftOrder {
  readonly kind: 'perft';
  readonly variant: string;
  readonly transcript: Transcript;
  readonly depth: number;
}

/** What a thread searches with. It is sent before the first order, and again when it changes. */
export interface Equipment {
  /** The hash table. */
  readonly buffer: ArrayBufferLike;
  readonly weights: WeightsChoice;
}

export type Order =
  | SearchOrder
  | PerftOrder
  | { readonly kind: 'prepare'; readonly variant: string }
  | { readonly kind: 'clear' }
  | ({ readonly kind: 'equip' } & Equipment);

/** The leaves below one move, as played. */
export interface Branch {
  readonly move: string;
  readonly nodes: number;
}

/** For each order that has them, what is reported on the way and at the end. */
export interface Outputs {
  search: { progress: SearchInfo; result: SearchResult };
  perft: { progress: Branch; result: number };
}

export type ProgressOf<O extends Order> = O['kind'] extends keyof Outputs ? Outputs[O['kind']]['progress'] : never;
export type ResultOf<O extends Order> = O['kind'] extends keyof Outputs ? Outputs[O['kind']]['result'] : undefined;

/** Orders are carried out in turn, and each ends in one `done` or `refused`. */
export type Report =
  | { readonly kind: 'progress'; readonly value: unknown }
  | { readonly kind: 'done'; readonly value: unknown }
  | { readonly kind: 'refused'; readonly message: string };

/** Milliseconds on a clock that all threads share, and that never jumps. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Applies a signal to every search up to this one. */
export function raise(signals: Int32Array, signal: Signal, serial: number): void {
  let seen = Atomics.load(signals, signal);
  while (seen < serial) seen = Atomics.compareExchange(signals, signal, seen, serial);
}

export const isRaised = (signals: Int32Array, signal: Signal, serial: number): boolean =>
  Atomics.load(signals, signal) >= serial;

/** A `movetime` that start-up has used up still gets a search worth the name. Unlike a clock, it loses no game. */
const LEAST_THOUGHT_MS = 100;

/** The request as it stands after so many milliseconds have gone by. */
export function withLessTime(request: SearchRequest, lost: number): SearchRequest {
  const { clock, movetime } = request;
  return {
    ...request,
    clock: clock && { ...clock, time: clock.time - lost },
    movetime: movetime === undefined ? undefined : Math.max(movetime - lost, Math.min(movetime / 3, LEAST_THOUGHT_MS)),
  };
}
