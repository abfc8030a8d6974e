// The protocol of banqi tournaments.
import { InputError, quote } from '../definition/errors.js';
import { now } from '../engine/messages.js';
import type { ArbiterOptions } from '../game/arbiter.js';
import { Game, MAX_PLIES } from '../game/game.js';
import { NAME, VERSION } from '../io/version.js';
import type { SearchRequest } from '../search/request.js';
import { type Adapter, type Host, messageOf, type Priority } from './adapter.js';
import type { ClientCommand } from './lines.js';
import { COLOURS, type Colour, ourCell, ourLetter, ownersFrom, SetupBoard, swapped } from './mgtp-board.js';
import { MAX_REPETITIONS } from './options.js';
import { ProtocolState } from './state.js';
import { duration, oneOf, wholeNumber } from './values.js';

const GAME = 'banqi';
const PROTOCOL_VERSION = '1.1.0';
const RESIGNATION = 'a0 a0';

/** Games are long and have no increment, so each move gets a small part of the clock. */
const CLOCK_SHARE = 1 / 80;
const MAX_MOVE_MS = 5000;
const MOVE_WITHOUT_CLOCK_MS = 1000;
/** Nothing is known before the first flip, so there is little to think about. */
const FIRST_FLIP_MS = 100;

/** Does a command's work, and gives the text of its answer. */
type Handler = (args: readonly string[]) => unknown;

export class Mgtp implements Adapter {
  private readonly state: ProtocolState;
  private readonly clocks = new Map<Colour, number>();
  /** Stands in for the game from `init_board` until the colour to move is known. */
  private setupBoard: SetupBoard | undefined;

  /** In the order of their numbers. */
  private readonly handlers: Map<string, Handler> = new Map(
    Object.entries<Handler>({
      protocol_version: () => PROTOCOL_VERSION,
      name: () => NAME,
      version: () => VERSION,
      known_command: ([name]) => String(this.handlers.has(name)),
      list_commands: () => [...this.handlers.keys()].join('\n'),
      quit: () => this.host.end(),
      boardsize() {},
      reset_board: () => this.reset(),
      num_repetition: ([text]) => this.limit({ repetitions: wholeNumber('the number', text, 2, MAX_REPETITIONS) }),
      num_moves_to_draw: ([text]) => this.limit({ noProgressPlies: wholeNumber('the number', text, 0, MAX_PLIES) }),
      move: ([from, to]) => this.move(ourCell(from), ourCell(to)),
      flip: ([cell, letter]) => this.flip(ourCell(cell), ourLetter(letter)),
      genmove() {},
      game_over() {},
      ready() {},
      time_settings() {},
      time_left: ([colour = '', time]) => this.clocks.set(oneOf('the colour', colour, COLOURS), duration('time', time)),
      showboard() {},
      init_board: (args) => this.initBoard(args),
    }),
  );

  constructor(private readonly host: Host) {
    this.state = new ProtocolState(host, GAME, () => 1);
  }

  execute({ name: id, args: [name = '', ...args] }: ClientCommand): void | Promise<void> {
    if (!isId(id)) throw new InputError(`a command must begin with its number, not ${quote(id)}`);
    const handler = this.handlers.get(name);
    if (!handler) throw new InputError(`unknown command ${quote(name)}`);
    const answer = (text: unknown): void =>
      this.host.connection.send(...`=${id}${typeof text === 'string' ? ` ${text}` : ''}`.split('\n'));
    if (name === 'ready') return this.state.whenReady(() => answer(undefined));
    if (name === 'genmove')
      this.genmove(args[0], answer, (error) => this.host.connection.send(`?${id} ${messageOf(error)}`));
    else answer(handler(args));
    return undefined;
  }

  priority({ name, args }: ClientCommand): Priority | undefined {
    return isId(name) && args[0] === 'quit' ? 'quit' : undefined;
  }

  /** Answers carry no more than their command's number, so they must come in order. */
  leavesRunning(): boolean {
    return false;
  }

  reportError(message: string, command?: ClientCommand): void {
    // The protocol has no way to report an error that no command caused.
    if (command) this.host.connection.send(`?${isId(command.name) ? command.name : ''} ${message}`);
    else process.stderr.write(`bianqi: ${message}\n`);
  }

  refused({ args }: ClientCommand): void {
    if (args[0] === 'init_board') this.state.current.isRefused = true;
  }

  idle(): void {
    this.state.warmUp();
  }

  private reset(): void {
    this.state.current.setUp();
    this.state.engine.newGame();
    this.setupBoard = undefined;
  }

  private limit(change: ArbiterOptions): void {
    const { current } = this.state;
    current.change({ limits: { ...current.settings.limits, ...change } });
  }

  private initBoard(args: readonly string[]): void {
    let refusal: unknown;
    for (const board of SetupBoard.readings(args)) {
      try {
        new Game(this.state.current.game.variant, { fen: board.fen('red') });
        this.setupBoard = board;
        this.state.current.isRefused = false;
        return;
      } catch (error) {
        refusal ??= error;
      }
    }
    throw refusal;
  }

  private move(from: string, to: string): void {
    const { current } = this.state;
    const { variant } = current.game;
    const fen = this.setupBoard?.fen(this.setupBoard.colourAt(from));
    const game = fen ? new Game(variant, { fen }) : current.game;
    if (from === to || !game.legalMoves().includes(from + to)) {
      throw new InputError(`illegal move ${swapped(from)} ${swapped(to)}`);
    }
    if (fen) current.setUp(fen);
    current.game.play(from + to);
    this.setupBoard = undefined;
  }

  private flip(cell: string, letter: string): void {
    const { game } = this.state.current;
    if (this.setupBoard) this.setupBoard = this.setupBoard.flipped(cell, letter);
    else if (!game.legalMoves().includes(cell + cell)) throw new InputError(`illegal flip on ${swapped(cell)}`);
    else if (game.outcomes(cell + cell).includes(cell + cell + letter)) game.play(cell + cell + letter);
    else throw new InputError('the pool cannot supply that piece');
  }

  private genmove(word: string | undefined, answer: (text: string) => void, fail: (error: unknown) => void): void {
    const { current } = this.state;
    if (current.isRefused) throw new InputError('there is no position: the last init_board was refused');
    const colour = COLOURS.find((each) => each === word?.toLowerCase());
    if (this.setupBoard) current.setUp(this.setupBoard.fen(colour ?? 'red'));
    if (colour || !this.setupBoard?.hasColours) this.setupBoard = undefined;
    const [board, , pool, owners, ...counters] = current.game.fen().split(' ');
    const hasColours = owners !== '--';
    // The client decides whose turn it is.
    if (colour && hasColours && owners[current.game.seat] !== colour[0]) {
      current.setUp([board, 'w', pool, ownersFrom(colour), ...counters].join(' '));
    }
    const flips = current.game.legalMoves().filter((move) => move.slice(0, 2) === move.slice(2));
    const searchmoves = !colour && flips.length > 0 ? flips : undefined;
    const started = now();
    let hasFailed = false;
    this.state.think(
      { ...this.timeFor(colour, hasColours), searchmoves },
      {
        failed: (error) => {
          hasFailed = true;
          fail(error);
        },
        answer: ({ move }) => {
          if (hasFailed) return;
          const time = colour && this.clocks.get(colour);
          if (colour && time !== undefined) this.clocks.set(colour, time - (now() - started));
          answer(move ? `${swapped(move.slice(0, 2))} ${swapped(move.slice(2))}` : RESIGNATION);
        },
      },
    );
  }

  private timeFor(colour: Colour | undefined, hasColours: boolean): SearchRequest {
    const time = colour && this.clocks.get(colour);
    const longest = hasColours ? MAX_MOVE_MS : FIRST_FLIP_MS;
    if (time === undefined) return { movetime: Math.min(longest, MOVE_WITHOUT_CLOCK_MS) };
    return { clock: { time }, movetime: Math.min(longest, CLOCK_SHARE * time) };
  }
}

export const isId = (word: string): boolean => /^\d{1,9}$/.test(word);
