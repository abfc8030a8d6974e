import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Names } from '../../../definition/game-definition.js';
import { PLAY } from '../../../i18n/play.js';
import { WEB } from '../../../i18n/web.js';
import { localTime } from '../../../session/session-record.js';
import { namesOfFurther } from '../../../variants/further/definitions.js';
import type { FurtherGame } from '../../../variants/further/entry.js';
import { FURTHER_GAMES } from '../../../variants/further/list.js';
import { allGames, furtherIds, isBuiltIn } from '../../../variants/registry.js';
import { picturePath } from '../../site-config.js';
import { hasText, nameIn, summaryOf, variantName } from '../labels.js';
import { preferences, say } from '../preferences.js';
import { formatRoute } from '../route.js';
import type { GalleryScreen } from '../screens/gallery.js';
import type { KeptEntry } from '../storage.js';
import { Button, Confirmation, useApp } from './controls.js';

/** More of the kept games than this are shown on request. */
const FIRST_KEPT = 4;

interface Listed {
  readonly id: string;
  readonly names: Names;
  readonly summary: string;
}

function KeptList({ screen }: { screen: GalleryScreen }): JSX.Element | null {
  const [showsAll, showAll] = useState(false);
  const [doomed, doom] = useState<KeptEntry | undefined>(undefined);
  if (screen.kept.length === 0) return null;
  const stateOf = ({ kind, isSpare }: KeptEntry): string =>
    say(kind === 'study' ? WEB.analysis : isSpare ? WEB.finished : WEB.unfinished);
  return (
    <section>
      <h2>{say(WEB.kept)}</h2>
      <ul class="kept">
        {screen.kept.slice(0, showsAll ? undefined : FIRST_KEPT).map((entry) => {
          const { day, time } = localTime(entry.changed);
          return (
            <li key={entry.key}>
              <a href={formatRoute({ kept: entry.key })}>
                <b>{[variantName(entry.variant), entry.title].filter(Boolean).join(' · ')}</b>
                <small>{[stateOf(entry), say(PLAY.plies, { count: entry.plies }), `${day} ${time}`].join(' · ')}</small>
              </a>
              <Button label={say(WEB.remove)} action={() => doom(entry)}>
                ×
              </Button>
            </li>
          );
        })}
      </ul>
      {!showsAll && screen.kept.length > FIRST_KEPT && (
        <Button action={() => showAll(true)}>{say(WEB.showAll, { count: screen.kept.length })}</Button>
      )}
      {doomed && (
        <Confirmation
          title={say(WEB.reallyRemove)}
          close={() => doom(undefined)}
          action={() => screen.remove(doomed.key)}
        />
      )}
    </section>
  );
}

function NameList({ heading, games }: { heading: string; games: readonly Listed[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul class="names">
        {games.map(({ id, names, summary }) => (
          <li key={id}>
            <a href={formatRoute({ new: id })} title={summary}>
              {nameIn(names)}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function GalleryView({ screen }: { screen: GalleryScreen }): JSX.Element {
  const { site } = useApp();
  const [wanted, want] = useState('');
  const matches = ({ id, names: { en, zhHant, zhHans, other = [] } }: Pick<Listed, 'id' | 'names'>): boolean =>
    [id, en, ...zhHant, ...zhHans, ...other].some((name) => hasText(name, wanted));
  const games = allGames().filter(matches);
  const pictured = games.filter((game) => isBuiltIn(game) && site.pictures.includes(game.id));
  const own = games.flatMap((game) => (pictured.includes(game) ? [] : { ...game, summary: summaryOf(game) }));
  const further = furtherIds()
    .map((id) => {
      const game = FURTHER_GAMES.get(id) as FurtherGame;
      return { id, names: namesOfFurther(game), summary: say(game.summary) };
    })
    .filter(matches);
  return (
    <div class="gallery">
      <KeptList screen={screen} />
      <input
        type="search"
        aria-label={say(WEB.findGame)}
        placeholder={say(WEB.findGame)}
        onInput={({ currentTarget }) => want(currentTarget.value)}
      />
      <NameList heading={say(WEB.ownGames)} games={own} />
      <ul class="boards">
        {pictured.map((game) => (
          <li key={game.id}>
            <a href={formatRoute({ new: game.id })} title={summaryOf(game)}>
              <img src={picturePath(game.id)} alt="" loading="lazy" />
              <b>{nameIn(game.names)}</b>
              <small>
                {[
                  preferences.language === 'en' ? game.names.zhHant[0] : game.names.en,
                  ...(game.seats.length > 2 ? [say(WEB.forSeats, { count: game.seats.length })] : []),
                ].join(' · ')}
              </small>
            </a>
          </li>
        ))}
      </ul>
      <NameList heading={say(WEB.moreGames)} games={further} />
      {games.length + further.length === 0 && <p>{say(WEB.noSuchGame)}</p>}
    </div>
  );
}
