// What the page keeps in the browser's local storage. Each game has a key of its own, so that tabs do not clash.
import type { Seat } from '../../core/encoding.js';
import type { MoveReview } from '../../session/judge.js';
import type { VariantFile } from '../../variants/registry.js';

const PREFIX = 'bianqi:';
const KEPT = 'kept:';
const VERSION = 1;
/** Only this many of the things that are `isSpare` are kept. */
const MAX_SPARE = 20;

/** A game or a study. */
export interface Kept {
  readonly kind: 'game' | 'study';
  readonly variant: string;
  /** A game in the format of saved games, or a study as PGN. */
  readonly text: string;
  readonly title?: string;
  readonly plies: number;
  /** A finished game, or a study without changes. */
  readonly isSpare: boolean;
  readonly viewer?: Seat;
  /** Of a study: the continuations that lead to its cursor, the files that define its game, and its review. */
  readonly line?: readonly number[];
  readonly variantFiles?: readonly VariantFile[];
  readonly reviews?: readonly MoveReview[];
}

export interface KeptEntry extends Kept {
  readonly key: string;
  /** When it last changed, in ISO 8601. */
  readonly changed: string;
}

/** A value that was stored, unless it is missing or damaged, or the browser allows no storage. */
export function read<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives false if the storage is full, or not allowed. */
export function write(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

export const newKey = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export function readKept(key: string): KeptEntry | undefined {
  const entry = read<KeptEntry & { version: number }>(KEPT + key);
  return entry?.version === VERSION ? { ...entry, key } : undefined;
}

/** The latest first. */
export function allKept(): KeptEntry[] {
  return storedNames()
    .flatMap((name) => (name.startsWith(KEPT) && readKept(name.slice(KEPT.length))) || [])
    .sort((a, b) => b.changed.localeCompare(a.changed));
}

export const keep = (key: string, kept: Kept): boolean =>
  write(KEPT + key, { version: VERSION, changed: new Date().toISOString(), ...kept });

export const forget = (key: string): void => localStorage.removeItem(PREFIX + KEPT + key);

export function forgetOldSpares(): void {
  const spares = allKept().filter(({ isSpare }) => isSpare);
  for (const { key } of spares.slice(MAX_SPARE)) forget(key);
}

/** Calls back with the key of each game or study that another tab writes. */
export function watchOtherTabs(onChange: (key: string) => void): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (newValue && key?.startsWith(PREFIX + KEPT)) onChange(key.slice((PREFIX + KEPT).length));
  });
}
