import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import type { Game } from '../game/game.js';
import type { FirstRank } from '../notation/coordinates.js';
import { EngineProcess } from './engine-process.js';
import type { EngineSpec } from './engine-spec.js';

const VARIANT_OPTION = /^UC+I_Variant$/i;

/** An external UCI or UCCI engine. Moves go in and come out with ranks from 1, whatever it uses. */
export class Peer {
  readonly program: EngineProcess;
  readonly isUcci: boolean;
  private firstRank: FirstRank = 1;

  constructor(
    private readonly spec: EngineSpec,
    private readonly timeout: number,
  ) {
    this.program = new EngineProcess(spec.cmd ?? '');
    this.isUcci = spec.protocol === 'ucci';
  }

  /** Does the handshake, sets the options and chooses the game. Throws an `InputError` if it lacks one of them. */
  async start(variant: Variant): Promise<void> {
    const { spec, program } = this;
    let listed = await this.handshake();
    for (const [name, value] of Object.entries(spec.options)) {
      if (!this.isUcci && !listed.has(name.toLowerCase())) throw this.refusal(msg`has no option ${quote(name)}`);
      this.setOption(name, value);
    }
    // An option, such as VariantPath, may have added games to its list.
    if (Object.keys(spec.options).length > 0) listed = await this.handshake();
    if (this.isUcci) program.send('setoption usemillisec true');
    const chooser = [...listed.keys()].find((name) => VARIANT_OPTION.test(name));
    const name = spec.variant ?? variant.id;
    if (chooser) {
      const games = [...(listed.get(chooser) ?? '').matchAll(/\bvar (\S+)/g)].map(([, game]) => game);
      // Some engines silently play chess when given a game that they do not know.
      const knows = games.includes(name) || name.split('+').every((part) => games.includes(part) || listed.has(part));
      if (!knows)
        throw this.refusal(msg`does not list the game ${quote(name)}; give its own name for it with variant=NAME`);
      this.setOption(
        chooser.replace(/^uc+i_v/, (start) => start.toUpperCase()),
        name,
      );
    }
    const countsFromZero = this.isUcci || (!chooser && variant.definition.board.ranks === 10);
    this.firstRank = spec.firstRank ?? (countsFromZero ? 0 : 1);
    const error = await this.ready();
    if (error) throw this.refusal(msg`answers ${quote(error)}`);
  }

  async newGame(): Promise<void> {
    this.program.send(this.isUcci ? 'setoption newgame' : 'ucinewgame');
    await this.ready();
  }

  /** The move that a `go` with these limits gives; empty if it gives none. */
  bestMove(game: Game, limits: string, timeout: number, onLine?: (line: string) => void): Promise<string> {
    return this.program.ask([this.position(game), `go ${limits}`], timeout, (line) => {
      onLine?.(line);
      const [word, move = ''] = line.split(/\s+/, 2);
      return word === 'bestmove' || word === 'nobestmove' ? shifted(move, 1 - this.firstRank) : undefined;
    });
  }

  /** For each move, its count of `depth` plies. */
  divide(game: Game, depth: number, timeout: number): Promise<Map<string, bigint>> {
    const counts = new Map<string, bigint>();
    return this.program.ask([this.position(game), `go perft ${depth}`], timeout, (line) => {
      const [, move, count] = /^(\S+): (\d+)$/.exec(line) ?? [];
      if (move) counts.set(shifted(move, 1 - this.firstRank), BigInt(count));
      return /^(Nodes searched|info string error|bestmove)/.test(line) ? counts : undefined;
    });
  }

  private position({ startFen, moves }: Game): string {
    const played = moves.length > 0 ? ` moves ${shifted(moves.join(' '), this.firstRank - 1)}` : '';
    return `position fen ${startFen}${played}`;
  }

  /** Its options, by lower-case name. */
  private handshake(): Promise<Map<string, string>> {
    const word = this.isUcci ? 'ucci' : 'uci';
    const listed = new Map<string, string>();
    return this.program.ask([word], this.timeout, (line) => {
      const [, name, rest] = /^option (?:name )?(.+?) type (.*)$/.exec(line) ?? [];
      if (name) listed.set(name.toLowerCase(), rest);
      return line === `${word}ok` ? listed : undefined;
    });
  }

  /** Waits until it is ready, and returns any error that it reported meanwhile. */
  private ready(): Promise<string> {
    let error = '';
    return this.program.ask(['isready'], this.timeout, (line) => {
      error ||= /^info string error: (.*)$/.exec(line)?.[1] ?? '';
      return line === 'readyok' ? error : undefined;
    });
  }

  private setOption(name: string, value: string): void {
    this.program.send(this.isUcci ? `setoption ${name} ${value}` : `setoption name ${name} value ${value}`);
  }

  private refusal(cause: Text): InputError {
    return new InputError(msg`the engine ${quote(this.spec.name)} ${cause}`);
  }
}

function shifted(moves: string, by: number): string {
  return by === 0 ? moves : moves.replace(/(?<=[a-z])\d+/g, (rank) => String(Number(rank) + by));
}
