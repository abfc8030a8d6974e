// Chooses the text style from the command line, the environment and the terminal.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_COLUMNS, type TextStyle } from '../diagram/text/style.js';
import { LANGUAGES, type Language } from '../i18n/translate.js';

/** What `addStyleOptions` adds to a command's options. */
export interface StyleOptions {
  readonly letters?: boolean;
  readonly characters?: boolean;
  readonly asciiLines?: boolean;
  readonly colour?: boolean;
  readonly color?: boolean;
  readonly lang?: Language;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** The language of a locale or a tag, such as `zh_TW.UTF-8` or `zh-Hans`, if it is supported. */
function languageOf(tag: string): Language | undefined {
  const [main, ...parts] = tag.toLowerCase().split(/[-_.@]/);
  if (main !== 'zh') return main === 'en' ? 'en' : undefined;
  if (parts.includes('hans')) return 'zh-Hans';
  return parts.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part)) ? 'zh-Hant' : 'zh-Hans';
}

function parseLanguage(tag: string): Language {
  const language = languageOf(tag);
  if (!language) throw new InvalidArgumentError(`It must be one of ${LANGUAGES.join(', ')}.`);
  return language;
}

export function addStyleOptions(command: Command): Command {
  return command
    .addOption(new Option('--letters', 'draw pieces as letters, as off a terminal').conflicts('characters'))
    .option('--characters', 'draw pieces as Chinese characters, as on a terminal')
    .option('--ascii-lines', 'draw lines in ASCII, for a terminal on which boards do not line up')
    .option('--no-colour', 'use no colour')
    .addOption(new Option('--no-color').hideHelp())
    .option('--lang <language>', `${LANGUAGES.join(', ')}; by default the locale's`, parseLanguage);
}

export function textStyleOf(
  options: StyleOptions = {},
  env: Environment = process.env,
  output: { readonly isTTY?: boolean; readonly columns?: number; readonly rows?: number } = process.stdout,
): TextStyle {
  const isTerminal = output.isTTY === true && env.TERM !== 'dumb';
  // Output is UTF-8, which a terminal set to another encoding would garble. A locale with no encoding counts as UTF-8.
  const isOtherEncoding = /\.(?!utf-?8)/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || '');
  const showsChinese = !isOtherEncoding && env.TERM !== 'linux';
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return {
    colour: isTerminal && !env.NO_COLOR && options.colour !== false && options.color !== false,
    letters: options.letters === true || (!options.characters && !(isTerminal && showsChinese)),
    language: options.lang ?? (showsChinese ? languageOf(locale) : undefined) ?? 'en',
    asciiLines: options.asciiLines === true || /^(1|wide)$/.test(env.VTE_CJK_WIDTH ?? env.RUNEWIDTH_EASTASIAN ?? ''),
    rows: output.rows || undefined,
    columns: output.columns || (/^[1-9]\d{1,3}$/.test(env.COLUMNS ?? '') ? Number(env.COLUMNS) : DEFAULT_COLUMNS),
  };
}
