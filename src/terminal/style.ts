// How text looks on this terminal: its language, its colours, and whether it has Chinese characters.
import { Chalk } from 'chalk';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type ArmyIndex, lowestBit, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { armyPaint, type Paint } from './board/palette.js';

export const LANGUAGES = ['en', 'zh-Hant', 'zh-Hans'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Look {
  readonly colour: boolean;
  /** Pieces are letters, and lines are ASCII. */
  readonly letters: boolean;
  readonly language: Language;
  /** Lines are ASCII even among characters: some terminals draw box characters two columns wide. */
  readonly asciiLines?: boolean;
  /** The width to which text is wrapped; 80 by default. */
  readonly columns?: number;
  /** The height of the window. A board that is too tall for it is drawn with its ranks closer together. */
  readonly rows?: number;
}

/** What `addLookOptions` adds to a command's options. */
export interface LookOptions {
  readonly letters?: boolean;
  readonly characters?: boolean;
  readonly asciiLines?: boolean;
  readonly colour?: boolean;
  readonly color?: boolean;
  readonly lang?: Language;
}

type Environment = Readonly<Record<string, string | undefined>>;

const USUAL_COLUMNS = 80;

/** The language of a locale or a tag, such as `zh_TW.UTF-8` or `zh-Hans`, if we speak it. */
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

export function addLookOptions(command: Command): Command {
  return command
    .addOption(new Option('--letters', 'draw pieces as letters, as off a terminal').conflicts('characters'))
    .option('--characters', 'draw pieces as Chinese characters, as on a terminal')
    .option('--ascii-lines', 'draw lines in ASCII, for a terminal on which boards do not line up')
    .option('--no-colour', 'use no colour')
    .addOption(new Option('--no-color').hideHelp())
    .option('--lang <language>', `${LANGUAGES.join(', ')}; by default the locale's`, parseLanguage);
}

export function lookOf(
  options: LookOptions = {},
  env: Environment = process.env,
  output: { readonly isTTY?: boolean; readonly columns?: number; readonly rows?: number } = process.stdout,
): Look {
  const isTerminal = output.isTTY === true && env.TERM !== 'dumb';
  // We write UTF-8, which a terminal set to another encoding would garble. A locale that names none says nothing.
  const isOtherEncoding = /\.(?!utf-?8)/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || '');
  const showsChinese = !isOtherEncoding && env.TERM !== 'linux';
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return {
    colour: isTerminal && !env.NO_COLOR && options.colour !== false && options.color !== false,
    letters: options.letters === true || (!options.characters && !(isTerminal && showsChinese)),
    language: options.lang ?? (showsChinese ? languageOf(locale) : undefined) ?? 'en',
    asciiLines: options.asciiLines === true || /^(1|wide)$/.test(env.VTE_CJK_WIDTH ?? env.RUNEWIDTH_EASTASIAN ?? ''),
    rows: output.rows || undefined,
    columns: output.columns || (/^[1-9]\d{1,3}$/.test(env.COLUMNS ?? '') ? Number(env.COLUMNS) : USUAL_COLUMNS),
  };
}

export const columnsOf = (look: Look): number => look.columns ?? USUAL_COLUMNS;

/** Users' text on one line, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\p{Zl}\p{Zp}]+/gu, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** One text in English, traditional and simplified Chinese. The last may be left out where the two agree. */
export type Phrase = readonly [en: string, zhHant: string, zhHans?: string];

export function inLanguage(language: Language, phrase: Phrase): string {
  return phrase[LANGUAGES.indexOf(language)] ?? phrase[1];
}

// Whether to colour is the look's decision, so chalk must not make its own.
const chalk = new Chalk({ level: 2 });

export function painted(text: string, { ink, ground, bold }: Paint, look: Look): string {
  if (!look.colour) return text;
  let style = bold ? chalk.bold : chalk;
  if (ink !== undefined) style = style.ansi256(ink);
  if (ground !== undefined) style = style.bgAnsi256(ground);
  return style(text);
}

const SIDES: readonly Phrase[] = [
  ['Red', '紅方', '红方'],
  ['Black', '黑方'],
  ['White', '白方'],
  ['Yellow', '黃方', '黄方'],
  ['Blue', '藍方', '蓝方'],
  ['Green', '綠方', '绿方'],
  ['First', '先手'],
  ['Second', '後手', '后手'],
  ['Third', '第三家'],
  ['Kings', '將兵', '将兵'],
  ['South', '南方'],
  ['East', '東方', '东方'],
  ['North', '北方'],
  ['West', '西方'],
  ['Cho', '楚'],
  ['Chu', '楚'],
  ['Han', '漢', '汉'],
  ['Shu', '蜀'],
  ['Wu', '吳', '吴'],
  ['Wei', '魏'],
  ['Qin', '秦'],
  ['Qi', '齊', '齐'],
  ['Zhao', '趙', '赵'],
  ['Yan', '燕'],
];

/** The name of a seat or an army. One that we do not know, from a user's game, stays as it is. */
export function sideName(variant: Variant, name: string, language: Language): string {
  const phrase = SIDES.find(([en]) => en.toLowerCase() === name.toLowerCase());
  if (!phrase) return printable(name);
  // Two states are spelt Han; the characters of the game's pieces tell which this is.
  const isWarringState = phrase[0] === 'Han' && Object.values(variant.definition.pieces).some(hasGlyph('韓'));
  return inLanguage(language, isWarringState ? ['Han', '韓', '韩'] : phrase);
}

const hasGlyph = (glyph: string) => (piece: { glyphs: readonly string[] }) => piece.glyphs.includes(glyph);

/** An army's name, in its colour and the language. */
export function armyLabel(variant: Variant, army: ArmyIndex, look: Look): string {
  return painted(sideName(variant, variant.layout.armyName(army), look.language), armyPaint(variant, army), look);
}

/** A seat's name, in the language and in the colour of its army, once it has one. */
export function seatLabel(position: Position, seat: Seat, look: Look): string {
  const { variant } = position;
  const { seats, armies } = variant.definition;
  const { name } = seats[seat];
  const namesake = armies.findIndex((army) => army.name.toLowerCase() === name.toLowerCase()) + 1;
  const army = namesake || (position.commands(seat) === 0 ? 0 : lowestBit(position.commands(seat)));
  return painted(sideName(variant, name, look.language), army ? armyPaint(variant, army) : { bold: true }, look);
}
