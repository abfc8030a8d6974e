import type { Session } from './session.js';

/**
 * The index of the first ply that a person has not yet answered: those since the last of the person who is to move, or
 * else since the last of any person who is still in. It is never later than the latest ply.
 */
export function firstNewPly(session: Session): number {
  const { plies, players, seat } = session;
  const isAsked = !session.result().over && players[seat] === 'person';
  const people = isAsked ? [seat] : session.seatsIn().filter((each) => players[each] === 'person');
  const latest = Math.max(0, plies.length - 1);
  return people.length === 0 ? latest : Math.min(latest, plies.findLastIndex((ply) => people.includes(ply.seat)) + 1);
}
