// Errors and notices in the reader's language. Load this only to show one in Chinese: the engine has no need of it.

import { textOf } from '../definition/errors.js';
import { render, type Text } from '../definition/phrase.js';
import { DEFINITION_ERRORS } from './phrasebooks/definition-errors.js';
import { GENERAL_ERRORS } from './phrasebooks/errors.js';
import { LAB_ERRORS } from './phrasebooks/lab-errors.js';
import { LABELS } from './phrasebooks/labels.js';
import { POSITION_ERRORS } from './phrasebooks/position-errors.js';
import { RECORD_ERRORS } from './phrasebooks/record-errors.js';
import { VARIANT_FILE_ERRORS } from './phrasebooks/variant-file-errors.js';
import type { Language } from './translate.js';
import { translatorFor } from './translator.js';

export const ERRORS = [
  GENERAL_ERRORS,
  POSITION_ERRORS,
  RECORD_ERRORS,
  VARIANT_FILE_ERRORS,
  DEFINITION_ERRORS,
  LAB_ERRORS,
  LABELS,
];

/** For the option `wording` of the readers of records and of variant files. */
export const wordingIn =
  (language: Language) =>
  (text: Text): string =>
    render(text, translatorFor(language, ERRORS));

/** What an error says. Only an `InputError` has a translation. */
export const errorText = (error: unknown, language: Language): string => wordingIn(language)(textOf(error));
