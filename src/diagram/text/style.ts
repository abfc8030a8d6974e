import { Chalk } from 'chalk';
import { type ArmyIndex, lowestBit, type Seat } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { sideName } from '../../i18n/names.js';
import type { Language } from '../../i18n/translate.js';
import { armyPaint, type Paint } from './palette.js';

export interface TextStyle {
  readonly colour: boolean;
  /** Pieces are letters, and lines are ASCII. */
  readonly letters: boolean;
  readonly language: Language;
  /** Use ASCII lines even with Chinese glyphs: some terminals draw box characters two columns wide. */
  readonly asciiLines?: boolean;
  /** The width to which text is wrapped; 80 by default. */
  readonly columns?: number;
  /** The height of the window. A board that is too tall for it is drawn with its ranks closer together. */
  readonly rows?: number;
}

export const DEFAULT_COLUMNS = 80;

export const columnsOf = (style: TextStyle): number => style.columns ?? DEFAULT_COLUMNS;

// `TextStyle.colour` decides whether to use colour, so chalk's own detection is overridden.
const chalk = new Chalk({ level: 2 });

export function colourize(text: string, { fg, bg, bold }: Paint, style: TextStyle): string {
  if (!style.colour) return text;
  let painter = bold ? chalk.bold : chalk;
  if (fg !== undefined) painter = painter.ansi256(fg);
  if (bg !== undefined) painter = painter.bgAnsi256(bg);
  return painter(text);
}

/** An army's name, in its colour and the language. */
export function armyLabel(variant: Variant, army: ArmyIndex, style: TextStyle): string {
  return colourize(sideName(variant, variant.layout.armyName(army), style.language), armyPaint(variant, army), style);
}

/** A seat's name, in the language and in the colour of its army, once it has one. */
export function seatLabel(position: Position, seat: Seat, style: TextStyle): string {
  const { variant } = position;
  const { seats, armies } = variant.definition;
  const { name } = seats[seat];
  const namesake = armies.findIndex((army) => army.name.toLowerCase() === name.toLowerCase()) + 1;
  const army = namesake || (position.ownArmies(seat) === 0 ? 0 : lowestBit(position.ownArmies(seat)));
  return colourize(sideName(variant, name, style.language), army ? armyPaint(variant, army) : { bold: true }, style);
}
