// The reader's language and notation, and the settings that carry over from one game to the next.
import type { Variant } from '../../core/variant.js';
import type { DisplayOptions } from '../../explain/moves.js';
import { languageOf } from '../../i18n/locale.js';
import { LANGUAGES, type Language, type Message, translate, type ValuesFor } from '../../i18n/translate.js';
import type { Notation } from '../../notation/notations.js';
import { read, write } from './storage.js';

export interface Preferences {
  readonly language: Language;
  readonly notation?: Notation;
  readonly pieces?: 'chinese' | 'western';
  readonly level?: string;
  readonly clock?: string;
  /** In a study, the engine does not analyse. */
  readonly hidesLines?: boolean;
}

const NAME = 'preferences';
const stored = (): Partial<Preferences> | undefined => read(NAME);

export let preferences: Preferences = { language: 'en' };

/** The language is the one that the reader chose, or else the site's, or else the browser's. */
export function loadPreferences(siteLanguage?: Language): void {
  const chosen = LANGUAGES.find((each) => each === stored()?.language);
  preferences = { ...stored(), language: chosen ?? siteLanguage ?? languageOf(navigator.language) ?? 'en' };
}

export function prefer(changes: Partial<Preferences>): void {
  preferences = { ...preferences, ...changes };
  write(NAME, { ...stored(), ...changes });
}

/** By default, a game with a queen has figurines for a reader of English. */
export function hasWesternPieces({ definition }: Variant): boolean {
  const { pieces, language } = preferences;
  return pieces ? pieces === 'western' : language === 'en' && 'queen' in definition.pieces;
}

/** A message in the reader's language. */
export const say = <M extends Message>(message: M, ...values: ValuesFor<M>): string =>
  translate(message, preferences.language, ...values);

/** How `explain/` is to word things for the page. */
export const display = (): DisplayOptions => ({
  style: { colour: false, letters: false, language: preferences.language },
  notation: preferences.notation,
});
