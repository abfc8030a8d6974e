// What the page and its search worker send each other. The worker does one job at a time.
import type { Transcript } from '../../../engine/replay.js';
import type { SearchInfo, SearchRequest, SearchResult } from '../../../search/request.js';
import type { VariantFile } from '../../../variants/registry.js';

export interface Job {
  readonly variant: string;
  readonly variantFiles: readonly VariantFile[];
  /** The id of the weights file that the game plays by, if it has one. */
  readonly weights?: string;
  /** Forget what earlier searches learnt. */
  readonly clears: boolean;
  /** Without this, the worker only gets ready for the game. */
  readonly search?: { readonly transcript: Transcript; readonly request: SearchRequest };
  /** Shared memory, where the page has any. Its word is set to stop the search. */
  readonly stop?: Int32Array;
}

export type Reply =
  | { readonly kind: 'line'; readonly line: SearchInfo }
  | { readonly kind: 'done'; readonly result: SearchResult }
  | { readonly kind: 'failed'; readonly message: string; readonly missingFile?: string };
