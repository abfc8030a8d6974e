import type { Look } from '../diagram/text/style.js';
import type { Phrase } from '../i18n/translate.js';
import { worded } from '../i18n/translate.js';
import { FULL_SKILL } from '../search/request.js';

/** A level is the search's skill. These have names. */
export const NAMED_LEVELS: readonly { readonly level: number; readonly names: Phrase }[] = [
  { level: 0, names: ['beginner', '入門', '入门'] },
  { level: 4, names: ['easy', '初級', '初级'] },
  { level: 8, names: ['medium', '中級', '中级'] },
  { level: 14, names: ['hard', '高級', '高级'] },
  { level: FULL_SKILL, names: ['full', '全力', '全力'] },
];

export const DEFAULT_LEVEL = 8;

/** The level that a number or a name in any language stands for. */
export function parseLevel(text: string): number | undefined {
  const word = text.normalize('NFKC').toLowerCase();
  if (/^\d+$/.test(word)) return Number(word) <= FULL_SKILL ? Number(word) : undefined;
  return NAMED_LEVELS.find(({ names }) => names.includes(word))?.level;
}

const LEAST_THINKING = 200;
const MOST_THINKING = 3000;

/** Milliseconds for a move with no clock. Several engines share the time, so that a person's wait stays short. */
export function thinkingTime(level: number, engines: number): number {
  const whole = LEAST_THINKING + (MOST_THINKING - LEAST_THINKING) * (level / FULL_SKILL) ** 2;
  return Math.round(Math.max(LEAST_THINKING, whole / Math.max(1, engines)));
}

/** `8 (medium)`, or just the number if it has no name. */
export function levelText(level: number, look: Look): string {
  const named = NAMED_LEVELS.find((each) => each.level === level);
  return named ? `${level} (${worded(named.names, look)})` : String(level);
}
