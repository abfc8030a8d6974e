// Version 2 of the Chess Engine Communication Protocol.
import { POOL } from '../../core/chance.js';
import type { Seat } from '../../core/encoding.js';
import { InputError, quote } from '../../definition/errors.js';
import { MAX_THREADS } from '../../engine/engine.js';
import { now } from '../../engine/messages.js';
import type { Game } from '../../game/game.js';
import type { SearchInfo } from '../../search/request.js';
import { loadVariant } from '../../variants/registry.js';
import { type Adapter, type Handlers, type Host, messageOf, type Priority } from '../adapter.js';
import type { ClientCommand } from '../lines.js';
import { commonOptions, type EngineOption, findOption, hashOption, houseRuleOptions } from '../options.js';
import { ProtocolState } from '../state.js';
import { duration, wholeNumber } from '../values.js';
import { XboardClock } from './clock.js';
import { checksClaims, describeGame, isKnown, listedGames, NORMAL_GAME } from './games.js';
import {
  featureLines,
  followsPass,
  formatXboardMove,
  looksLikeMove,
  PASS,
  parseXboardMove,
  thinkingLine,
} from './text.js';

const URGENT = new Map<string, Priority>([
  ['?', 'stop'],
  ['force', 'discard'],
  ['new', 'discard'],
  ['result', 'discard'],
  ['quit', 'quit'],
]);
const IGNORED = 'xboard accepted rejected random name rating hard easy draw hint . ? ics egtpath'.split(' ');
const KEEP_SEARCHING = [...IGNORED, 'computer', 'post', 'nopost'];
/** XBoard counts ranks from 0 on boards with just this many. */
const RANKS_FROM_ZERO = 10;

export class Xboard implements Adapter {
  private readonly state: ProtocolState;
  private readonly clock = new XboardClock();
  /** The seat that the engine plays, if any. */
  private seat: Seat | undefined = 1;
  private posts = false;
  private analyses = false;
  /** Something has happened since the analysis last began. */
  private isStale = false;
  private opponentIsEngine = false;

  private readonly listener = {
    info: (info: SearchInfo): void => this.show(info),
    failed: (error: unknown): void => this.send(`tellusererror ${messageOf(error)}`),
  };

  private readonly handlers = new Map<string, Handlers[string]>(
    Object.entries<Handlers[string]>({
      ...Object.fromEntries(IGNORED.map((name) => [name, () => {}])),
      protover: () => this.send(...featureLines(listedGames(this.host.variant), this.options())),
      option: ({ text }) => this.setOption(text.slice('option'.length)),
      new: () => this.newGame(),
      variant: ({ args }) => this.setVariant(args.join(' ')),
      setboard: ({ args }) => this.setBoard(args.join(' ')),
      usermove: ({ args }) => this.receiveMove(args.join(' ')),
      undo: () => this.takeBack(1),
      remove: () => this.takeBack(2),
      go: () => this.go(),
      force: () => this.play(undefined),
      result: () => this.play(undefined),
      playother: () => this.play(1 - this.game.seat),
      analyze: () => this.play(undefined, true),
      exit: () => this.play(undefined, false),
      level: ({ args }) => this.clock.level(args, this.game.plies),
      st: ({ args }) => this.clock.setSecondsPerMove(args[0]),
      sd: ({ args }) => this.clock.setDepth(args[0]),
      time: ({ args }) => this.clock.setCentisecondsLeft(args[0]),
      otim: ({ args }) => void duration('the time', args[0]),
      memory: ({ args }) => hashOption('the size', 1, this.state, this).set(args[0] ?? ''),
      cores: ({ args }) => this.host.engine.configure({ threads: wholeNumber('the number', args[0], 1, MAX_THREADS) }),
      ping: ({ args }) => this.state.whenReady(() => this.send(['pong', ...args].join(' '))),
      post: () => this.post(true),
      nopost: () => this.post(false),
      computer: () => {
        this.opponentIsEngine = true;
      },
      quit: () => this.host.end(),
    }),
  );

  constructor(private readonly host: Host) {
    this.state = new ProtocolState(host, NORMAL_GAME, ({ board }) => (board.ranks === RANKS_FROM_ZERO ? 0 : 1));
  }

  execute(command: ClientCommand): void | Promise<void> {
    const handler = this.handlers.get(command.name);
    this.isStale = true;
    if (handler) return handler(command, false);
    if (!looksLikeMove(command.name)) throw new InputError('unknown command');
    return this.receiveMove(command.text);
  }

  priority({ name }: ClientCommand): Priority | undefined {
    return URGENT.get(name);
  }

  leavesRunning({ name }: ClientCommand): boolean {
    if (name === 'ping') return this.analyses;
    return this.handlers.has(name) ? KEEP_SEARCHING.includes(name) && name !== '?' : !looksLikeMove(name);
  }

  reportError(message: string, command?: ClientCommand): void {
    if (command) this.send(`Error (${message}): ${shortened(command.text)}`);
    else this.notice(`error: ${message}`);
  }

  refused({ name }: ClientCommand): void {
    if (name === 'variant' || name === 'setboard') this.state.current.isRefused = true;
  }

  notice(text: string): void {
    this.send(`# ${text}`);
  }

  idle(): void {
    const begins = this.analyses && this.isStale && !this.isLost;
    this.isStale = false;
    if (begins) this.state.think({ infinite: true }, { ...this.listener, answer() {} });
    else this.state.warmUp();
  }

  private get game(): Game {
    return this.state.current.game;
  }

  /** The last `setboard` or `variant` was refused, so XBoard's position is not ours. */
  private get isLost(): boolean {
    return this.state.current.isRefused;
  }

  private send(...lines: string[]): void {
    this.host.connection.send(...lines);
  }

  private options(): EngineOption[] {
    return [...commonOptions(this.state, this), ...houseRuleOptions(this.state, this)];
  }

  private setOption(setting: string): void | Promise<void> {
    const [name, ...value] = setting.split('=');
    return findOption(this.options(), name.trim()).set(value.join('=').trim());
  }

  private post(posts: boolean): void {
    this.posts = posts;
  }

  private play(seat: Seat | undefined, analyses = this.analyses): void {
    this.seat = analyses ? undefined : seat;
    this.analyses = analyses;
  }

  private newGame(): void {
    this.state.current.setUp(undefined, [], { defaultGame: NORMAL_GAME });
    this.host.engine.newGame();
    this.clock.newGame();
    this.play(1);
    this.opponentIsEngine = false;
  }

  private setVariant(name: string): void {
    const variant = loadVariant(name === 'normal' ? NORMAL_GAME : name);
    if (variant.seats !== 2 || variant.traits.extraPlies || variant.find(POOL)) {
      throw new InputError('this protocol needs two seats that move in turn, and no hidden pieces');
    }
    this.state.current.setUp(undefined, [], { defaultGame: variant.id });
    this.send(...describeGame(this.game.variant.definition));
  }

  private setBoard(fen: string): void {
    // XBoard relays the opponent's pass as the position after it, and then expects a move.
    if (!this.isLost && this.seat === 1 - this.game.seat && followsPass(this.game, fen)) {
      this.receiveMove(PASS);
      return;
    }
    try {
      this.state.current.setUp(fen);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.state.current.isRefused = true;
      this.send('tellusererror Illegal position');
      this.notice(error.message);
    }
  }

  private takeBack(plies: number): void {
    if (this.isLost || this.game.plies < plies) throw new InputError('no move to take back');
    for (let i = 0; i < plies; i++) this.game.undo();
  }

  private receiveMove(text: string): void {
    const { game } = this;
    const move = this.isLost ? undefined : parseXboardMove(game, text);
    if (move === undefined) {
      this.send(`Illegal move: ${shortened(text)}`);
      return;
    }
    game.play(move);
    if (!this.analyses && !this.announceEnd() && game.seat === this.seat) this.think();
  }

  private go(): void {
    if (this.isLost) throw new InputError('no legal position');
    this.play(this.game.seat, false);
    if (!this.announceEnd()) this.think();
  }

  private think(): void {
    const { game, state, clock } = this;
    // In a game that XBoard does not know, nobody else would end one that a ruling has decided.
    if (game.result().winner === 1 - game.seat && !isKnown(game.variant.definition)) {
      this.send('resign');
      return;
    }
    const ply = game.plies;
    const started = now();
    state.think(clock.limits(ply, state.preferences.overhead ?? 0), {
      ...this.listener,
      answer: ({ move }) => {
        clock.charge(ply, now() - started);
        if (move) this.formatMove(move);
      },
    });
  }

  private show(info: SearchInfo): void {
    if (this.posts || this.analyses) this.send(thinkingLine(info));
  }

  private formatMove(move: string): void {
    const { game } = this;
    game.play(move);
    const { over, winner } = game.result();
    // XBoard may count repetitions differently, and punishes a claim that it does not share.
    if (over && winner === undefined && game.legalMoves().length > 0) this.send('offer draw');
    this.send(`move ${formatXboardMove(move)}`);
    // Where XBoard cannot check a claim, in a match it accepts a mate only from the loser.
    const mayBeDisputed = this.opponentIsEngine && winner === this.seat && !checksClaims(game.variant.definition);
    if (!mayBeDisputed) this.announceEnd();
  }

  /** Sends the result if no move is left, and returns whether that is so. */
  private announceEnd(): boolean {
    if (this.game.legalMoves().length > 0) return false;
    const { score, reason } = this.game.result();
    this.send(`${score} {${reason?.replace(/[{}]/g, '')}}`);
    return true;
  }
}

const shortened = (text: string): string => quote(text).slice(1, -1);
