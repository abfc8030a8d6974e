import type { JSX } from 'preact';
import type { Seat } from '../../../core/encoding.js';
import { PLAY } from '../../../i18n/play.js';
import { MENU } from '../../../i18n/study.js';
import { WEB } from '../../../i18n/web.js';
import { FULL_SKILL } from '../../../search/request.js';
import { formatLevel } from '../../../session/levels.js';
import type { Session } from '../../../session/session.js';
import { preferences, say } from '../preferences.js';
import { Select } from './controls.js';

/** Who sits in a seat. */
export function playerName(session: Session, seat: Seat): string {
  if (!session.seatsIn().includes(seat)) return say(WEB.out);
  if (session.players[seat] === 'engine') return say(WEB.engineAt, { level: session.level });
  return session.seatsOf('person').length === 1 ? say(PLAY.you) : '';
}

export function LevelSelect({ level, action }: { level: number; action: (level: number) => void }): JSX.Element {
  const levels = Array.from(
    { length: FULL_SKILL + 1 },
    (_, each) => [String(each), formatLevel(each, preferences.language)] as const,
  );
  return (
    <Select label={say(MENU.level)} value={String(level)} options={levels} action={(text) => action(Number(text))} />
  );
}
