import type { Variant } from '../core/variant.js';
import type { Engine, EngineRequest } from '../engine/engine.js';
import { withLessTime } from '../engine/messages.js';
import {
  DEFAULT_OVERHEAD_MS,
  FULL_SKILL,
  type SearchInfo,
  type SearchRequest,
  type SearchResult,
} from '../search/request.js';
import type { Host } from './adapter.js';
import { CurrentGame, type RankRule } from './current-game.js';
import { EvalFile } from './eval-file.js';

type Preferences = Pick<SearchRequest, 'multiPv' | 'overhead' | 'skill' | 'opponents'>;

export interface SearchListener {
  info?(info: SearchInfo): void;
  answer(result: SearchResult): void;
  /** Read no command until a search with a limit is done. */
  readonly blocksInput?: boolean;
}

/** What every protocol keeps: the game, the options of the search, and the way to start one. */
export class ProtocolState {
  readonly engine: Engine;
  readonly current: CurrentGame;
  readonly evalFile = new EvalFile();
  preferences: Preferences = { overhead: DEFAULT_OVERHEAD_MS };
  /** The variant file that the client has asked for, if any. */
  variantPath = '';
  /** Whether the running search has a limit that applies once it stops pondering. */
  private endsAfterPondering = false;
  private isWarming = false;

  constructor(
    readonly host: Host,
    defaultGame: string,
    rankRule: RankRule,
  ) {
    this.engine = host.engine;
    this.current = new CurrentGame(defaultGame, rankRule, (variant) => this.engine.anticipate(variant));
  }

  /** Searches the current game. With no limit, the search goes on until it is stopped. */
  think(limits: EngineRequest, listener: SearchListener): void {
    const { engine, host, preferences } = this;
    const { game } = this.current;
    this.evalFile.check(game.variant);
    engine.configure({ weights: this.evalFile.weightsFor(game.variant) });
    const { depth, nodes, movetime, mate, clock, ponder = false } = limits;
    const infinite = limits.infinite || [depth, nodes, movetime, mate, clock].every((limit) => limit === undefined);
    // At full skill the same commands always give the same search.
    const seed = (preferences.skill ?? FULL_SKILL) < FULL_SKILL ? Math.floor(Math.random() * 2 ** 31) : undefined;
    const request = { ...preferences, ...withLessTime(limits, ponder ? 0 : host.delay()), seed, ponder };
    const isInfinite = infinite || ponder;
    let isWanted = true;
    this.endsAfterPondering = !infinite;
    host.begin({
      done: engine
        .search(game, { ...request, infinite }, (info) => isWanted && listener.info?.(info))
        .then((result) => (isWanted ? listener.answer(result) : undefined)),
      isInfinite,
      blocksInput: listener.blocksInput && !isInfinite,
      interrupt(how) {
        if (how === 'discard') isWanted = false;
        engine.stop();
        return true;
      },
    });
  }

  ponderhit(): void {
    const { task } = this.host;
    this.engine.ponderhit();
    if (task && this.endsAfterPondering) task.isInfinite = false;
  }

  /** Answers when a search of the current game could start without delay; during a search, at once. */
  whenReady(answer: () => void): void | Promise<void> {
    if (this.host.task) return answer();
    const { variant } = this.current.game;
    this.evalFile.check(variant);
    return this.prepare(variant).finally(answer);
  }

  /** Prepares the threads in the background, since some clients never send `isready`. */
  warmUp(): void {
    if (this.isWarming) return;
    this.isWarming = true;
    const warm = async (): Promise<void> => {
      const { variant } = this.current.game;
      await this.prepare(variant);
      if (variant !== this.current.game.variant) await warm();
    };
    // What fails here fails again in the search that needs it, and is reported there.
    warm()
      .catch(() => {})
      .then(() => {
        this.isWarming = false;
      });
  }

  private prepare(variant: Variant): Promise<void> {
    this.engine.configure({ weights: this.evalFile.weightsFor(variant) });
    return this.engine.prepare(variant);
  }
}
