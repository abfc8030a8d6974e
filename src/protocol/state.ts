import { totalmem } from 'node:os';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import type { Engine, EngineRequest } from '../engine/engine.js';
import { withLessTime } from '../engine/messages.js';
import { fallbackMove, UNSEARCHED } from '../engine/pending-search.js';
import type { Game } from '../game/game.js';
import {
  DEFAULT_OVERHEAD_MS,
  FULL_SKILL,
  MAX_HASH_MB,
  type Score,
  type SearchInfo,
  type SearchRequest,
  type SearchResult,
} from '../search/request.js';
import { ELO, skillForElo } from '../search/skill.js';
import type { Host } from './adapter.js';
import { CurrentGame, type RankRule } from './current-game.js';
import { EvalFile } from './eval-file.js';
import { OwnBook } from './own-book.js';

type Preferences = Pick<SearchRequest, 'multiPv' | 'wdl' | 'overhead' | 'skill' | 'opponents'>;

export interface SearchListener {
  info?(info: SearchInfo): void;
  /** Called exactly once, unless the search is discarded. */
  answer(result: SearchResult): void;
  /** The search could not run. An answer with no move follows. */
  failed(error: unknown): void;
  /** Read no command until a search with a limit is done. */
  readonly blocksInput?: boolean;
  /** The client wants a score, which no book has. */
  readonly needsScore?: boolean;
}

/** In centipawns, for a side that has won and has no move. */
const WON = 32_000;
const NO_MOVE: SearchResult = { lines: [], nodes: 0 };

/** The score of a position with no legal move. `mate 0` can only mean that the mover has lost. */
function finalScore(game: Game): Score {
  const { winner } = game.result();
  if (winner === undefined) return { cp: 0 };
  return winner === game.seat ? { cp: WON } : { cp: -WON, mate: 0, matePlies: 0 };
}

/** What every protocol keeps: the game, the options of the search, and the way to start one. */
export class ProtocolState {
  readonly engine: Engine;
  readonly current: CurrentGame;
  readonly evalFile = new EvalFile();
  readonly book = new OwnBook();
  preferences: Preferences = { overhead: DEFAULT_OVERHEAD_MS };
  /** While it is on, this rating takes the place of the skill level. */
  readonly strengthLimit = { isOn: false, elo: ELO.least as number };
  /** The variant file that the client has asked for, if any. */
  variantPath = '';
  /** Whether the running search has a limit that applies once it stops pondering. */
  private endsAfterPondering = false;
  /** Lets go of an answer that is held back although nothing is being searched. */
  private release = (): void => {};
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
    const { depth, nodes, movetime, mate, clock, ponder = false } = limits;
    const infinite = limits.infinite || [depth, nodes, movetime, mate, clock].every((limit) => limit === undefined);
    const isInfinite = infinite || ponder;
    let isWanted = true;
    this.endsAfterPondering = !infinite;
    const released = new Promise<void>((resolve) => {
      this.release = resolve;
    });
    if (!isInfinite) this.release();
    const done = this.search({ ...limits, infinite, ponder }, (info) => isWanted && listener.info?.(info), listener)
      .catch((error) => listener.failed(error))
      // Even an answer with no move must wait for `stop` or `ponderhit`.
      .then((result) => result ?? released.then(() => NO_MOVE))
      .then((result) => (isWanted ? listener.answer(result) : undefined));
    this.host.begin({
      done,
      isInfinite,
      blocksInput: listener.blocksInput && !isInfinite,
      interrupt: (how) => {
        if (how === 'discard') isWanted = false;
        this.engine.stop();
        this.release();
        return true;
      },
    });
  }

  ponderhit(): void {
    const { task } = this.host;
    this.engine.ponderhit();
    if (!task || !this.endsAfterPondering) return;
    task.isInfinite = false;
    this.release();
  }

  /** A size that is too large for the engine or the machine is cut down, since a GUI would not show an error. */
  setHash(megabytes: number, notice: (text: string) => void): void {
    // The table must leave room for everything else.
    const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    let hash = Math.min(megabytes, MAX_HASH_MB, Math.floor((0.75 * memory) / 2 ** 20));
    for (; ; hash >>= 1) {
      try {
        this.engine.configure({ hash });
        break;
      } catch (error) {
        if (!(error instanceof InputError) || hash <= 1) throw error;
      }
    }
    if (hash < megabytes) notice(`Hash is cut down to ${hash} MB, since ${megabytes} MB is too large`);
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

  /** Gives nothing if there is nothing to search. */
  private async search(
    limits: EngineRequest,
    onInfo: (info: SearchInfo) => void,
    { needsScore }: SearchListener,
  ): Promise<SearchResult | undefined> {
    const { engine, strengthLimit } = this;
    const preferences = { ...this.preferences, ...(strengthLimit.isOn && { skill: skillForElo(strengthLimit.elo) }) };
    const { game, isRefused } = this.current;
    if (isRefused) return undefined;
    const hasMoves = game.legalMoves().length > 0;
    if (!hasMoves) onInfo({ ...UNSEARCHED, score: finalScore(game) });
    if (!hasMoves || limits.searchmoves?.length === 0) return undefined;
    const move = needsScore ? undefined : this.book.moveFor(game, { ...preferences, ...limits });
    if (move !== undefined) return { ...NO_MOVE, move };
    this.evalFile.check(game.variant);
    engine.configure({ weights: this.evalFile.weightsFor(game.variant) });
    // At full skill the same commands always give the same search.
    const seed = (preferences.skill ?? FULL_SKILL) < FULL_SKILL ? Math.floor(Math.random() * 2 ** 31) : undefined;
    const request = { ...preferences, ...withLessTime(limits, limits.ponder ? 0 : this.host.delay()), seed };
    return engine.search(game, { ...request, fallback: () => fallbackMove(game, limits) }, onInfo);
  }

  private prepare(variant: Variant): Promise<void> {
    this.engine.configure({ weights: this.evalFile.weightsFor(variant) });
    return this.engine.prepare(variant);
  }
}
