import { MAX_THREADS } from '../engine/engine.js';
import type { Game } from '../game/game.js';
import type { SearchInfo } from '../search/request.js';
import type { Handlers, Host } from './adapter.js';
import { CHESS } from './game-detection.js';
import { checkedMoves, parseGo } from './go.js';
import type { ClientCommand } from './lines.js';
import {
  button,
  check,
  commonOptions,
  type EngineOption,
  findOption,
  firstRankOption,
  hashOption,
  houseRuleOption,
  houseRuleOptions,
  opponentsOption,
  resourceOptions,
  spin,
  variantOption,
} from './options.js';
import type { SearchListener } from './state.js';
import { describe, ID_LINES, parseSetoption, UciFamily } from './uci-family.js';

/** A mate in p plies scores this less p. */
const MATE = 10_000;
const MAX_SCORE = 9000;
/** The house rule that the specification calls promotion. */
const PROMOTION_RULE = 'guards-to-soldiers';
/** Options of the specification that clients send unasked, and that have no meaning here. */
const IGNORED = 'debug ponder usebook useegtb bookfiles egtbpaths evalapi idle pruning knowledge randomness style'
  .split(' ')
  .map((name) => button(name, () => {}));

export class Ucci extends UciFamily {
  private usesMilliseconds = true;
  private batch = false;
  private banned: readonly string[] = [];

  constructor(host: Host) {
    super(host, () => 0);
  }

  protected ownHandlers(): Handlers {
    const newGame = (): void => this.host.engine.newGame();
    return {
      ucci: () => this.handshake(),
      setoption: (command) => this.setoption(command),
      uccinewgame: newGame,
      newgame: newGame,
      banmoves: ({ args }) => this.ban(args),
      probe: () => this.send('pophash'),
      stop: (_, interrupted) => (interrupted ? undefined : this.send('nobestmove')),
      quit: () => {
        this.send('bye');
        this.host.end();
      },
    };
  }

  protected override position(words: readonly string[]): void {
    super.position(words);
    this.banned = [];
  }

  /** A promotion in place may come without its letter. */
  protected override normalise(game: Game, move: string): string {
    return /^([a-z]\d+)\1$/.test(move) && game.legalMoves().includes(`${move}p`) ? `${move}p` : move;
  }

  protected go(words: readonly string[]): void {
    const { game } = this.state.current;
    const request = parseGo(words, game, this.usesMilliseconds ? 1 : 1000);
    const allowed = (request.searchmoves ?? game.legalMoves()).filter((move) => !this.banned.includes(move));
    const onlyEvaluates = words.includes('depth') && Number(words[words.indexOf('depth') + 1]) === 0;
    this.think(
      { ...request, searchmoves: this.banned.length > 0 ? allowed : request.searchmoves },
      this.listener(onlyEvaluates),
    );
  }

  protected listener(onlyEvaluates = false): Omit<SearchListener, 'failed'> {
    return {
      blocksInput: this.batch,
      needsScore: onlyEvaluates,
      info: (info) => this.send(infoLine(info, (this.state.preferences.multiPv ?? 1) > 1)),
      answer: ({ move, ponder }) =>
        this.send(move && !onlyEvaluates ? `bestmove ${move}${ponder ? ` ponder ${ponder}` : ''}` : 'nobestmove'),
    };
  }

  /** No chess GUI speaks UCCI, and with ranks from 0 a mistaken xiangqi move could pass for one of chess. */
  protected override mayDetect(game: string): boolean {
    return game !== CHESS;
  }

  private ban(moves: readonly string[]): void {
    const { game } = this.state.current;
    const normalised = [...new Set(moves)].map((move) => this.normalise(game, move));
    this.banned = checkedMoves(normalised, game);
  }

  private options(): EngineOption[] {
    const { state } = this;
    const { engine } = state;
    return [
      check('usemillisec', true, (on) => {
        this.usesMilliseconds = on;
      }),
      check('batch', false, (on) => {
        this.batch = on;
      }),
      hashOption('hashsize', 0, state, this),
      spin('threads', 1, 0, MAX_THREADS, (threads) => engine.configure({ threads: threads || 1 })),
      button('newgame', () => engine.newGame()),
      houseRuleOption('promotion', PROMOTION_RULE, state, this),
      variantOption('UCCI_Variant', state, this),
      firstRankOption(state),
      ...commonOptions(state, this),
      opponentsOption(state),
      ...houseRuleOptions(state, this),
    ];
  }

  private handshake(): void {
    const options = this.options().map((option) => `option ${option.name.replaceAll(' ', '_')} ${describe(option)}`);
    this.send(...ID_LINES, ...options, 'ucciok');
  }

  private setoption(command: ClientCommand): void | Promise<void> {
    const { state } = this;
    const { text, args } = command;
    const [name, value] = parseSetoption(command) ?? [args[0] ?? '', text.replace(/^\S+\s*\S*\s*/, '')];
    const unlisted = [variantOption('UCI_Variant', state, this), ...resourceOptions(state, this), ...IGNORED];
    return findOption([...this.options(), ...unlisted], name).set(value);
  }
}

function infoLine({ depth, multipv, score, nodes, nps, time, pv }: SearchInfo, isRanked: boolean): string {
  const { cp, matePlies } = score;
  const value =
    matePlies === undefined
      ? Math.max(-MAX_SCORE, Math.min(MAX_SCORE, Math.round(cp)))
      : Math.sign(cp) * (MATE - Math.abs(matePlies));
  if (pv.length === 0) return `info depth ${depth} score ${value}`;
  const effort = `time ${Math.round(time)} nodes ${nodes} nps ${Math.round(nps)}`;
  return `info depth ${depth}${isRanked ? ` multipv ${multipv}` : ''} score ${value} ${effort} pv ${pv.join(' ')}`;
}
