import { Chalk } from 'chalk';
import { type ArmyIndex, lowestBit, type Seat } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { printable } from '../../definition/errors.js';
import { inLanguage, type Language, type Phrase } from '../../i18n/translate.js';
import { armyPaint, type Paint } from './palette.js';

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

export const USUAL_COLUMNS = 80;

export const columnsOf = (look: Look): number => look.columns ?? USUAL_COLUMNS;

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
