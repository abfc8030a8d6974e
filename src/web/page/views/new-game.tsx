import type { JSX } from 'preact';
import type { Seat } from '../../../core/encoding.js';
import { InputError } from '../../../definition/errors.js';
import { MENU } from '../../../i18n/study.js';
import { WEB } from '../../../i18n/web.js';
import { parseFen } from '../../../notation/fen.js';
import { oddsFor } from '../../../session/odds.js';
import { hasSetups, SETUPS, setupOf } from '../../../session/setups.js';
import { HOUSE_RULES } from '../../../variants/catalogue.js';
import { formsOf, select } from '../../../variants/registry.js';
import { capitalize, nameIn, seatName, summaryOf } from '../labels.js';
import { say } from '../preferences.js';
import type { NewGameScreen } from '../screens/new-game.js';
import { Button, Checkbox, Select, Tabs } from './controls.js';
import { PositionLink } from './exports.js';
import { MoveButtons } from './move-controls.js';
import { LevelSelect, playerName } from './players.js';
import { Rules } from './rules.js';
import { Table } from './table.js';

interface Props {
  readonly screen: NewGameScreen;
}

function isAllowed(id: string): boolean {
  try {
    return select(id) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function HouseRules({ screen }: Props): JSX.Element | null {
  const { id, game, houseRules } = select(screen.session.variant.id);
  const offered = HOUSE_RULES.filter((rule) => game.houseRules.includes(rule.id));
  if (offered.length === 0) return null;
  const without = (rule: string): string =>
    id
      .split('+')
      .filter((each, index) => index === 0 || each !== rule)
      .join('+');
  return (
    <fieldset>
      <legend>{say(WEB.houseRules)}</legend>
      {offered.map((rule) => (
        <Checkbox
          key={rule.id}
          checked={houseRules.includes(rule)}
          disabled={!isAllowed(`${id}+${rule.id}`)}
          action={(isOn) => screen.change({ new: isOn ? `${id}+${rule.id}` : without(rule.id) })}
        >
          {nameIn(rule.names)} <small>{summaryOf(rule)}</small>
        </Checkbox>
      ))}
    </fieldset>
  );
}

function ClockFields({ screen }: Props): JSX.Element {
  const { clock } = screen.session.origin;
  const [time, increment] = [(clock?.time ?? 0) / 1000, (clock?.increment ?? 0) / 1000];
  const set = (seconds: number, added: number): void =>
    screen.change({ clock: seconds > 0 ? `${seconds}+${added}` : '' });
  const including = (value: number, usual: number[]): number[] => [...new Set([...usual, value])].sort((a, b) => a - b);
  const times = including(
    time,
    [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90].map((minutes) => 60 * minutes),
  );
  const timeText = (seconds: number): string =>
    seconds % 60 === 0 ? say(WEB.minutes, { count: seconds / 60 }) : say(WEB.seconds, { count: seconds });
  return (
    <>
      <Select
        label={say(WEB.clock)}
        value={String(time)}
        options={times.map((each) => [String(each), each === 0 ? say(WEB.none) : timeText(each)])}
        action={(each) => set(Number(each), increment)}
      />
      {clock && (
        <Select
          label={say(WEB.increment)}
          value={String(increment)}
          options={including(increment, [0, 1, 2, 3, 5, 10, 20, 30]).map((count) => [
            String(count),
            say(WEB.seconds, { count }),
          ])}
          action={(each) => set(time, Number(each))}
        />
      )}
    </>
  );
}

function Settings({ screen }: Props): JSX.Element {
  const { session, route } = screen;
  const { variant, players } = session;
  const { position } = session.shown();
  const { game } = select(variant.id);
  const seats = [...players.keys()];
  const forms = [game, ...formsOf(game.id)].sort((a, b) => a.id.localeCompare(b.id));
  const odds = route.fen === undefined ? oddsFor(variant) : [];
  const start = parseFen(variant, route.fen ?? variant.definition.start);
  const setups = seats.every((seat) => hasSetups(start, seat))
    ? (route.setup?.split(',') ?? seats.map((seat) => setupOf(start, seat)?.names[0] ?? ''))
    : [];
  const seatPlayer = (seat: Seat, player: string): void => {
    const people = seats.filter((each) => (each === seat ? player : players[each]) === 'person');
    screen.change({ side: people.map((each) => each + 1).join() || 'none' });
  };
  return (
    <>
      <p class="summary">{summaryOf(game)}</p>
      <div class="fields">
        {forms.length > 1 && (
          <Select
            label={say(WEB.form)}
            value={game.id}
            options={forms.map(({ id, names }) => [id, nameIn(names)])}
            action={(id) => screen.change({ new: id })}
          />
        )}
        {seats.map((seat) => (
          <Select
            key={seat}
            label={seatName(position, seat)}
            value={players[seat]}
            options={[
              ['person', say(WEB.person)],
              ['engine', say(WEB.engine)],
            ]}
            action={(player) => seatPlayer(seat, player)}
          />
        ))}
        {setups.map((setup, seat) => (
          <Select
            key={seatName(position, seat)}
            label={`${say(MENU.setup)} · ${seatName(position, seat)}`}
            value={setup}
            options={SETUPS.map(({ names }) => [names[0], capitalize(say(names))])}
            action={(chosen) => screen.change({ setup: setups.with(seat, chosen).join() })}
          />
        ))}
        {players.includes('engine') && (
          <LevelSelect level={session.level} action={(level) => screen.change({ level: String(level) })} />
        )}
        {odds.length > 0 && (
          <Select
            label={say(WEB.odds)}
            value={route.odds ?? ''}
            options={[
              ['', say(WEB.none)],
              ...odds.map((names) => [names[0], capitalize(say(names).replaceAll('-', ' '))] as const),
            ]}
            action={(name) => screen.change({ odds: name || undefined })}
          />
        )}
        <ClockFields screen={screen} />
      </div>
      <div class="row">
        <Button class="primary" action={() => screen.start()}>
          {say(WEB.start)}
        </Button>
        <MoveButtons position={position} input={screen.input} />
        <PositionLink to="game" position={position}>
          {say(WEB.analyse)}
        </PositionLink>
        <PositionLink to="edit" position={position}>
          {say(WEB.editPosition)}
        </PositionLink>
      </div>
      <p class="note" role="status">
        {screen.note?.() ?? (screen.input && say(WEB.orMove))}
      </p>
      <HouseRules screen={screen} />
    </>
  );
}

export function NewGameView({ screen }: Props): JSX.Element {
  const { session } = screen;
  const game = session.shown();
  return (
    <>
      <Table
        position={game.position}
        viewer={screen.viewer}
        input={screen.input}
        player={(seat) => playerName(session, seat)}
      />
      <Tabs
        tabs={[
          [say(WEB.newGame), () => <Settings key="settings" screen={screen} />],
          [say(WEB.rules), () => <Rules key="rules" variant={session.variant} />],
        ]}
      />
    </>
  );
}
