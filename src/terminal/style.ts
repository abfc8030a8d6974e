// Chooses the text style from the command line, the environment and the terminal.
import { type Command, Option } from 'commander';
import { DEFAULT_COLUMNS, type TextStyle } from '../diagram/text/style.js';
import { type Environment, localeLanguage, showsChinese } from '../i18n/locale.js';
import type { Language } from '../i18n/translate.js';

/** What `addStyleOptions` adds to a command's options, and `--lang`, which every command has. */
export interface StyleOptions {
  readonly letters?: boolean;
  readonly characters?: boolean;
  readonly asciiLines?: boolean;
  readonly colour?: boolean;
  readonly color?: boolean;
  readonly lang?: Language;
}

export function addStyleOptions(command: Command): Command {
  return command
    .addOption(new Option('--letters', 'draw pieces as letters, as off a terminal').conflicts('characters'))
    .option('--characters', 'draw pieces as Chinese characters, as on a terminal')
    .option('--ascii-lines', 'draw lines in ASCII, for a terminal on which boards do not line up')
    .option('--no-colour', 'use no colour')
    .addOption(new Option('--no-color').hideHelp());
}

export function textStyleOf(
  options: StyleOptions = {},
  env: Environment = process.env,
  output: { readonly isTTY?: boolean; readonly columns?: number; readonly rows?: number } = process.stdout,
): TextStyle {
  const isTerminal = output.isTTY === true && env.TERM !== 'dumb';
  return {
    colour: isTerminal && !env.NO_COLOR && options.colour !== false && options.color !== false,
    letters: options.letters === true || (!options.characters && !(isTerminal && showsChinese(env))),
    language: options.lang ?? localeLanguage(env),
    asciiLines: options.asciiLines === true || /^(1|wide)$/.test(env.VTE_CJK_WIDTH ?? env.RUNEWIDTH_EASTASIAN ?? ''),
    rows: output.rows || undefined,
    columns: output.columns || (/^[1-9]\d{1,3}$/.test(env.COLUMNS ?? '') ? Number(env.COLUMNS) : DEFAULT_COLUMNS),
  };
}
