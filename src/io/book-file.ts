import type { Variant } from '../core/variant.js';
import { InputError, printable } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { BOOK } from '../i18n/book.js';
import { phraseOf } from '../i18n/translate.js';
import { isBookText, parseBook, type StoredBook } from '../session/book/file.js';
import { quotePath, withFileErrors } from './errors.js';
import { readHead, readText } from './text-files.js';

/** Whether a file is meant for a book, sound or not. */
export const isBookFile = (path: string): boolean => /\.book$/i.test(path) || isBookText(readHead(path));

export function readBook(path: string): StoredBook {
  const text = readText(path);
  return withFileErrors(msg`cannot read ${quotePath(path)}`, () => parseBook(text));
}

/** Throws an `InputError` unless the book that was read from a path is for this game. */
export function checkBookGame(book: StoredBook, path: string, { id }: Variant): void {
  if (id === book.variant) return;
  throw new InputError(phraseOf(BOOK.otherGame, { path: quotePath(path), own: printable(book.variant), game: id }));
}
