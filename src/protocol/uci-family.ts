// What UCI and UCCI have in common.
import { MAX_PERFT_DEPTH } from '../core/perft.js';
import { InputError, quote } from '../definition/errors.js';
import type { EngineRequest } from '../engine/engine.js';
import type { Game } from '../game/game.js';
import { NAME, VERSION } from '../io/version.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { type Adapter, type Handlers, type Host, messageOf, type Priority } from './adapter.js';
import type { RankRule } from './current-game.js';
import { diagram } from './diagram.js';
import { candidateGames, setUpFirstFit } from './game-detection.js';
import type { ClientCommand } from './lines.js';
import { EMPTY, type EngineOption } from './options.js';
import { ProtocolState, type SearchListener } from './state.js';
import { wholeNumber } from './values.js';

export const ID_LINES = [`id name ${NAME} ${VERSION}`, `id author the ${NAME} authors`];

const URGENT = new Map<string, Priority>([
  ['isready', 'immediate'],
  ['stop', 'stop'],
  ['quit', 'quit'],
]);
const KEEP_SEARCHING = ['ponderhit', 'debug', 'register', 'probe'];

const SETS_POSITION = ['position', 'fen', 'startpos'];

export abstract class UciFamily implements Adapter {
  protected readonly state: ProtocolState;
  private readonly handlers: Map<string, Handlers[string]>;

  constructor(
    protected readonly host: Host,
    rankRule: RankRule,
  ) {
    this.state = new ProtocolState(host, host.variant ?? DEFAULT_GAME, rankRule);
    const common: Handlers = {
      isready: () => this.state.whenReady(() => this.send('readyok')),
      position: ({ args }) => this.position(args),
      fen: ({ args }) => this.position(['fen', ...args]),
      startpos: ({ args }) => this.position(['startpos', ...args]),
      go: ({ args }) => (args.includes('perft') ? this.perft(args[args.indexOf('perft') + 1]) : this.go(args)),
      ponderhit: () => this.state.ponderhit(),
      ucinewgame: () => host.engine.newGame(),
      d: () => this.show(),
      debug() {},
      register() {},
    };
    this.handlers = new Map(Object.entries({ ...common, ...this.ownHandlers() }));
  }

  knows({ name }: ClientCommand): boolean {
    return this.handlers.has(name);
  }

  execute(command: ClientCommand, interrupted: boolean): void | Promise<void> {
    const handler = this.handlers.get(command.name);
    if (!handler) throw new InputError(`unknown command ${quote(command.name)}`);
    return handler(command, interrupted);
  }

  priority({ name }: ClientCommand): Priority | undefined {
    return URGENT.get(name);
  }

  leavesRunning(command: ClientCommand): boolean {
    return KEEP_SEARCHING.includes(command.name) || !this.knows(command);
  }

  reportError(message: string): void {
    this.notice(`error: ${message}`);
  }

  /** GUIs do not show error lines, and would wait for ever after a `go` that has no answer. */
  refused({ name, args }: ClientCommand): void {
    if (SETS_POSITION.includes(name)) this.state.current.isRefused = true;
    if (name !== 'go' || args.includes('perft')) return;
    this.think({ depth: 1, searchmoves: [], infinite: args.includes('infinite'), ponder: args.includes('ponder') });
  }

  notice(text: string): void {
    // One client takes any line with this word in it for the move.
    this.send(`info string ${text.replaceAll('bestmove', 'best move')}`);
  }

  idle(): void {
    this.state.warmUp();
  }

  protected abstract ownHandlers(): Handlers;
  protected abstract go(words: readonly string[]): void;
  protected abstract listener(): Omit<SearchListener, 'failed'>;

  protected think(request: EngineRequest, listener = this.listener()): void {
    this.state.think(request, { ...listener, failed: (error) => this.reportError(messageOf(error)) });
  }

  /** Whether a position may select this game. */
  protected mayDetect(_game: string): boolean {
    return true;
  }

  /** A move of a `position` command, in the form that `Game.play` takes. */
  protected normalise(_game: Game, move: string): string {
    return move;
  }

  protected send(...lines: string[]): void {
    this.host.connection.send(...lines);
  }

  protected position(words: readonly string[]): void {
    const { current } = this.state;
    const split = words.includes('moves') ? words.indexOf('moves') : words.length;
    const [kind = '', ...fields] = words.slice(0, split);
    if (kind !== 'fen' && kind !== 'startpos') {
      throw new InputError(`position needs startpos or fen${kind ? `, not ${quote(kind)}` : ''}`);
    }
    if (kind === 'startpos' && fields.length > 0) {
      throw new InputError(`startpos must be followed by moves, not ${quote(fields[0])}`);
    }
    const fen = kind === 'fen' ? fields.join(' ') : undefined;
    const { defaultGame: before, named } = current.settings;
    const isUnnamed = this.host.variant === undefined && named === undefined;
    const games = isUnnamed ? candidateGames(current.game, fen).filter((game) => this.mayDetect(game)) : [];
    setUpFirstFit(games.length > 0 ? games : [before], (defaultGame) =>
      current.setUp(fen, words.slice(split + 1), {
        defaultGame,
        normalise: (game, move) => this.normalise(game, move),
      }),
    );
    const { defaultGame } = current.settings;
    if (defaultGame !== before) this.notice(`the game is now ${defaultGame}: this position is not one of ${before}`);
  }

  private show(): void {
    const { game } = this.state.current;
    this.send(...diagram(game), `Fen: ${game.fen()}`, `Result: ${game.result().score}`);
  }

  private perft(text: string | undefined): void {
    const { engine } = this.host;
    const depth = wholeNumber('the perft depth', text, 0, MAX_PERFT_DEPTH);
    this.host.begin({
      done: engine
        .perft(this.state.current.game, depth, ({ move, nodes }) => this.send(`${move}: ${nodes}`))
        .then((total) => (total === undefined ? this.notice('perft stopped') : this.send(`Nodes searched: ${total}`))),
      isInfinite: false,
      interrupt(how) {
        if (how === 'stop') engine.stop();
        return how === 'stop';
      },
    });
  }
}

/** What follows an option's name when it is listed. */
export function describe(option: EngineOption): string {
  switch (option.type) {
    case 'check':
      return `type check default ${option.initial}`;
    case 'spin':
      return `type spin default ${option.initial} min ${option.min} max ${option.max}`;
    case 'combo':
      return `type combo default ${option.choices[0]} var ${option.choices.join(' var ')}`;
    case 'string':
      return `type string default ${EMPTY}`;
    case 'button':
      return 'type button';
  }
}

/** The name and the value of `setoption name N [value V]`, if the line has that form. Both may hold spaces. */
export function parseSetoption({ text, args }: ClientCommand): [name: string, value: string] | undefined {
  if (args[0] !== 'name') return undefined;
  const split = args.indexOf('value');
  if (split < 0) return [args.slice(1).join(' '), ''];
  return [args.slice(1, split).join(' '), text.slice(text.search(/\svalue(\s|$)/) + ' value'.length).trim()];
}
