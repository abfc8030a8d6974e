// The token drawn on one cell. It is at most four columns wide, and can be read without colour.
import stringWidth from 'string-width';
import { POOL } from '../../core/chance.js';
import { armyOf, type Cell, NOBODY, type Piece } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { printable } from '../../definition/errors.js';
import { glyphOf, isPromotedTwin, type Scene } from '../scene.js';
import type { Canvas, CanvasPoint } from './canvas.js';
import { armyPaint, IN_CHECK, LAST_MOVE, type Paint, POSSIBLE } from './palette.js';
import { colourize, type TextStyle } from './style.js';

export interface Span {
  readonly text: string;
  readonly paint: Paint;
}

/** A face of one or two columns, and a column on either side of it. */
export interface Token {
  readonly before?: Span;
  readonly face: Span;
  readonly after?: Span;
  /** It takes the place of `after` where there is no room for both. */
  readonly mark?: Span;
}

export type Tokens = (cell: Cell) => Token | undefined;

export const FACE_DOWN = '？';
const BRACKETS = ['()', '[]', '{}'];
const FULL_WIDTH_OFFSET = 0xfee0;

/** A form of the glyph that is two columns wide on every terminal, if there is one. ① is one on some, so use １. */
function twoColumnGlyph(glyph: string): string | undefined {
  const plain = glyph.normalize('NFKC');
  if (/^[!-~]$/.test(plain)) return String.fromCharCode(plain.charCodeAt(0) + FULL_WIDTH_OFFSET);
  const width = stringWidth(glyph);
  if (width === 0 || width > 2 || width !== stringWidth(glyph, { ambiguousIsNarrow: false })) return undefined;
  return printable(glyph) === glyph ? glyph + ' '.repeat(2 - width) : undefined;
}

export const landmarkText = (glyph: string, style: TextStyle): string =>
  (style.letters ? undefined : twoColumnGlyph(glyph)) ?? '#';

function faceOf(variant: Variant, piece: Piece, style: TextStyle): string {
  const { layout } = variant;
  // With more than two armies even a piece that a FEN spells with one letter needs its army's.
  const needsArmy = layout.armies.length > 2 && armyOf(piece) !== NOBODY && layout.letterOf(piece).length === 1;
  if (style.letters) return (needsArmy ? layout.armyLetter(armyOf(piece)) : '') + layout.letterOf(piece);
  if (variant.find(POOL)?.isHidden(piece)) return FACE_DOWN;
  return (
    twoColumnGlyph(glyphOf(variant, piece, style.language === 'zh-Hans')) ??
    `${twoColumnGlyph(layout.definitionOf(piece).letter)}`
  );
}

function plainToken(variant: Variant, piece: Piece, style: TextStyle): Token {
  const { armies } = variant.definition;
  const army = armyOf(piece);
  const span = (text: string): Span => ({ text, paint: armyPaint(variant, army) });
  const face = span(faceOf(variant, piece, style));
  // Spaces separate a letter from the grid lines. Two letters on a coloured background need none.
  if (style.letters)
    return style.colour && face.text.length > 1 ? { face } : { before: span(' '), face, after: span(' ') };
  const coloursDiffer = new Set(armies.map(({ colour }) => colour)).size === armies.length;
  if (army === NOBODY || (style.colour && coloursDiffer)) return { face };
  if (armies.length > BRACKETS.length) return { before: span(variant.layout.armyLetter(army)), face };
  return { before: span(BRACKETS[army - 1][0]), face, after: span(BRACKETS[army - 1][1]) };
}

export function pieceToken(variant: Variant, piece: Piece, style: TextStyle): Token {
  const token = plainToken(variant, piece, style);
  return style.letters || !isPromotedTwin(variant, piece) ? token : { ...token, before: { ...token.face, text: '+' } };
}

/** A piece within a line of text, drawn as it is on the board. */
export function formatPiece(variant: Variant, piece: Piece, style: TextStyle): string {
  const { before, face, after } = pieceToken(variant, piece, style);
  return [before, face, after]
    .map((span) => (span && span.text !== ' ' ? colourize(span.text, span.paint, style) : ''))
    .join('');
}

/** A sign on an empty cell, with a margin to make it stand out. */
function signToken(sign: string, paint: Paint): Token {
  const margin = { text: ' ', paint };
  return { before: margin, face: { text: sign, paint }, after: margin };
}

/** The tokens of a position: its pieces, and the marks of the scene. */
export function tokensOf(position: Position, scene: Scene, marks: readonly Cell[], style: TextStyle): Tokens {
  const markOn = (cell: Cell): Span | undefined => {
    if (marks.includes(cell)) return { text: '*', paint: POSSIBLE };
    if (scene.checked.includes(cell)) return { text: '!', paint: IN_CHECK };
    return scene.destinations.includes(cell) ? { text: '<', paint: LAST_MOVE } : undefined;
  };
  return (cell) => {
    const mark = markOn(cell);
    const here = scene.boardMarks.filter(({ cells }) => cells.includes(cell));
    const drawn = here.find(({ kind }) => kind === 'item') ?? here.at(0);
    const paint = { fg: drawn?.colours.fg, bg: drawn?.colours.bg, bold: true };
    const items = drawn?.kind === 'item' ? drawn.cells.filter((each) => each === cell).length : 0;
    const badge =
      drawn && items > 0 ? { text: items > 1 ? String(Math.min(items, 9)) : drawn.letter, paint } : undefined;
    if (position.board[cell] !== 0) {
      const token = pieceToken(position.variant, position.board[cell], style);
      return { ...token, before: badge ?? token.before, mark };
    }
    if (drawn && badge) {
      const text = style.letters ? drawn.letter : (drawn.glyph ?? drawn.letter);
      return { before: items > 1 ? badge : undefined, face: { text, paint }, mark };
    }
    if (marks.includes(cell)) return signToken('*', POSSIBLE);
    // The last move's destination can be empty too: a missile is destroyed with its victim.
    if (scene.origins.includes(cell) || scene.destinations.includes(cell)) {
      const span = (text: string): Span => ({ text, paint: LAST_MOVE });
      return { before: span('('), face: span(' '), after: span(')') };
    }
    return drawn && signToken(drawn.letter, paint);
  };
}

/** Writes a token with its face at a point, in at most `room` columns. */
export function writeToken(
  canvas: Canvas,
  { x, y }: CanvasPoint,
  { before, face, after, mark }: Token,
  room = 4,
): void {
  if (before) canvas.write({ x: x - 1, y }, before.text, before.paint);
  else if (mark && canvas.style.colour) canvas.write({ x: x - 1, y }, ' ', mark.paint);
  let next = canvas.write({ x, y }, face.text, face.paint);
  if (after && (!mark || (after.text !== ' ' && next + 2 - (x - 1) <= room))) {
    next = canvas.write({ x: next, y }, after.text, after.paint);
  }
  if (mark) canvas.write({ x: next, y }, mark.text, mark.paint);
}
