import { InputError } from '../definition/errors.js';
import type { SearchInfo, SearchResult } from '../search/request.js';
import { ELO } from '../search/skill.js';
import type { Handlers, Host } from './adapter.js';
import { chess960Option } from './chess960.js';
import { parseGo } from './go.js';
import type { ClientCommand } from './lines.js';
import {
  check,
  commonOptions,
  type EngineOption,
  findOption,
  firstRankOption,
  houseRuleOptions,
  opponentsOption,
  resourceOptions,
  spin,
  variantOption,
} from './options.js';
import type { SearchListener } from './state.js';
import { describe, ID_LINES, parseSetoption, UciFamily } from './uci-family.js';

/** The games whose own clients count ranks from 0, and never name the game. */
const COUNTED_FROM_ZERO = ['xiangqi', 'jieqi'];

/** Options that clients send without looking for them in the list. */
const UNLISTED: readonly EngineOption[] = [{ type: 'string', name: 'UCI_Opponent', set() {} }];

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
    this.think(parseGo(words, this.state.current.game));
  }

  protected listener(): Omit<SearchListener, 'failed'> {
    return { info: (info) => this.send(infoLine(info)), answer: (result) => this.send(answerLine(result)) };
  }

  private options(): EngineOption[] {
    const { state } = this;
    return [
      variantOption('UCI_Variant', state, this),
      firstRankOption(state),
      ...resourceOptions(state, this),
      // The client decides when the engine ponders. Listing the option tells it that it may.
      check('Ponder', false, () => {}),
      check('UCI_ShowWDL', false, (wdl) => {
        state.preferences = { ...state.preferences, wdl };
      }),
      check('UCI_LimitStrength', false, (isOn) => {
        state.strengthLimit.isOn = isOn;
      }),
      spin('UCI_Elo', ELO.least, ELO.least, ELO.most, (elo) => {
        state.strengthLimit.elo = elo;
      }),
      chess960Option(state, this.host.variant !== undefined),
      ...commonOptions(state, this),
      opponentsOption(state),
      ...houseRuleOptions(state, this),
    ];
  }

  private handshake(): void {
    const options = this.options().map((option) => `option name ${option.name} ${describe(option)}`);
    this.send(...ID_LINES, ...options, 'uciok');
  }

  private setoption(command: ClientCommand): void | Promise<void> {
    const parts = parseSetoption(command);
    if (!parts) throw new InputError('setoption must be followed by name');
    const analyseMode = check('UCI_AnalyseMode', false, (on) => {
      this.state.book.isAnalysing = on;
    });
    return findOption([...this.options(), ...UNLISTED, analyseMode], parts[0]).set(parts[1]);
  }
}

function infoLine({ depth, seldepth, multipv, score, nodes, nps, time, pv }: SearchInfo): string {
  const lead = score.mate === undefined ? `cp ${Math.round(score.cp)}` : `mate ${score.mate}`;
  const value = score.wdl ? `${lead} wdl ${score.wdl.join(' ')}` : lead;
  if (pv.length === 0) return `info depth ${depth} score ${value}`;
  const effort = `nodes ${nodes} nps ${Math.round(nps)} time ${Math.round(time)}`;
  return `info depth ${depth} seldepth ${seldepth} multipv ${multipv} score ${value} ${effort} pv ${pv.join(' ')}`;
}

function answerLine({ move = '(none)', ponder }: SearchResult): string {
  return `bestmove ${move}${ponder ? ` ponder ${ponder}` : ''}`;
}
