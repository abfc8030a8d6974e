// Janggi's players each choose the order of their horses and elephants before the first move.

import { type Cell, homeArmy, pieceOf, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { SETUP_NAMES } from '../i18n/names.js';
import type { Message } from '../i18n/translate.js';
import { formatFen, parseFen } from '../notation/fen.js';

export interface JanggiSetup {
  readonly names: Message;
  readonly korean: string;
  /** Horses and elephants, from the player's own left. */
  readonly order: string;
}

export const SETUPS: readonly JanggiSetup[] = [
  { names: SETUP_NAMES.inner, korean: '안상', order: 'heeh' },
  { names: SETUP_NAMES.outer, korean: '바깥상', order: 'ehhe' },
  { names: SETUP_NAMES.left, korean: '왼상', order: 'eheh' },
  { names: SETUP_NAMES.right, korean: '오른상', order: 'hehe' },
];

const PIECES: Readonly<Record<string, string>> = { h: 'horse', e: 'elephant' };
const FLANK_FILES = [1, 2, 6, 7];

export function setupNamed(text: string): JanggiSetup {
  const word = text.trim().toLowerCase().replace(/차림$/, '');
  const setup = SETUPS.find(({ names, korean, order }) => [...names, korean, order].includes(word));
  if (setup) return setup;
  throw new InputError(
    msg`unknown set-up ${quote(text)}; choose from ${SETUPS.map(({ names }) => names[0]).join(', ')}`,
  );
}

/** A seat's four cells, from its own left. */
function flanks({ layout, definition: { board } }: Variant, seat: Seat): Cell[] {
  return FLANK_FILES.map((file) =>
    layout.cellAt(seat === 0 ? { file, rank: 0 } : { file: board.files - 1 - file, rank: board.ranks - 1 }),
  );
}

/** A seat's set-up, if the game is of janggi's family, which counts points, and its horses and elephants are at home. */
export function setupOf({ variant, board }: Position, seat: Seat): JanggiSetup | undefined {
  if (variant.seats !== 2 || !variant.definition.adjudication.points) return undefined;
  const names = flanks(variant, seat).map((cell) => variant.layout.nameOf(board[cell]));
  return SETUPS.find(({ order }) => names.every((name, index) => name === PIECES[order[index]]));
}

export const hasSetups = (position: Position, seat: Seat): boolean => setupOf(position, seat) !== undefined;

export function applySetup(variant: Variant, fen: string, seat: Seat, { order }: JanggiSetup): string {
  const position = parseFen(variant, fen);
  if (!hasSetups(position, seat)) {
    const { name } = variant.definition.seats[seat];
    throw new InputError(msg`${name} has no choice of set-up here: that needs janggi's horses and elephants at home`);
  }
  for (const [index, cell] of flanks(variant, seat).entries()) {
    position.put(cell, pieceOf(homeArmy(seat), variant.layout.kind(PIECES[order[index]])));
  }
  return formatFen(position);
}
