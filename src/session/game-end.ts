// How a session ended, in words.
import type { Seat } from '../core/encoding.js';
import { seatLabel, type TextStyle } from '../diagram/text/style.js';
import { formatResult } from '../explain/moves.js';
import { PLAY } from '../i18n/play.js';
import { translate } from '../i18n/translate.js';
import type { Termination } from './saved-game.js';
import type { Session } from './session.js';

/** Who resigned, or ran out of time. */
export function formatForfeit(session: Session, cause: Termination['cause'], seat: Seat, style: TextStyle): string {
  const values = { seat: seatLabel(session.shown().position, seat, style) };
  return translate(cause === 'time' ? PLAY.outOfTime : PLAY.resigns, style.language, values);
}

export function formatGameEnd(session: Session, style: TextStyle): string {
  const { ending } = session;
  const reason = ending?.seat === undefined ? undefined : formatForfeit(session, ending.cause, ending.seat, style);
  return formatResult(session.shown().position, session.result(), style, reason);
}
