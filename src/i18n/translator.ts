// Translates the texts of `definition/phrase.ts`, whose English is their key.
import type { GameDefinition } from '../definition/game-definition.js';
import type { Translator } from '../definition/phrase.js';
import { sideName } from './names.js';
import { chinesePieceName } from './pieces.js';
import { inLanguage, type Language, type Message } from './translate.js';

/** Messages that are found by their English. */
export type Phrasebook = readonly Message[];

export const SEPARATORS: Phrasebook = [
  [' ', ''],
  [', ', '、'],
  ['; ', '；'],
  [': ', '：'],
  [' and ', '和'],
  [' or ', '或'],
  [', and ', '，'],
  [', or of its ', '，或'],
  ['{0}: {1}', '{0}：{1}'],
  ['{0}, {1}', '{0}，{1}'],
  ['{0} ({1})', '{0}（{1}）'],
  ['{0} {1}', '{0}{1}'],
  [' to ', '變為', '变为'],
];

const indexes = new WeakMap<Phrasebook, ReadonlyMap<string, Message>>();

function find(book: Phrasebook, english: string): Message | undefined {
  if (!indexes.has(book)) indexes.set(book, new Map(book.map((message) => [message[0], message])));
  return indexes.get(book)?.get(english);
}

/** A text that none of the books has stays in English. */
export function translatorFor(language: Language, books: readonly Phrasebook[], game?: GameDefinition): Translator {
  return {
    language,
    lookUp(english) {
      if (language === 'en') return english;
      const [message] = [SEPARATORS, ...books].flatMap((book) => [find(book, english)].filter((each) => !!each));
      return message ? inLanguage(message, language) : english;
    },
    name(kind, english, own = game) {
      const pieces = own?.pieces ?? {};
      if (language === 'en') return english;
      return kind === 'side'
        ? sideName({ definition: { pieces } }, english, language)
        : chinesePieceName({ pieces }, english, language);
    },
  };
}
