import type { Move, Seat } from '../../core/encoding.js';
import { printable } from '../../definition/errors.js';
import { seatLabel } from '../../diagram/text/style.js';
import { fillLines } from '../../diagram/text/wrap.js';
import { rowsNeeded } from '../../diagram/text.js';
import { formatNumberedMoves } from '../../explain/moves.js';
import { seatAndArmy } from '../../explain/seats.js';
import type { Game } from '../../game/game.js';
import { PLAY } from '../../i18n/play.js';
import { causeOf } from '../../io/errors.js';
import { worded } from '../../io/wording.js';
import { parseFen } from '../../notation/fen.js';
import type { GameRecord } from '../../records/record.js';
import { openingLines } from '../../session/book/listing.js';
import { formatTime } from '../../session/clocks.js';
import { formatForfeit, formatGameEnd } from '../../session/game-end.js';
import { firstNewPly } from '../../session/recent-plies.js';
import type { SavedGame, SearchLimits } from '../../session/saved-game.js';
import type { Session } from '../../session/session.js';
import { sessionRecord } from '../../session/session-record.js';
import { hasSetups } from '../../session/setups.js';
import { engineTurn, facingSeat } from '../../session/turns.js';
import type { NextScreen, PlayContext, Screen } from './context.js';
import { GAME_COMMANDS } from './game-commands.js';
import { Autosave, unfinishedGames } from './game-store.js';
import { firstTips, formatTurns, heading, turnTips } from './narration.js';
import { TIME_UP } from './prompter.js';

/** A game on the screen: it asks people and the engine for their moves in turn, and saves after each. */
export class GameScreen implements Screen {
  private readonly autosave: Autosave;
  private turnedTo: Seat | undefined;
  /** The messages to print under the next board. */
  private news: string[] = [];
  /** The name of the opening, for the next board's legend, if a move has just changed it. */
  private opening: string[] = [];
  private isStale = true;
  private hasShownTips = false;
  private checkedRows: number | undefined;
  /** Why the last save failed. */
  private warning: string | undefined;

  constructor(
    readonly context: PlayContext,
    public session: Session,
    private readonly file?: string,
  ) {
    this.autosave = new Autosave(context.folder, file);
  }

  get game(): Game {
    return this.session.shown();
  }

  get lastMove(): Move | undefined {
    return this.session.plies.at(-1)?.move;
  }

  get limits(): SearchLimits {
    return this.session.origin.limits;
  }

  get autosaved(): string | undefined {
    return this.warning ? undefined : this.autosave.path;
  }

  get viewer(): Seat {
    return this.turnedTo ?? facingSeat(this.session);
  }

  set viewer(seat: Seat) {
    this.turnedTo = seat;
  }

  async run(): Promise<NextScreen> {
    const { context } = this;
    context.printLines(['', ...heading(this.session, context)]);
    const hasOthers = !this.file && unfinishedGames(context.folder).length > 0;
    this.news = this.file
      ? [context.translate(PLAY.resumed)]
      : hasOthers
        ? [context.translate(PLAY.othersUnfinished)]
        : [];
    context.opponent.begin(this.session);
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
  printExitNote(): void {
    if (this.warning) this.context.print(this.warning);
    else if (this.autosaved && !this.session.result().over) this.context.say(PLAY.savedForResume);
  }

  label(seat: Seat): string {
    return seatLabel(this.game.position, seat, this.context.style);
  }

  choices(): Move[] {
    return this.session.result().over ? [] : this.session.choices();
  }

  history(): string[] {
    return formatNumberedMoves(this.session.shownPlies(), this.context);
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

  play(move: Move): void {
    const { session, context } = this;
    const before = session.seatsIn();
    session.play(move);
    this.save();
    if (!context.prompter.isLive) context.printLines(formatTurns(session, session.plies.length - 1, context));
    const out = session.result().over ? [] : before.filter((seat) => !session.seatsIn().includes(seat));
    const { variant, origin, plies } = session;
    const opening = openingLines(variant, origin.fen, plies, context.style.language, plies.length - 1);
    if (opening.length > 0) this.opening = opening;
    this.changed(...out.map((seat) => context.translate(PLAY.seatOut, { seat: this.label(seat) })));
  }

  /** The seat to move gives up, or runs out of time. */
  forfeit(cause: 'resignation' | 'time'): void {
    const { session, context } = this;
    const { seat } = session;
    session.forfeit(seat, cause);
    const reason = formatForfeit(session, cause, seat, context.style);
    this.changed(...(session.ending ? [] : [context.translate(PLAY.takenOver, { reason })]));
  }

  replace(session: Session): void {
    this.session = session;
    this.changed();
  }

  /** Marks the board to be redrawn before the next prompt. */
  changed(...news: string[]): void {
    this.news.push(...news);
    this.isStale = true;
  }

  draw(): void {
    const { session, context, viewer, lastMove } = this;
    const { position } = this.game;
    const { over } = session.result();
    const isPersons = !over && session.players[session.seat] === 'person';
    const { clocks } = session;
    const times = clocks ? session.seatsIn().map((seat) => `${this.label(seat)} ${formatTime(clocks.left(seat))}`) : [];
    const firstNew = firstNewPly(session);
    const earlierMoves = session.plies.slice(firstNew, -1).map(({ move }) => move);
    // In a pipe each move was printed on its own line. On a terminal rows are scarce, so moves and clocks share one.
    const turns = context.prompter.isLive ? formatTurns(session, Math.min(firstNew, session.lastRound()), context) : [];
    const items = [...turns, ...times.map((time) => `[${time}]`)];
    context.printLines([
      '',
      context.board(position, { viewer, lastMove, earlierMoves, captions: this.opening }),
      ...fillLines(items, context.columns, '', '   '),
    ]);
    const isWatched = !over && session.seatsOf('person').length === 0;
    const notes = [...this.news];
    if (isWatched && context.prompter.isLive) notes.push(context.translate(PLAY.tipWatching));
    if (over) notes.push(formatGameEnd(session, context.style), context.translate(PLAY.tipOver));
    if (isPersons && !this.hasShownTips) notes.push(...firstTips(this));
    if (isPersons) notes.push(...turnTips(this));
    if (isPersons || isWatched) notes.push(...this.windowNote());
    for (const note of notes) context.print(note);
    this.hasShownTips ||= isPersons;
    this.isStale = false;
    // The engine's move scrolls this board away at once, so the messages are kept until a person has time to read them.
    if (over || isPersons || isWatched) [this.news, this.opening] = [[], []];
  }

  /** Says, once for each height of the window, that even the compact board does not fit. */
  private windowNote(): string[] {
    const { style } = this.context;
    const { rows } = style;
    if (rows === undefined || rows === this.checkedRows) return [];
    this.checkedRows = rows;
    const { board, withLegend } = rowsNeeded(this.game.position, style);
    return board > rows ? [this.context.translate(PLAY.windowTooShort, { needed: withLegend, rows })] : [];
  }

  private async step(): Promise<NextScreen | undefined> {
    const { session, context } = this;
    const { prompter } = context;
    const { over } = session.result();
    const isEngines = !over && session.players[session.seat] === 'engine';
    // With no person left, commands are read between moves. A piped game between engines first runs to its end.
    const isWatched = session.seatsOf('person').length === 0 && (prompter.isLive || session.players.includes('person'));
    const asks = !isEngines || (isWatched && prompter.hasAnswer);
    if (this.isStale && (prompter.isLive || asks)) this.draw();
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
        : await prompter.ask({
            prompt: () => (over || isEngines ? '> ' : this.prompt()),
            complete: (typed) => GAME_COMMANDS.complete(this, typed),
            timeLeft,
          });
    if (line === undefined) return { kind: 'quit' };
    if (line !== TIME_UP && timeLeft?.() !== 0) return (await GAME_COMMANDS.execute(this, line)) ?? undefined;
    this.forfeit('time');
    return undefined;
  }

  private async engineMoves(): Promise<void> {
    const { session, context } = this;
    context.prompter.status(context.translate(PLAY.thinking, { seat: this.label(session.seat) }));
    const move = await engineTurn(session, context.opponent, { isWatched: context.prompter.isLive });
    if (move === undefined) this.forfeit('time');
    else this.play(move);
  }

  private prompt(): string {
    const { seat, clocks } = this.session;
    const check = this.game.inCheck() ? this.context.translate(PLAY.inCheck) : '';
    return `${seatAndArmy(this.game.position, seat, this.context.style)}${check}${clocks ? ` ${formatTime(clocks.left(seat))}` : ''}> `;
  }

  /** A game with no moves is not saved, so that it does not hide an older game from `--resume`. */
  private save(): void {
    const { session, autosave, context } = this;
    if (session.plies.length === 0 && !autosave.path) return;
    try {
      autosave.save(session.saved(), session.result().over);
      this.warning = undefined;
    } catch (error) {
      const warning = context.translate(PLAY.notSaved, {
        path: printable(context.folder),
        cause: worded(causeOf(error)),
      });
      if (!this.warning) this.changed(warning);
      this.warning = warning;
    }
  }
}
