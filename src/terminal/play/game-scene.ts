import { setTimeout } from 'node:timers/promises';
import type { Move, Seat } from '../../core/encoding.js';
import { printable } from '../../definition/errors.js';
import { seatLabel } from '../../diagram/text/style.js';
import { filled } from '../../diagram/text/wrap.js';
import { drawBoard } from '../../diagram/text.js';
import { numbered } from '../../explain/moves.js';
import type { Game } from '../../game/game.js';
import { GAME } from '../../i18n/play.js';
import { listed } from '../../i18n/translate.js';
import { causeOf } from '../../io/errors.js';
import { parseFen } from '../../notation/fen.js';
import type { GameRecord } from '../../records/record.js';
import { makeTime } from '../../session/clocks.js';
import type { Limits, SavedGame } from '../../session/saved-game.js';
import type { Session } from '../../session/session.js';
import { sessionRecord } from '../../session/session-record.js';
import { hasSetups, SETUPS } from '../../session/setups.js';
import type { Desk, Next, Scene } from './desk.js';
import { TIME_UP } from './dialogue.js';
import { GAME_COMMANDS } from './game-commands.js';
import { Autosave, unfinishedGames } from './game-store.js';
import { causeText, endText, firstTips, hasOwnArmy, heading, seatAndArmy, turnTexts, turnTips } from './narration.js';

/** A low level answers at once, and on a screen its move would go unnoticed. */
const LEAST_PAUSE = 300;

/** A game on the screen: it asks people and the engine for their moves in turn, and saves after each. */
export class GameScene implements Scene {
  private readonly autosave: Autosave;
  private turnedTo: Seat | undefined;
  /** What to say under the next board. */
  private news: string[] = [];
  private isStale = true;
  private hasAdvised = false;
  /** Why the last save failed. */
  private warning: string | undefined;

  constructor(
    readonly desk: Desk,
    public session: Session,
    private readonly file?: string,
  ) {
    this.autosave = new Autosave(desk.folder, file);
  }

  get game(): Game {
    return this.session.shown();
  }

  get lastMove(): Move | undefined {
    return this.session.plies.at(-1)?.move;
  }

  get limits(): Limits {
    return this.session.origin.limits;
  }

  get autosaved(): string | undefined {
    return this.warning ? undefined : this.autosave.path;
  }

  /** Until someone flips it, the board faces the person who moves, or who moved last, if the seats have sides. */
  get viewer(): Seat {
    const { players, seat, plies, variant } = this.session;
    if (!hasOwnArmy(variant, seat)) return this.turnedTo ?? 0;
    const isPerson = (each: Seat): boolean => players[each] === 'person';
    const latest = isPerson(seat) ? seat : plies.findLast((ply) => isPerson(ply.seat))?.seat;
    return this.turnedTo ?? latest ?? Math.max(0, players.indexOf('person'));
  }

  set viewer(seat: Seat) {
    this.turnedTo = seat;
  }

  async run(): Promise<Next> {
    const { desk } = this;
    desk.show(['', ...heading(this.session, desk)]);
    const hasOthers = !this.file && unfinishedGames(desk.folder).length > 0;
    this.news = this.file ? [desk.words(GAME.resumed)] : hasOthers ? [desk.words(GAME.othersUnfinished)] : [];
    desk.opponent.begin(this.session);
    for (;;) {
      const next = await this.step();
      this.save();
      if (next) return next;
    }
  }

  /** Stops the clock, and saves. */
  keep(): void {
    this.session.clocks?.stop();
    this.save();
  }

  /** Says how to go on with the game, or that it could not be saved. */
  farewell(): void {
    if (this.warning) this.desk.say(this.warning);
    else if (this.autosaved && !this.session.result().over) this.desk.tell(GAME.savedForResume);
  }

  label(seat: Seat): string {
    return seatLabel(this.game.position, seat, this.desk.look);
  }

  choices(): Move[] {
    return this.session.result().over ? [] : this.session.choices();
  }

  history(): string[] {
    return numbered(this.session.shownPlies(), this.desk);
  }

  saved(): SavedGame {
    return this.session.saved();
  }

  record(): GameRecord {
    return sessionRecord(this.session);
  }

  /** Whether the seat to move has yet to make its first move, in a game that has set-ups. */
  maySetUp(): boolean {
    const { variant, origin, seat, plies, players } = this.session;
    const isFirstMove = plies.every((ply) => ply.seat !== seat);
    return players[seat] === 'person' && isFirstMove && hasSetups(parseFen(variant, origin.fen), seat);
  }

  setupNames(): string {
    return listed(
      SETUPS.map(({ names }) => this.desk.words(names)),
      this.desk.look,
    );
  }

  play(move: Move): void {
    const { session, desk } = this;
    const before = session.seatsIn();
    session.play(move);
    this.save();
    if (!desk.dialogue.isLive) desk.show(turnTexts(session, session.plies.length - 1, desk));
    const out = session.result().over ? [] : before.filter((seat) => !session.seatsIn().includes(seat));
    this.changed(...out.map((seat) => desk.words(GAME.seatOut, { seat: this.label(seat) })));
  }

  /** The seat to move gives up, or runs out of time. */
  forfeit(cause: 'resignation' | 'time'): void {
    const { session, desk } = this;
    const { seat } = session;
    session.forfeit(seat, cause);
    const reason = causeText(session, cause, seat, desk.look);
    this.changed(...(session.ending ? [] : [desk.words(GAME.takenOver, { reason })]));
  }

  replace(session: Session): void {
    this.session = session;
    this.changed();
  }

  /** Has the board drawn again before anyone is next asked to move. */
  changed(...news: string[]): void {
    this.news.push(...news);
    this.isStale = true;
  }

  draw(): void {
    const { session, desk, viewer, lastMove } = this;
    const { position } = this.game;
    const { over } = session.result();
    const isPersons = !over && session.players[session.seat] === 'person';
    const { clocks } = session;
    const times = clocks ? session.seatsIn().map((seat) => `${this.label(seat)} ${makeTime(clocks.left(seat))}`) : [];
    // Off a screen each move has had a line of its own. On one, rows are scarce, so moves and clocks share theirs.
    const turns = desk.dialogue.isLive ? turnTexts(session, session.lastRound(), desk) : [];
    const items = [...turns, ...times.map((time) => `[${time}]`)];
    desk.show(['', drawBoard(position, desk.look, { viewer, lastMove }), ...filled(items, desk.columns, '', '   ')]);
    const isWatched = !over && session.seatsOf('person').length === 0;
    const notes = [...this.news];
    if (isWatched && desk.dialogue.isLive) notes.push(desk.words(GAME.tipWatching));
    if (over) notes.push(endText(session, desk.look), desk.words(GAME.tipOver));
    if (isPersons && !this.hasAdvised) notes.push(...firstTips(this));
    if (isPersons) notes.push(...turnTips(this));
    for (const note of notes) desk.say(note);
    this.hasAdvised ||= isPersons;
    this.isStale = false;
    // The engine's move pushes this board off the screen at once, so the news stays until a person has had time for it.
    if (over || isPersons || isWatched) this.news = [];
  }

  private async step(): Promise<Next | undefined> {
    const { session, desk } = this;
    const { dialogue } = desk;
    const { over } = session.result();
    const isEngines = !over && session.players[session.seat] === 'engine';
    // With no person left in the game, commands are heard between moves. A piped game of engines first runs to its end.
    const isWatched = session.seatsOf('person').length === 0 && (dialogue.isLive || session.players.includes('person'));
    const asks = !isEngines || (isWatched && dialogue.hasAnswer);
    if (this.isStale && (dialogue.isLive || asks)) this.draw();
    if (!asks) {
      await this.engineMoves();
      return undefined;
    }
    const { clocks, seat } = session;
    const timeLeft = clocks && !over && !isEngines ? () => clocks.left(seat) : undefined;
    if (timeLeft) clocks?.start(seat);
    const line =
      timeLeft?.() === 0
        ? TIME_UP
        : await dialogue.ask({
            prompt: () => (over || isEngines ? '> ' : this.prompt()),
            complete: (typed) => GAME_COMMANDS.complete(this, typed),
            timeLeft,
          });
    if (line === undefined) return { kind: 'quit' };
    if (line !== TIME_UP && timeLeft?.() !== 0) return (await GAME_COMMANDS.obey(this, line)) ?? undefined;
    this.forfeit('time');
    return undefined;
  }

  private async engineMoves(): Promise<void> {
    const { session, desk } = this;
    desk.dialogue.status(desk.words(GAME.thinking, { seat: this.label(session.seat) }));
    await desk.opponent.ready(session);
    session.clocks?.start(session.seat);
    const pause = desk.dialogue.isLive && !session.clocks ? setTimeout(LEAST_PAUSE) : undefined;
    const [move] = await Promise.all([desk.opponent.choose(session), pause]);
    if (session.clocks?.left(session.seat) === 0 && session.seatsIn().length === 2) this.forfeit('time');
    else this.play(move);
  }

  private prompt(): string {
    const { seat, clocks } = this.session;
    const check = this.game.inCheck() ? this.desk.words(GAME.inCheck) : '';
    return `${seatAndArmy(this.game.position, seat, this.desk.look)}${check}${clocks ? ` ${makeTime(clocks.left(seat))}` : ''}> `;
  }

  /** A game in which nothing has happened yet is not worth a file, and must not hide an older one from `--resume`. */
  private save(): void {
    const { session, autosave, desk } = this;
    if (session.plies.length === 0 && !autosave.path) return;
    try {
      autosave.save(session.saved(), session.result().over);
      this.warning = undefined;
    } catch (error) {
      const warning = desk.words(GAME.notSaved, { path: printable(desk.folder), cause: causeOf(error) });
      if (!this.warning) this.changed(warning);
      this.warning = warning;
    }
  }
}
