import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { peekedOf, type Seat } from '../../../core/encoding.js';
import { arrowsOfMove } from '../../../diagram/svg/arrows.js';
import { describePly } from '../../../explain/moves.js';
import { CAPTION } from '../../../i18n/diagram.js';
import { PLAY } from '../../../i18n/play.js';
import { WEB } from '../../../i18n/web.js';
import { openingLines } from '../../../session/book/listing.js';
import { formatTime, type SeatClocks } from '../../../session/clocks.js';
import { formatGameEnd } from '../../../session/game-end.js';
import { rematch } from '../../../session/new-game.js';
import { firstNewPly } from '../../../session/recent-plies.js';
import { formatSavedGame } from '../../../session/saved-game.js';
import type { Session } from '../../../session/session.js';
import { sessionRecord } from '../../../session/session-record.js';
import { download } from '../downloads.js';
import { seatName } from '../labels.js';
import { display, preferences, say } from '../preferences.js';
import { PlayScreen } from '../screens/play.js';
import { StudyScreen } from '../screens/study.js';
import { Button, Confirmation, Dialog, Tabs, useApp, useStepKeys } from './controls.js';
import { DisplaySettings } from './display-settings.js';
import { Exports } from './exports.js';
import { Legend } from './legend.js';
import { MoveButtons, MoveEntry } from './move-controls.js';
import { MoveList, moveItem } from './move-list.js';
import { PieceRow } from './piece.js';
import { LevelSelect, playerName } from './players.js';
import { Rules } from './rules.js';
import { Table, viewOf } from './table.js';

/** In milliseconds. */
const LOW_TIME = 20_000;

function Clock({ clocks, seat }: { clocks: SeatClocks; seat: Seat }): JSX.Element {
  const [, setShown] = useState('');
  useEffect(() => {
    const timer = setInterval(() => setShown(formatTime(clocks.left(seat))), 100);
    return () => clearInterval(timer);
  }, [clocks, seat]);
  return <time class={clocks.left(seat) < LOW_TIME ? 'clock low' : 'clock'}>{formatTime(clocks.left(seat))}</time>;
}

function statusOf({ session, isPaused }: PlayScreen): string {
  if (session.result().over) return formatGameEnd(session, display().style);
  const game = session.shown();
  const seat = seatName(game.position, session.seat);
  if (session.players[session.seat] === 'engine') return isPaused ? say(WEB.paused) : say(PLAY.thinking, { seat });
  if (session.movesInHand > 0) return say(PLAY.tipInHand, { count: session.movesInHand });
  const turn = game.position.midTurn ? say(WEB.sameTurn, { seat }) : say(CAPTION.toMove, { seat });
  return turn + (game.inCheck() ? say(PLAY.inCheck) : '');
}

/** On a shared screen, a face-down piece that was captured is shown only to its captor, and only on request. */
function Peek({ session }: { session: Session }): JSX.Element | null {
  const [isOpen, open] = useState(false);
  const { variant, seat, plies } = session;
  const taken = plies.filter((ply) => ply.seat === seat).map(({ outcome }) => peekedOf(outcome));
  if (session.seatsOf('person').length < 2 || !taken.some(Boolean)) return null;
  const title = say(PLAY.peeked, { seat: seatName(session.shown().position, seat), pieces: '' });
  return (
    <>
      <Button action={() => open(true)}>{say(WEB.peek)}</Button>
      {isOpen && (
        <Dialog title={title} dismiss={() => open(false)}>
          <PieceRow variant={variant} count={(piece) => taken.filter((each) => each === piece).length} />
          <Button action={() => open(false)}>{say(WEB.close)}</Button>
        </Dialog>
      )}
    </>
  );
}

function AnalyseButton({ screen: { session, viewer } }: { screen: PlayScreen }): JSX.Element {
  const app = useApp();
  const analyse = (): void => {
    const record = sessionRecord(session);
    app.show(new StudyScreen(app, record, { viewer, line: record.moves.map(() => 0) }));
  };
  return <Button action={analyse}>{say(WEB.analyse)}</Button>;
}

function Actions({ screen }: { screen: PlayScreen }): JSX.Element {
  const app = useApp();
  const { session, input, isThinking, actor, isPaused, asked } = screen;
  const [isResigning, askToResign] = useState(false);
  const { over } = session.result();
  const isWatched = session.seatsOf('person').length === 0;
  const name = (seat: Seat): string => seatName(session.shown().position, seat);
  return (
    <div class="row">
      {session.players.includes('person') && (
        <Button action={() => screen.undo()} disabled={session.plies.length === 0 && !over}>
          {say(WEB.undo)}
        </Button>
      )}
      {!over && !isWatched && (
        <>
          {isThinking ? (
            <Button action={() => app.engine.stop()}>{say(input ? WEB.stop : WEB.moveNow)}</Button>
          ) : (
            <Button action={() => screen.askForHint()} disabled={!input}>
              {say(WEB.hint)}
            </Button>
          )}
          <Button action={() => screen.offerDraw()} disabled={!input || isThinking}>
            {say(WEB.offerDraw)}
          </Button>
          <Button action={() => askToResign(true)} disabled={actor === undefined}>
            {say(WEB.resign)}
          </Button>
        </>
      )}
      {!over && (isWatched || isPaused) && (
        <Button action={() => screen.pause(!isPaused)}>{say(isPaused ? WEB.resume : WEB.pause)}</Button>
      )}
      {over && (
        <Button class="primary" action={() => app.show(new PlayScreen(app, rematch(session)))}>
          {say(WEB.playAgain)}
        </Button>
      )}
      {over && <AnalyseButton screen={screen} />}
      <Button action={() => screen.flip()}>{say(WEB.flip)}</Button>
      {input && <Peek session={session} />}
      {isResigning && actor !== undefined && (
        <Confirmation
          title={say(WEB.reallyResign, { seat: name(actor) })}
          close={() => askToResign(false)}
          action={() => screen.forfeit(actor, 'resignation')}
        />
      )}
      {asked.length > 0 && (
        <Dialog title={say(WEB.drawAsked, { seat: name(asked[0]) })} dismiss={() => screen.answerDraw(false)}>
          <Button action={() => screen.answerDraw(false)}>{say(WEB.no)}</Button>
          <Button action={() => screen.answerDraw(true)}>{say(WEB.yes)}</Button>
        </Dialog>
      )}
    </div>
  );
}

function GameTab({ screen }: { screen: PlayScreen }): JSX.Element {
  const { session, earlier } = screen;
  const { position } = earlier?.game ?? session.shown();
  const input = earlier ? undefined : screen.input;
  const deps = [session.plies.at(-1), session.result().over, preferences];
  const items = useMemo(() => Array.from(session.shownPlies(), (each) => moveItem(each.position, each.played)), deps);
  const opening = useMemo(
    () =>
      openingLines(
        session.variant,
        session.origin.fen,
        session.origin.movesInHand > 0 ? [] : session.plies,
        preferences.language,
      ),
    deps,
  );
  const latest = useMemo(
    () =>
      Array.from(
        session.shownPlies(firstNewPly(session)),
        (each) =>
          `${seatName(session.shown().position, each.ply.seat)} ${describePly(each.position, each.played, display())}`,
      ),
    deps,
  );
  return (
    <>
      <div class="status">
        <div role="status">
          <p class="turn">{statusOf(screen)}</p>
          <p class="note">{screen.note?.() || latest.join(' · ')}</p>
        </div>
        <MoveButtons position={position} input={input} />
        {earlier && (
          <Button class="primary" action={() => screen.lookAt(session.plies.length)}>
            {say(WEB.backToGame)}
          </Button>
        )}
      </div>
      <Actions screen={screen} />
      <Legend position={position} />
      <p class="note">{opening}</p>
      <MoveList items={items} current={earlier?.plies ?? items.length} go={(plies) => screen.lookAt(plies)} />
      <MoveEntry input={input} />
    </>
  );
}

function MoreTab({ screen }: { screen: PlayScreen }): JSX.Element {
  const { session, viewer } = screen;
  const { position } = screen.earlier?.game ?? session.shown();
  const view = viewOf({ position, viewer, lastMove: screen.lastMove });
  return (
    <>
      {session.players.includes('engine') && (
        <LevelSelect level={session.level} action={(level) => screen.setLevel(level)} />
      )}
      <DisplaySettings />
      <div class="row">
        <AnalyseButton screen={screen} />
      </div>
      <Exports position={position} view={view} record={() => sessionRecord(session)}>
        <Button action={() => download(`${session.variant.id}.json`, formatSavedGame(session.saved()))}>
          {say(WEB.saveGame)}
        </Button>
      </Exports>
    </>
  );
}

export function PlayView({ screen }: { screen: PlayScreen }): JSX.Element {
  const { session, earlier, hint } = screen;
  const { plies, clocks } = session;
  const game = earlier?.game ?? session.shown();
  const at = earlier?.plies ?? plies.length;
  useStepKeys({
    ArrowLeft: () => screen.lookAt(at - 1),
    ArrowRight: () => screen.lookAt(at + 1),
    Home: () => screen.lookAt(0),
    End: () => screen.lookAt(plies.length),
  });
  return (
    <>
      <Table
        position={game.position}
        viewer={screen.viewer}
        lastMove={screen.lastMove}
        earlierMoves={earlier ? [] : plies.slice(firstNewPly(session), -1).map(({ move }) => move)}
        arrows={earlier || hint === undefined ? [] : arrowsOfMove(hint)}
        input={earlier ? undefined : screen.input}
        mover={session.result().over ? undefined : session.seat}
        player={(seat) => playerName(session, seat)}
        clock={(seat) => clocks && <Clock clocks={clocks} seat={seat} />}
      />
      <Tabs
        tabs={[
          [say(WEB.game), () => <GameTab key="game" screen={screen} />],
          [say(WEB.rules), () => <Rules key="rules" variant={session.variant} />],
          [say(WEB.more), () => <MoreTab key="more" screen={screen} />],
        ]}
      />
    </>
  );
}
