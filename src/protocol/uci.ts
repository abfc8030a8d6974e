import { InputError } from '../definition/errors.js';
import type { SearchInfo, SearchResult } from '../search/request.js';
import type { Handlers, Host } from './adapter.js';
import { parseGo } from './go.js';
import { ID_LINES } from './identity.js';
import type { Command } from './lines.js';
import {
  check,
  commonOptions,
  findOption,
  firstRankOption,
  houseRuleOptions,
  type Option,
  opponentsOption,
  resourceOptions,
  variantOption,
} from './options.js';
import { describe, parseSetoption, UciFamily } from './uci-family.js';

/** The games whose own clients count ranks from 0, and never name the game. */
const COUNTED_FROM_ZERO = ['xiangqi', 'jieqi'];

/** Options that clients send without looking for them in the list. */
const UNLISTED: readonly Option[] = [
  { type: 'string', name: 'UCI_Opponent', set() {} },
  check('UCI_AnalyseMode', false, () => {}),
  check('UCI_Chess960', false, (on) => {
    if (on) throw new InputError('UCI_Chess960 must be false: Chess960 is not played');
  }),
];

export class Uci extends UciFamily {
  constructor(host: Host) {
    super(host, ({ id }, isNamed) => (!isNamed && COUNTED_FROM_ZERO.includes(id) ? 0 : 1));
  }

  protected ownHandlers(): Handlers {
    return {
      uci: () => this.handshake(),
      setoption: (command) => this.setoption(command),
      stop() {},
      quit: () => this.host.end(),
    };
  }

  protected go(words: readonly string[]): void {
    this.session.think(parseGo(words, this.session.current.game), {
      info: (info) => this.send(infoLine(info)),
      answer: (result) => this.send(answerLine(result)),
    });
  }

  private options(): Option[] {
    const { session } = this;
    return [
      variantOption('UCI_Variant', session, this),
      firstRankOption(session),
      ...resourceOptions(session),
      // The client decides when the engine ponders. Listing the option tells it that it may.
      check('Ponder', false, () => {}),
      ...commonOptions(session, this),
      opponentsOption(session),
      ...houseRuleOptions(session, this),
    ];
  }

  private handshake(): void {
    const options = this.options().map((option) => `option name ${option.name} ${describe(option)}`);
    this.send(...ID_LINES, ...options, 'uciok');
  }

  private setoption(command: Command): void | Promise<void> {
    const parts = parseSetoption(command);
    if (!parts) throw new InputError('setoption must be followed by name');
    return findOption([...this.options(), ...UNLISTED], parts[0]).set(parts[1]);
  }
}

function infoLine({ depth, seldepth, multipv, score, nodes, nps, time, pv }: SearchInfo): string {
  const value = score.mate === undefined ? `cp ${Math.round(score.cp)}` : `mate ${score.mate}`;
  const effort = `nodes ${nodes} nps ${Math.round(nps)} time ${Math.round(time)}`;
  return `info depth ${depth} seldepth ${seldepth} multipv ${multipv} score ${value} ${effort} pv ${pv.join(' ')}`;
}

function answerLine({ move = '(none)', ponder }: SearchResult): string {
  return `bestmove ${move}${ponder ? ` ponder ${ponder}` : ''}`;
}
