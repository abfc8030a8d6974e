import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { outcomesOf } from '../../src/core/chance.js';
import { isCapture, legalMoves } from '../../src/core/generate.js';
import { Position } from '../../src/core/position.js';
import { Random } from '../../src/core/random.js';
import { renderText } from '../../src/diagram/text.js';
import { Game } from '../../src/game/game.js';
import { loadVariant } from '../../src/variants/registry.js';

export const LETTERS = { colour: false, letters: true, language: 'en' } as const;
export const CHARACTERS = { colour: false, letters: false, language: 'en' } as const;
export const COLOUR = { colour: true, letters: false, language: 'en' } as const;

export function positionOf(id: string, moves = '', fen?: string) {
  return new Game(loadVariant(id), { fen, moves: moves.split(' ').filter(Boolean) }).position;
}

/** A position after some random plies, half of them captures where there is one, and the last of those plies. */
export function playedAtRandom(id: string, plies: number) {
  const position = positionOf(id);
  const random = new Random(plies + 1);
  const pick = <T>(items: T[]) => items[(random.int() >>> 1) % items.length];
  let lastMove: number | undefined;
  for (let ply = 0; ply < plies && legalMoves(position).length > 0; ply++) {
    const captures = legalMoves(position).filter((move) => isCapture(position, move));
    lastMove = pick(captures.length > 0 && pick([true, false]) ? captures : legalMoves(position));
    position.make(lastMove, pick(outcomesOf(position, lastMove)) ?? 0);
  }
  return { position, lastMove };
}

const widths = new Map();

/** Remembered, because measuring is what these tests would otherwise spend their time on. */
function widthOf(character: string) {
  if (!widths.has(character)) widths.set(character, stringWidth(character));
  return widths.get(character);
}

export function widthsOf(text: string) {
  return stripVTControlCharacters(text)
    .split('\n')
    .map((line) => [...line].reduce((sum, each) => sum + widthOf(each), 0));
}

/** Text as a terminal holds it: a wide character is followed by an empty string. */
export function screenOf(text: string) {
  return text.split('\n').map((line) => [...line].flatMap((each) => (widthOf(each) === 2 ? [each, ''] : [each])));
}

/** Where a sign stands on the screen. */
export function find(screen: string[][], sign: string) {
  return screen.flatMap((row, y) => row.flatMap((each, x) => (each === sign ? [{ x, y }] : [])));
}

/** Where a cell of an empty board is drawn. */
export function spotOf(variant, name, style, viewer) {
  const screen = screenOf(
    renderText(new Position(variant), style, { viewer, marks: [variant.layout.cellNamed(name)] }),
  );
  return { screen, ...find(screen, '*')[0] };
}
