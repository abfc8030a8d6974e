// What every front end does round a session: whose side is at the bottom, and how the engine takes its turn.
import type { Move, Seat } from '../core/encoding.js';
import { hasOwnArmy } from '../explain/seats.js';
import type { Opponent } from './opponent.js';
import type { Session } from './session.js';

/** In milliseconds. A low level answers at once, and on a screen its move would go unnoticed. */
const MIN_PAUSE = 300;

/** The board faces the person who moves, or who moved last, if the seats have sides. */
export function facingSeat({ players, seat, plies, variant }: Session): Seat {
  if (!hasOwnArmy(variant, seat)) return 0;
  const isPerson = (each: Seat): boolean => players[each] === 'person';
  const latest = isPerson(seat) ? seat : plies.findLast((ply) => isPerson(ply.seat))?.seat;
  return latest ?? Math.max(0, players.indexOf('person'));
}

/** Thinks on the clock of the seat to move. Gives its move, or nothing if it has lost on time. */
export async function engineTurn(
  session: Session,
  opponent: Opponent,
  { isWatched, signal }: { readonly isWatched: boolean; readonly signal?: AbortSignal },
): Promise<Move | undefined> {
  await opponent.ready(session);
  signal?.throwIfAborted();
  session.clocks?.start(session.seat);
  const pause = isWatched && !session.clocks ? new Promise((resolve) => setTimeout(resolve, MIN_PAUSE)) : undefined;
  const [move] = await Promise.all([opponent.choose(session), pause]);
  return session.clocks?.left(session.seat) === 0 && session.seatsIn().length === 2 ? undefined : move;
}
