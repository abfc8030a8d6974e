// What UCI and UCCI have in common.
import { MOST_PERFT_DEPTH } from '../core/perft.js';
import { InputError, quote } from '../definition/errors.js';
import type { Game } from '../game/game.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import type { Adapter, Handlers, Host, Urgency } from './adapter.js';
import type { RankRule } from './current-game.js';
import { diagram } from './diagram.js';
import type { Command } from './lines.js';
import { EMPTY, type Option } from './options.js';
import { Session } from './session.js';
import { wholeNumber } from './values.js';

const URGENT = new Map<string, Urgency>([
  ['isready', 'aside'],
  ['stop', 'stop'],
  ['quit', 'quit'],
]);
const HARMLESS = ['ponderhit', 'debug', 'register'];

/** The game that a FEN with face-down pieces or a pool stands for, since its clients never name it. */
const FACE_DOWN_GAME = 'jieqi';

export abstract class UciFamily implements Adapter {
  protected readonly session: Session;
  private readonly handlers: Map<string, Handlers[string]>;

  constructor(
    protected readonly host: Host,
    rankRule: RankRule,
  ) {
    this.session = new Session(host, host.variant ?? DEFAULT_GAME, rankRule);
    const common: Handlers = {
      isready: () => this.session.whenReady(() => this.send('readyok')),
      position: ({ args }) => this.position(args),
      fen: ({ args }) => this.position(['fen', ...args]),
      startpos: ({ args }) => this.position(['startpos', ...args]),
      go: ({ args }) => (args.includes('perft') ? this.perft(args[args.indexOf('perft') + 1]) : this.go(args)),
      ponderhit: () => this.session.ponderhit(),
      ucinewgame: () => host.engine.newGame(),
      d: () => this.show(),
      debug() {},
      register() {},
    };
    this.handlers = new Map(Object.entries({ ...common, ...this.ownHandlers() }));
  }

  knows({ name }: Command): boolean {
    return this.handlers.has(name);
  }

  execute(command: Command, interrupted: boolean): void | Promise<void> {
    const handler = this.handlers.get(command.name);
    if (!handler) throw new InputError(`unknown command ${quote(command.name)}`);
    return handler(command, interrupted);
  }

  urgency({ name }: Command): Urgency | undefined {
    return URGENT.get(name);
  }

  leavesRunning(command: Command): boolean {
    return HARMLESS.includes(command.name) || !this.knows(command);
  }

  complain(message: string): void {
    this.notice(`error: ${message}`);
  }

  notice(text: string): void {
    // One client takes any line with this word in it for the move.
    this.send(`info string ${text.replaceAll('bestmove', 'best move')}`);
  }

  idle(): void {
    this.session.warmUp();
  }

  protected abstract ownHandlers(): Handlers;
  protected abstract go(words: readonly string[]): void;

  /** A move of a `position` command, as the rules write it. */
  protected spell(_game: Game, move: string): string {
    return move;
  }

  protected send(...lines: string[]): void {
    this.host.wire.send(...lines);
  }

  protected position(words: readonly string[]): void {
    const { current } = this.session;
    const split = words.includes('moves') ? words.indexOf('moves') : words.length;
    const [kind = '', ...fields] = words.slice(0, split);
    if (kind !== 'fen' && kind !== 'startpos') {
      throw new InputError(`position needs startpos or fen${kind ? `, not ${quote(kind)}` : ''}`);
    }
    if (kind === 'startpos' && fields.length > 0) {
      throw new InputError(`startpos must be followed by moves, not ${quote(fields[0])}`);
    }
    const isUnnamed = this.host.variant === undefined && current.choice.named === undefined;
    current.setUp(kind === 'fen' ? fields.join(' ') : undefined, words.slice(split + 1), {
      home: isUnnamed && hidesPieces(fields, current.game) ? FACE_DOWN_GAME : undefined,
      spell: (game, move) => this.spell(game, move),
    });
  }

  private show(): void {
    const { game } = this.session.current;
    this.send(...diagram(game), `Fen: ${game.fen()}`, `Result: ${game.result().score}`);
  }

  private perft(text: string | undefined): void {
    const { engine } = this.host;
    const depth = wholeNumber('the perft depth', text, 0, MOST_PERFT_DEPTH);
    this.host.begin({
      done: engine
        .perft(this.session.current.game, depth, ({ move, nodes }) => this.send(`${move}: ${nodes}`))
        .then((total) => (total === undefined ? this.notice('perft stopped') : this.send(`Nodes searched: ${total}`))),
      endless: false,
      interrupt(how) {
        if (how === 'stop') engine.stop();
        return how === 'stop';
      },
    });
  }
}

function hidesPieces([board = '', ...fields]: readonly string[], { variant }: Game): boolean {
  // Under one house rule, X is a piece like any other.
  const hasFaceDown = /x/i.test(board) && variant.layout.pieceLettered('X') === undefined;
  return hasFaceDown || fields.slice(0, 2).some((field) => /^([A-Za-z]\d+)+$/.test(field));
}

/** What follows an option's name when it is listed. */
export function describe(option: Option): string {
  switch (option.type) {
    case 'check':
      return `type check default ${option.initial}`;
    case 'spin':
      return `type spin default ${option.initial} min ${option.least} max ${option.most}`;
    case 'combo':
      return `type combo default ${option.choices[0]} var ${option.choices.join(' var ')}`;
    case 'string':
      return `type string default ${EMPTY}`;
    case 'button':
      return 'type button';
  }
}

/** The name and the value of `setoption name N [value V]`, if the line has that form. Both may hold spaces. */
export function parseSetoption({ text, args }: Command): [name: string, value: string] | undefined {
  if (args[0] !== 'name') return undefined;
  const split = args.indexOf('value');
  if (split < 0) return [args.slice(1).join(' '), ''];
  return [args.slice(1, split).join(' '), text.slice(text.search(/\svalue(\s|$)/) + ' value'.length).trim()];
}
