// Moves, scores and results, as a player reads them.
import { outcomesOf } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { printable } from '../definition/errors.js';
import { type Look, seatLabel } from '../diagram/text/style.js';
import type { Result } from '../game/game.js';
import { GAME, REASONS } from '../i18n/play.js';
import { worded } from '../i18n/translate.js';
import { type Played, parseMove } from '../notation/coordinates.js';
import { makeNotated, type Notation, usualNotation } from '../notation/notations.js';
import type { Score } from '../search/request.js';

/** A look, and the notation that the player asked for, if any. */
export interface Voice {
  readonly look: Look;
  readonly notation?: Notation;
}

/** Readers of Chinese get Chinese notation wherever others get WXF. */
export function notationFor(variant: Variant, { look, notation }: Voice): Notation {
  const usual = usualNotation(variant);
  return notation ?? (usual === 'wxf' && look.language !== 'en' ? 'chinese' : usual);
}

export function playedText(position: Position, played: Played, voice: Voice): string {
  const options = { traditional: voice.look.language === 'zh-Hant' };
  return printable(makeNotated(position, played, notationFor(position.variant, voice), options));
}

export const moveText = (position: Position, move: Move, voice: Voice): string =>
  playedText(position, { move, outcome: 0 }, voice);

/** `12.` before the first seat's turn, and `12...` before any other ply. */
export const moveNumberText = ({ moveNumber, seat, midTurn }: Position): string =>
  `${moveNumber}${seat === 0 && !midTurn ? '.' : '...'}`;

/** The plies of a line, the first of each move with its number. `plies` gives the position before each. */
export function numbered(plies: Iterable<{ position: Position; played: Played }>, voice: Voice): string[] {
  let last = 0;
  return Array.from(plies, ({ position, played }) => {
    const number = position.moveNumber === last ? '' : `${moveNumberText(position)} `;
    last = position.moveNumber;
    return number + playedText(position, played, voice);
  });
}

/** Walks a line of moves as chosen, up to its first reveal, and leaves the position as it was. */
export function* along(
  position: Position,
  moves: readonly string[],
): Generator<{ position: Position; played: Played }> {
  const { ply } = position;
  try {
    for (const text of moves) {
      const move = parseMove(position, text);
      yield { position, played: { move, outcome: 0 } };
      if (outcomesOf(position, move).length > 0) return;
      position.make(move);
    }
  } finally {
    while (position.ply > ply) position.unmake();
  }
}

/** `+0.35`, or `#3` and `#-3` for a forced win and loss. */
export function scoreText({ cp, mate }: Score): string {
  return mate === undefined ? `${cp < 0 ? '-' : '+'}${(Math.abs(cp) / 100).toFixed(2)}` : `#${mate}`;
}

/** The end of a game in a sentence. `reason` stands in for the result's own. */
export function resultText(position: Position, result: Result, look: Look, reason = reasonText(result, look)): string {
  const score = position.variant.seats === 2 ? result.score : '';
  if (result.winner !== undefined) {
    return worded(GAME.wins, look, { seat: seatLabel(position, result.winner, look), reason, score }).trimEnd();
  }
  return worded(result.score === '*' ? GAME.stopped : GAME.drawn, look, { reason, score }).trimEnd();
}

function reasonText({ reason = '' }: Result, look: Look): string {
  const phrase = REASONS.find(([en]) => en === reason);
  if (phrase) return worded(phrase, look);
  return printable(/ is captured$/.test(reason) ? worded([reason, '主將被吃', '主将被吃'], look) : reason);
}
