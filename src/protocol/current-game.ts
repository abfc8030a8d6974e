import type { Definition } from '../core/mechanic.js';
import { InputError } from '../definition/errors.js';
import { Replay } from '../engine/replay.js';
import type { ArbiterOptions } from '../game/arbiter.js';
import { Game } from '../game/game.js';
import { type FirstRank, parsePlayed } from '../notation/coordinates.js';
import { loadVariant, select } from '../variants/registry.js';

/** All that the client has said about which game is played, and how. */
export interface GameSettings {
  /** The game that the engine is in while none is named. */
  readonly defaultGame: string;
  readonly named?: string;
  /** The house rules that are switched on. Each applies to the games that take it. */
  readonly rules: readonly string[];
  readonly firstRank?: FirstRank;
  readonly limits: ArbiterOptions;
}

/** How a protocol counts ranks unless it is told otherwise. */
export type RankRule = (game: Definition, isNamed: boolean) => FirstRank;

/** The game that the client and the engine are talking about. A change that is refused leaves it as it was. */
export class CurrentGame {
  settings: GameSettings;
  /** The client's last position was refused, so `game` is not the one on its board, and must not be searched. */
  isRefused = false;
  private current: Game | undefined;
  private readonly replay = new Replay();

  constructor(
    defaultGame: string,
    private readonly rankRule: RankRule,
    /** Called with another game just before it is compiled. */
    private readonly onGameChosen: (variant: string) => void,
  ) {
    this.settings = { defaultGame, rules: [], limits: {} };
  }

  /** Compiled on first use, so that the handshake need not wait for it. */
  get game(): Game {
    this.current ??= this.started(this.settings);
    return this.current;
  }

  /** Sets up the start if the change makes it another game, and otherwise keeps the position. */
  change(change: Partial<GameSettings>): void {
    const settings = { ...this.settings, ...change };
    const old = this.current;
    const id = select(variantOf(settings)).id;
    if (id !== old?.variant.id) this.onGameChosen(id);
    const isSame = old?.variant === loadVariant(id) && settings.named === this.settings.named;
    const game = this.started(settings, isSame ? old.startFen : undefined);
    if (isSame) for (const move of old.moves) game.playParsed(parsePlayed(game.position, move, old.firstRank));
    this.settings = settings;
    this.current = game;
    this.isRefused &&= isSame;
  }

  /** Turns a house rule on or off. */
  setHouseRule(rule: string, on: boolean): void {
    const { rules, named } = this.settings;
    if (on === rules.includes(rule)) return;
    // While no game is named, the rule may be meant for one that is named next.
    if (on && named !== undefined) select(`${named}+${rule}`);
    this.change({ rules: on ? [...rules, rule] : rules.filter((other) => other !== rule) });
  }

  /** The house rules that are switched on, but that the game does not take. */
  unusedRules(): string[] {
    const { houseRules } = this.game.variant.definition;
    const applied = this.game.variant.id.split('+');
    return this.settings.rules.filter((rule) => !houseRules.includes(rule) && !applied.includes(rule));
  }

  /** Sets up a position, the start by default, and plays moves from it. */
  setUp(
    fen?: string,
    moves: readonly string[] = [],
    {
      defaultGame = this.settings.defaultGame,
      normalise,
    }: { defaultGame?: string; normalise?(game: Game, move: string): string } = {},
  ): void {
    const settings = { ...this.settings, defaultGame };
    const variant = loadVariant(variantOf(settings));
    const { limits } = settings;
    const transcript = { fen: fen ?? variant.definition.start, moves, firstRank: this.firstRankOf(settings), limits };
    this.current = this.replay.follow(variant, transcript, normalise);
    this.isRefused = false;
    this.settings = settings;
  }

  /** Looks the game up afresh after users' games have changed, and goes back to `fallback` if it is gone. */
  refresh(fallback: string): void {
    try {
      this.change({});
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.change({ defaultGame: fallback, named: undefined, rules: [] });
    }
  }

  private started(settings: GameSettings, fen?: string): Game {
    return new Game(loadVariant(variantOf(settings)), {
      fen,
      firstRank: this.firstRankOf(settings),
      ...settings.limits,
    });
  }

  private firstRankOf({ defaultGame, named, firstRank }: GameSettings): FirstRank {
    return firstRank ?? this.rankRule(select(named ?? defaultGame).game, named !== undefined);
  }
}

function variantOf({ defaultGame, named, rules }: GameSettings): string {
  const { id, game } = select(named ?? defaultGame);
  return [id, ...rules.filter((rule) => game.houseRules.includes(rule))].join('+');
}
