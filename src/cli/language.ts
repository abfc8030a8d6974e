// The language of the command line: of its help, its notices and its errors.

import { InvalidArgumentError } from 'commander';
import { joined, msg } from '../definition/phrase.js';
import { languageOf, localeLanguage } from '../i18n/locale.js';
import { LANGUAGES, type Language } from '../i18n/translate.js';
import { worded } from '../io/wording.js';

export function parseLanguage(tag: string): Language {
  const language = languageOf(tag);
  if (!language) throw new InvalidArgumentError(worded(msg`It must be one of ${joined(LANGUAGES)}.`));
  return language;
}

/** Help, and errors in the arguments, come before these are parsed. So `--lang` is looked for first. */
export function languageFor(args: readonly string[]): Language {
  const options = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const tags = options.flatMap((arg, i) => (options[i - 1] === '--lang' ? arg : (/^--lang=(.*)/.exec(arg)?.[1] ?? [])));
  return languageOf(tags.at(-1) ?? '') ?? localeLanguage(process.env);
}
