// Text boards and rule pages. They are an entry of their own because the libraries that measure and colour text are
// slow to load, and most programs need neither. It runs in a web page too.
import type { Variant } from './core/variant.js';
import type { TextStyle } from './diagram/text/style.js';
import { renderText } from './diagram/text.js';
import { explainRules } from './explain/rules.js';
import { type Game, variantOf } from './game/game.js';
import { LANGUAGES } from './i18n/translate.js';
import { checkChoice, checkViewer } from './library/arguments.js';

/** By default: Chinese characters, English labels, no colour, and 80 columns. */
export type TextOptions = Partial<TextStyle>;

export interface TextBoardOptions extends TextOptions {
  /** The seat whose side is at the bottom. Without one, the board is oriented as in a FEN. */
  readonly viewer?: number;
  /** The names of cells to highlight. */
  readonly marks?: readonly string[];
}

function styleOf({ colour = false, letters = false, language = 'en', ...rest }: TextOptions): TextStyle {
  return { ...rest, colour, letters, language: checkChoice('language', language, LANGUAGES) };
}

/** The board as `bianqi play` draws it, with the last move marked, and no line break at the end. */
export function drawText(game: Game, { viewer, marks = [], ...options }: TextBoardOptions = {}): string {
  const cells = marks.map((name) => game.cellNamed(name));
  const view = { viewer: checkViewer(game, viewer), lastMove: game.lastPlayed?.move, marks: cells };
  return renderText(game.position, styleOf(options), view);
}

/** A variant's rules, with diagrams, as `bianqi rules` prints them. */
export function rulePage(variant: Variant | string, options: TextOptions = {}): string {
  return explainRules(variantOf(variant), styleOf(options));
}
