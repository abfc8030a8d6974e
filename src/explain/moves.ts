import { type Move, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { printable } from '../definition/errors.js';
import { seatLabel, type TextStyle } from '../diagram/text/style.js';
import type { Result } from '../game/game.js';
import { moveTypeOf } from '../game/inspect.js';
import { PLAY, RESULT_REASONS } from '../i18n/play.js';
import { findMessage, type Language, type Message, translate } from '../i18n/translate.js';
import { formatMove, type Played } from '../notation/coordinates.js';
import { formatNotated, type Notation, usualNotation } from '../notation/notations.js';
import { makePgn } from '../records/pgn-writer.js';
import type { GameRecord } from '../records/record.js';
import type { Score } from '../search/request.js';
import { plyInWords } from './ply-in-words.js';

/** A text style, and the notation that the player asked for, if any. */
export interface DisplayOptions {
  readonly style: TextStyle;
  readonly notation?: Notation;
}

/** In a Chinese interface, Chinese notation replaces WXF as the default. */
export function notationFor(variant: Variant, { style, notation }: DisplayOptions): Notation {
  const usual = usualNotation(variant);
  return notation ?? (usual === 'wxf' && style.language !== 'en' ? 'chinese' : usual);
}

export function displayPlayed(position: Position, played: Played, display: DisplayOptions): string {
  const options = { traditional: display.style.language === 'zh-Hant' };
  return printable(formatNotated(position, played, notationFor(position.variant, display), options));
}

export const displayPgn = (record: GameRecord, { notation, style }: DisplayOptions): string =>
  makePgn(record, { notation, traditional: style.language === 'zh-Hant' });

export const displayMove = (position: Position, move: Move, display: DisplayOptions): string =>
  displayPlayed(position, { move, outcome: 0 }, display);

/** What to call a move that moves nothing, and how to prompt a player who has no other. */
export const describeIdleMove = ({ variant }: Position, move: Move): { name: Message; prompt: Message } =>
  variant.mechanics.flatMap((each) => each.describeIdleMove?.(move) ?? [])[0] ?? {
    name: PLAY.pass,
    prompt: PLAY.tipStuck,
  };

/** A ply as it is announced in a game: in the player's notation, with words for what that does not say. */
export function describePly(position: Position, played: Played, display: DisplayOptions): string {
  const [{ move }, { language }] = [played, display.style];
  const type = moveTypeOf(position, move);
  if (type === 'pass') return translate(describeIdleMove(position, move).name, language);
  const text = type === 'flip' ? position.variant.layout.cellName(toOf(move)) : displayMove(position, move, display);
  const coordinates = formatMove(position, move);
  const namesCells = text.startsWith(coordinates) || /^[A-Z]\d+-[A-Z]\d/.test(text);
  // The other notations do not give the coordinates, by which explanations name cells.
  const cells = /[a-z]\d|@|O-O/.test(text) ? '' : ` (${coordinates})`;
  return plyInWords(position, played, text + cells, language, !namesCells);
}

/** `12.` before the first seat's turn, and `12...` before any other ply. */
export const formatMoveNumber = ({ moveNumber, seat, midTurn }: Position): string =>
  `${moveNumber}${seat === 0 && !midTurn ? '.' : '...'}`;

/** Formats plies, with a number before the first of each move. `plies` gives the position before each. */
export function formatNumberedMoves(
  plies: Iterable<{ position: Position; played: Played }>,
  display: DisplayOptions,
): string[] {
  let last = 0;
  return Array.from(plies, ({ position, played }) => {
    const number = position.moveNumber === last ? '' : `${formatMoveNumber(position)} `;
    last = position.moveNumber;
    return number + displayPlayed(position, played, display);
  });
}

/** `+0.35`, or `#3` and `#-3` for a forced win and loss. */
export function formatScore({ cp, mate }: Score): string {
  return mate === undefined ? `${cp < 0 ? '-' : '+'}${(Math.abs(cp) / 100).toFixed(2)}` : `#${mate}`;
}

/** The end of a game in a sentence. `cause` replaces the result's own reason. */
export function formatResult(position: Position, result: Result, style: TextStyle, cause?: string): string {
  const { variant } = position;
  const reason = cause ?? formatReason(variant, result, style.language);
  const seat = result.winner === undefined ? '' : seatLabel(position, result.winner, style);
  const message = result.winner !== undefined ? PLAY.wins : result.score === '*' ? PLAY.stopped : PLAY.drawn;
  return translate(message, style.language, { seat, reason, score: variant.seats === 2 ? result.score : '' }).trimEnd();
}

function formatReason({ hooks }: Variant, { reason = '' }: Result, language: Language): string {
  const message = hooks.ending.find((each) => each.reason[0] === reason)?.reason ?? findMessage(RESULT_REASONS, reason);
  return printable(message ? translate(message, language) : reason);
}
