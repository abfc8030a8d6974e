import type { Move, Seat } from '../../../core/encoding.js';
import type { Variant } from '../../../core/variant.js';
import { displayMove, formatScore } from '../../../explain/moves.js';
import { Game } from '../../../game/game.js';
import { PLAY } from '../../../i18n/play.js';
import { WEB } from '../../../i18n/web.js';
import { formatFen } from '../../../notation/fen.js';
import { formatForfeit } from '../../../session/game-end.js';
import { MoveInput } from '../../../session/move-input.js';
import { Opponent } from '../../../session/opponent.js';
import { formatSavedGame } from '../../../session/saved-game.js';
import type { Session } from '../../../session/session.js';
import { engineTurn, facingSeat } from '../../../session/turns.js';
import { type App, describeError, type Screen } from '../app.js';
import { seatName } from '../labels.js';
import { display, preferences, say } from '../preferences.js';
import type { Route } from '../route.js';
import { newKey } from '../storage.js';

/** A game in progress. It asks the engine for its moves, runs the clocks, and saves after every change. */
export class PlayScreen implements Screen {
  /** There is one while a person is to move. */
  input: MoveInput | undefined;
  /** What the last action has to say. It is a function, so that it follows a change of language. */
  note: (() => string) | undefined;
  hint: Move | undefined;
  isThinking = false;
  /** The engine waits: the spectator has asked it to, or it has failed. */
  isPaused = false;
  /** The people who have yet to answer an offer of a draw. */
  asked: Seat[] = [];
  /** An earlier position, which is shown in place of the game's, and the number of plies that led to it. */
  earlier: { readonly game: Game; readonly plies: number } | undefined;
  private readonly opponent: Opponent;
  /** Aborted when the turn ends, with all that was begun in it. */
  private turn = new AbortController();

  constructor(
    private readonly app: App,
    readonly session: Session,
    readonly key = newKey(),
    private turnedTo?: Seat,
  ) {
    this.opponent = new Opponent(app.engine.until(() => this.turn.signal));
  }

  get route(): Route {
    return { kept: this.key };
  }

  get variant(): Variant {
    return this.session.variant;
  }

  get viewer(): Seat {
    return this.turnedTo ?? facingSeat(this.session);
  }

  get lastMove(): Move | undefined {
    const { plies } = this.session;
    return plies[(this.earlier?.plies ?? plies.length) - 1]?.move;
  }

  /** The person who would resign: the one to move, or the only one. */
  get actor(): Seat | undefined {
    const { session } = this;
    const people = session.result().over ? [] : session.seatsOf('person');
    return people.length === 1 ? people[0] : people.find((seat) => seat === session.seat);
  }

  enter(): void {
    this.opponent.begin(this.session);
    this.nextTurn(this.note);
  }

  leave(): void {
    this.turn.abort();
    this.session.clocks?.stop();
    this.save();
  }

  flip(): void {
    this.turnedTo = (this.viewer + 1) % this.session.variant.seats;
    this.save();
    this.app.changed();
  }

  play(move: Move): void {
    const { session } = this;
    const before = session.seatsIn();
    session.play(move);
    const out = session.result().over ? [] : before.filter((seat) => !session.seatsIn().includes(seat));
    this.nextTurn(() => out.map((seat) => say(PLAY.seatOut, { seat: this.nameOf(seat) })).join(' '));
  }

  undo(): void {
    const undone = this.session.undo();
    this.earlier = undefined;
    if (undone) this.nextTurn(() => say(undone.reshuffled ? PLAY.reshuffled : PLAY.undone));
    else this.tell(() => say(this.session.hasDisclosed() ? PLAY.disclosed : PLAY.nothingToUndo));
  }

  forfeit(seat: Seat, cause: 'resignation' | 'time'): void {
    const { session } = this;
    session.forfeit(seat, cause);
    const reason = (): string => formatForfeit(session, cause, seat, display().style);
    this.nextTurn(session.ending ? undefined : () => say(PLAY.takenOver, { reason: reason() }));
  }

  askForHint(): void {
    const { session } = this;
    const view = session.shown();
    this.think(this.opponent.bestMove(view, session.origin.limits, session.choices()), ({ move, score }) => {
      this.hint = move;
      this.tell(() => say(PLAY.hint, { move: displayMove(view.position, move, display()), score: formatScore(score) }));
    });
  }

  /** The engine's seats answer first, and then the other people. */
  offerDraw(): void {
    const { session, opponent } = this;
    const { signal } = this.turn;
    const objector = async (): Promise<Seat | undefined> => {
      for (const seat of session.seatsOf('engine')) {
        if (signal.aborted || !(await opponent.acceptsDraw(session, seat))) return seat;
      }
      return undefined;
    };
    this.think(objector(), (seat) => {
      this.asked = [seat ?? session.seat, ...session.seatsOf('person').filter((each) => each !== session.seat)];
      this.answerDraw(seat === undefined);
    });
  }

  /** The answer of the first seat that is `asked`. */
  answerDraw(agrees: boolean): void {
    const [seat, ...others] = this.asked;
    this.asked = agrees ? others : [];
    if (!agrees) this.tell(() => say(PLAY.drawDeclined, { seat: this.nameOf(seat) }));
    else if (others.length > 0) this.app.changed();
    else {
      this.session.agreeDraw();
      this.nextTurn();
    }
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.nextTurn();
  }

  setLevel(level: number): void {
    this.session.level = level;
    this.save();
    this.app.changed();
  }

  /** Shows the position after so many plies. */
  lookAt(plies: number): void {
    const [next] = this.session.shownPlies(Math.max(0, plies));
    const game = next && new Game(this.session.variant, { fen: formatFen(next.position) });
    this.earlier = game && { game, plies: Math.max(0, plies) };
    this.app.changed();
  }

  private nameOf(seat: Seat): string {
    return seatName(this.session.shown().position, seat);
  }

  private tell(note: () => string): void {
    this.note = note;
    this.app.changed();
  }

  /** Waits for the engine. If the turn ends first, its answer is dropped. */
  private async think<T>(thought: Promise<T>, then: (answer: T) => void): Promise<void> {
    const { signal } = this.turn;
    this.isThinking = true;
    this.app.changed();
    try {
      const answer = await thought;
      if (signal.aborted) return;
      this.isThinking = false;
      then(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.isThinking = false;
      if (!this.input) this.pause(true);
      this.app.notify(describeError(error));
    }
  }

  private nextTurn(note?: () => string): void {
    const { session } = this;
    this.turn.abort();
    this.turn = new AbortController();
    session.clocks?.stop();
    this.note = note;
    this.input = undefined;
    this.hint = undefined;
    this.isThinking = false;
    this.asked = [];
    if (!session.result().over) {
      if (session.players[session.seat] === 'person') this.awaitPerson();
      else if (!this.isPaused) this.awaitEngine();
    }
    this.save();
    this.app.changed();
  }

  private awaitPerson(): void {
    const { session } = this;
    const { clocks, seat } = session;
    const { signal } = this.turn;
    this.input = new MoveInput(session.shown().position, session.choices(), {
      play: (move) => (clocks?.left(seat) === 0 ? this.forfeit(seat, 'time') : this.play(move)),
      refuse: (why) => this.tell(() => say(WEB.illegal, { why: why(preferences.language) })),
    });
    if (!clocks) return;
    clocks.start(seat);
    const timer = setInterval(() => clocks.left(seat) === 0 && this.forfeit(seat, 'time'), 100);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  private awaitEngine(): void {
    const { session, opponent } = this;
    this.think(engineTurn(session, opponent, { isWatched: true, signal: this.turn.signal }), (move) =>
      move === undefined ? this.forfeit(session.seat, 'time') : this.play(move),
    );
  }

  private save(): void {
    const { session } = this;
    this.app.keep(this.key, {
      kind: 'game',
      variant: session.variant.id,
      text: formatSavedGame(session.saved()),
      plies: session.plies.length,
      isSpare: session.result().over || session.plies.length === 0,
      viewer: this.turnedTo,
    });
  }
}
