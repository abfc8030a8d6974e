// Text that the engine's own modules carry: labels, summaries and errors. It is written in English where it is used, and
// the English is the key of its translations, as with gettext. So only a program that shows Chinese loads any.
import type { GameDefinition } from './game-definition.js';

/** Puts texts into one reader's language. `i18n/translator.ts` makes them. */
export interface Translator {
  readonly language: string;
  /** The translation of an English text, in which values stand as `{0}`, `{1}` and so on; or else that text. */
  lookUp(english: string): string;
  /** What a piece, or a seat or an army, is called in the given game, or else in the translator's own. */
  name(kind: 'piece' | 'side', english: string, game?: GameDefinition): string;
}

const ENGLISH: Translator = { language: 'en', lookUp: (english) => english, name: (_, english) => english };

/** A text with values in it. As a string, and in JSON, it is its English. */
export class Phrase {
  constructor(readonly render: (translator: Translator) => string) {}

  toString(): string {
    return this.render(ENGLISH);
  }

  toJSON(): string {
    return this.toString();
  }
}

/** A plain string is translated too, if a catalogue has the whole of it. */
export type Text = string | Phrase;

export const render = (text: Text, translator: Translator): string =>
  typeof text === 'string' ? translator.lookUp(text) : text.render(translator);

/** A value that is no phrase may be a user's own text, and is never translated. */
export const renderValue = (value: unknown, translator: Translator): string =>
  value instanceof Phrase ? value.render(translator) : String(value);

/** The key of a template in the catalogues. A line break and the indent after it count as one space. */
export const keyOf = (parts: readonly string[]): string =>
  parts.reduce((key, part, index) => `${key}{${index - 1}}${part}`).replace(/\n +/g, ' ');

const NEEDS_SPACE = /\p{Script=Han}[!-~]|[!-~]\p{Script=Han}/u;

/** Chinese is set with a space beside Latin letters and digits, and a value may be in either script. */
function concatenate(pieces: readonly string[], { language }: Translator): string {
  if (language === 'en') return pieces.join('');
  return pieces.reduce(
    (text, next) => text + (NEEDS_SPACE.test(text.slice(-1) + next.slice(0, 1)) ? ' ' : '') + next,
    '',
  );
}

/** Marks a template for translation. */
export function msg(parts: TemplateStringsArray, ...values: readonly unknown[]): Phrase {
  return new Phrase((translator) => {
    const pieces = translator.lookUp(keyOf(parts)).split(/\{(\d+)\}/);
    return concatenate(
      pieces.map((piece, index) => (index % 2 === 0 ? piece : renderValue(values[Number(piece)], translator))),
      translator,
    );
  });
}

/** Makes a text that may be a plain string into a value that is translated. */
export const asPhrase = (text: Text): Phrase => new Phrase((translator) => render(text, translator));

/** A piece's name, as a value. */
export const pieceName = (name: string): Phrase => new Phrase((translator) => translator.name('piece', name));

/** The same for an error, which is shown where its game is no longer known. */
export const pieceIn = (game: GameDefinition, name: string): Phrase =>
  new Phrase((translator) => translator.name('piece', name, game));

/** The name of a seat or an army, as a value. */
export const sideTerm = (name: string): Phrase => new Phrase((translator) => translator.name('side', name));

/** Joins values, as `Array.join` does. The separators are translated: `, ` becomes `、`, and a space vanishes. */
export function joined(items: readonly unknown[], separator = ', ', last = separator): Phrase {
  return new Phrase((translator) => {
    const before = (index: number): string => translator.lookUp(index === items.length - 1 ? last : separator);
    return concatenate(
      items.flatMap((item, index) => [index > 0 ? before(index) : '', renderValue(item, translator)]),
      translator,
    );
  });
}

/** "a, b or c" */
export const listOf = (items: readonly unknown[], word: 'and' | 'or'): Phrase => joined(items, ', ', ` ${word} `);

/** The names of pieces, joined. */
export const pieceNames = (names: readonly string[], separator?: string): Phrase =>
  joined(names.map(pieceName), separator);
