import { type GameRecord, playerTag, recordOf, type Tags } from '../records/record.js';
import type { Session } from './session.js';

const two = (count: number): string => String(count).padStart(2, '0');

/** The local date and time of an ISO 8601 timestamp: `2025.01.31` and `18:45`. */
export function localTime(moment: string): { day: string; time: string } {
  const date = new Date(moment);
  return {
    day: `${date.getFullYear()}.${two(date.getMonth() + 1)}.${two(date.getDate())}`,
    time: `${two(date.getHours())}:${two(date.getMinutes())}`,
  };
}

/** The game as a record. Until the game is over, it holds no more hidden information than the screen shows. */
export function sessionRecord(session: Session): GameRecord {
  const { variant, origin, ending, level } = session;
  const tags: Tags = { Date: localTime(origin.started).day, Result: session.result().score };
  for (const [seat, player] of session.players.entries()) {
    tags[playerTag(variant, seat)] = player === 'person' ? 'Player' : `bianqi level ${level}`;
  }
  if (origin.clock) tags.TimeControl = `${origin.clock.time / 1000}+${origin.clock.increment / 1000}`;
  if (ending?.cause === 'time') tags.Termination = 'time forfeit';
  return recordOf(session.shown(), tags);
}
