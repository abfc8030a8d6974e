import { LEVEL_NAMES } from '../i18n/names.js';
import type { Message } from '../i18n/translate.js';
import { type Language, translate } from '../i18n/translate.js';
import { FULL_SKILL } from '../search/request.js';

/** A level is the search's skill level. These ones have names. */
export const NAMED_LEVELS: readonly { readonly level: number; readonly names: Message }[] = [
  { level: 0, names: LEVEL_NAMES.beginner },
  { level: 4, names: LEVEL_NAMES.easy },
  { level: 8, names: LEVEL_NAMES.medium },
  { level: 14, names: LEVEL_NAMES.hard },
  { level: FULL_SKILL, names: LEVEL_NAMES.full },
];

export const DEFAULT_LEVEL = 8;

/** The level that a number or a name in any language stands for. */
export function parseLevel(text: string): number | undefined {
  const word = text.normalize('NFKC').toLowerCase();
  if (/^\d+$/.test(word)) return Number(word) <= FULL_SKILL ? Number(word) : undefined;
  return NAMED_LEVELS.find(({ names }) => names.includes(word))?.level;
}

const MIN_THINKING_TIME = 200;
const MAX_THINKING_TIME = 3000;

/** Milliseconds for a move without a clock. Several engine seats share the time, to keep a person's wait short. */
export function thinkingTime(level: number, engines: number): number {
  const whole = MIN_THINKING_TIME + (MAX_THINKING_TIME - MIN_THINKING_TIME) * (level / FULL_SKILL) ** 2;
  return Math.round(Math.max(MIN_THINKING_TIME, whole / Math.max(1, engines)));
}

/** `8 (medium)`, or just the number if it has no name. */
export function formatLevel(level: number, language: Language): string {
  const named = NAMED_LEVELS.find((each) => each.level === level);
  return named ? `${level} (${translate(named.names, language)})` : String(level);
}
