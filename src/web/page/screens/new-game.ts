import type { Move, Seat } from '../../../core/encoding.js';
import type { Variant } from '../../../core/variant.js';
import { InputError, quote } from '../../../definition/errors.js';
import { playedVariant } from '../../../explain/game-names.js';
import { WEB } from '../../../i18n/web.js';
import { parseLevel } from '../../../session/levels.js';
import { MoveInput } from '../../../session/move-input.js';
import { newSession } from '../../../session/new-game.js';
import { Session } from '../../../session/session.js';
import { facingSeat } from '../../../session/turns.js';
import type { App, Screen } from '../app.js';
import { prefer, preferences, say } from '../preferences.js';
import type { Route } from '../route.js';
import { filesFor } from '../variant-files.js';
import { PlayScreen } from './play.js';

/** Seconds, and seconds for each turn, as in `300+5`. */
function parseClock(text: string): { time: number; increment: number } {
  const [, time, increment = '0'] = /^(\d{1,6})(?:[+ ](\d{1,6}))?$/.exec(text) ?? [];
  if (!(Number(time) > 0)) throw new InputError(say(WEB.badClock, { text: quote(text) }));
  return { time: 1000 * Number(time), increment: 1000 * Number(increment) };
}

/** A route's fields are the options of `bianqi play`. */
function sessionFor(route: Route): Session {
  const { fen, side, odds, setup, level = preferences.level, clock = preferences.clock } = route;
  const variant = playedVariant(route.new ?? '');
  const options = {
    fen,
    side,
    odds,
    setup,
    level: parseLevel(level ?? ''),
    clock: clock ? parseClock(clock) : undefined,
  };
  return new Session({ ...newSession(variant, options).saved(), variantFiles: filesFor(variant.id) });
}

/** The choice of rules, players and clocks, beside the board that they give. A move on that board starts the game. */
export class NewGameScreen implements Screen {
  session: Session;
  input: MoveInput | undefined;
  note: (() => string) | undefined;

  constructor(
    private readonly app: App,
    public route: Route,
  ) {
    this.session = sessionFor(route);
    this.takeMoves();
  }

  get variant(): Variant {
    return this.session.variant;
  }

  get viewer(): Seat {
    return facingSeat(this.session);
  }

  /** After an `InputError` nothing has changed. */
  change(changes: Route): void {
    const route = { ...this.route, ...changes };
    this.session = sessionFor(route);
    this.route = route;
    prefer({ level: route.level ?? preferences.level, clock: route.clock ?? preferences.clock });
    this.takeMoves();
  }

  start(move?: Move): void {
    const screen = new PlayScreen(this.app, this.session);
    this.app.show(screen);
    if (move !== undefined) screen.play(move);
  }

  private takeMoves(): void {
    const { session } = this;
    this.note = undefined;
    this.input = undefined;
    if (session.players[session.seat] !== 'person' || session.result().over) return;
    this.input = new MoveInput(session.shown().position, session.choices(), {
      play: (move) => this.start(move),
      refuse: (why) => {
        this.note = () => say(WEB.illegal, { why: why(preferences.language) });
      },
    });
  }
}
