import { outcomesOf, POOL } from '../core/chance.js';
import {
  armyOf,
  becomesOf,
  type Cell,
  Cells,
  fromOf,
  isDrop,
  type Move,
  type Outcome,
  outcomeOf,
  type Piece,
  peekedOf,
  shownOf,
  toOf,
} from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { quote } from '../definition/errors.js';
import { isPromotedSide } from '../definition/game-definition.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { localize } from '../i18n/translate.js';
import { MoveError } from './move-errors.js';

/** The number of the first seat's nearest rank. */
export type FirstRank = 0 | 1;

/** A move together with what chance showed. */
export interface Played {
  readonly move: Move;
  readonly outcome: Outcome;
}

/** A legal move as it is chosen, before any reveal: `h3e3`, `a9a10r`, `K@e1`. Shogi's promotion adds `+`, and its demotion `-`. */
export function formatMove(position: Position, move: Move, firstRank: FirstRank = 1): string {
  const { layout, mechanics } = position.variant;
  const name = (cell: Cell): string => (cell === Cells.Nowhere ? '' : layout.cellName(cell, firstRank));
  let text = name(fromOf(move)) + name(toOf(move));
  for (const mechanic of mechanics) text = mechanic.formatMove?.(position, move, text, name) ?? text;
  if (becomesOf(move) === 0 || isDrop(move)) return text;
  const [before, after] = [position.board[fromOf(move)], becomesOf(move)].map((each) => layout.definitionOf(each));
  if (isPromotedSide(after)) return `${text}+`;
  return text + (isPromotedSide(before) && before.letter === after.letter ? '-' : after.letter.toLowerCase());
}

/** A legal move as it is played, with the letters of the pieces that it showed. */
export function formatPlayed(position: Position, { move, outcome }: Played, firstRank: FirstRank = 1): string {
  const letter = (piece: Piece): string => (piece === 0 ? '' : position.variant.layout.letterOf(piece));
  return formatMove(position, move, firstRank) + letter(shownOf(outcome)) + letter(peekedOf(outcome));
}

/** The legal move that this text names, as chosen. */
export function parseMove(position: Position, text: string, firstRank: FirstRank = 1): Move {
  const spelled = candidates(position, text, firstRank);
  const found = spelled.find(([, spelling]) => spelling === text);
  if (!found) throw illegal(position, text, spelled);
  return found[0];
}

/** The legal move that this text names, as played: a reveal must say what it showed. */
export function parsePlayed(position: Position, text: string, firstRank: FirstRank = 1): Played {
  const spelled = candidates(position, text, firstRank);
  const hasPool = position.variant.find(POOL) !== undefined;
  const matches = spelled.filter(([, spelling]) =>
    hasPool ? text.startsWith(spelling) && /^[A-Za-z]{0,4}$/.test(text.slice(spelling.length)) : spelling === text,
  );
  // A last letter may be a promotion or a revealed piece. It is a promotion, unless a reveal then lacks its letter.
  matches.sort(([, a], [, b]) => b.length - a.length);
  const found =
    matches.find(([move, spelling]) => spelling !== text || outcomesOf(position, move).length === 0) ?? matches[0];
  if (!found) throw illegal(position, text, spelled);
  const [move, spelling] = found;
  const letters = position.variant.layout.tokens(text.slice(spelling.length));
  return { move, outcome: hasPool ? parseOutcome(position, move, text, letters) : 0 };
}

/** The legal moves from the text's first cell, with their texts. Formatting all moves would be slow. */
function candidates(position: Position, text: string, firstRank: FirstRank): [Move, string][] {
  const start = /^([a-z])(\d+)/.exec(text);
  const from = start
    ? position.variant.layout.cellAt({ file: start[1].charCodeAt(0) - 97, rank: Number(start[2]) - firstRank })
    : Cells.Nowhere;
  return legalMoves(position)
    .filter((move) => fromOf(move) === from)
    .map((move) => [move, formatMove(position, move, firstRank)]);
}

function illegal(position: Position, text: string, spelled: readonly [Move, string][]): MoveError {
  const longer = spelled
    .map(([, spelling]) => spelling)
    .filter((each) => each.startsWith(text) && /^\D/.test(each.slice(text.length)));
  if (legalMoves(position).length === 0) return new MoveError(text, localize(MOVE_TEXT.gameOver), 'game-over');
  if (longer.length === 0 || !/\d[a-z]\d+/.test(text)) return new MoveError(text);
  return new MoveError(text, localize(MOVE_TEXT.mustBeOneOf, { moves: longer.join(', ') }));
}

function parseOutcome(position: Position, move: Move, text: string, letters: string[]): Outcome {
  const { layout } = position.variant;
  const pool = position.variant.find(POOL);
  const outcomes = outcomesOf(position, move);
  let shown = 0;
  if (outcomes.length > 0) {
    const letter = letters.shift();
    if (letter === undefined) throw new MoveError(text, localize(MOVE_TEXT.noOutcome), 'missing-outcome');
    shown = layout.pieceLettered(letter) ?? 0;
    if (!outcomes.includes(shown)) {
      const others = outcomes.map((piece) => layout.letterOf(piece)).join('');
      throw new MoveError(text, localize(MOVE_TEXT.notInPool, { letter: quote(letter), others }));
    }
  }
  let peeked = 0;
  if (letters.length > 0 && pool?.peeks(position, move)) {
    const letter = letters.shift() as string;
    peeked = layout.pieceLettered(letter) ?? 0;
    if (armyOf(peeked) !== armyOf(position.board[toOf(move)]) || pool.count(position, peeked) === 0) {
      throw new MoveError(text, localize(MOVE_TEXT.victimNotInPool, { letter: quote(letter) }));
    }
  }
  if (letters.length > 0) throw new MoveError(text, localize(MOVE_TEXT.noReveal, { letters: quote(letters.join('')) }));
  return outcomeOf(shown, peeked);
}
