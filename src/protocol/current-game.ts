import type { Definition } from '../core/mechanic.js';
import { InputError } from '../definition/errors.js';
import { Replay } from '../engine/replay.js';
import type { ArbiterOptions } from '../game/arbiter.js';
import { Game } from '../game/game.js';
import { type FirstRank, parsePlayed } from '../notation/coordinates.js';
import { loadVariant, select } from '../variants/registry.js';

/** All that the client has said about which game is played, and how. */
export interface Choice {
  /** The game that the engine is in while none is named. */
  readonly home: string;
  readonly named?: string;
  /** The house rules that are ticked. Each applies to the games that take it. */
  readonly rules: readonly string[];
  readonly firstRank?: FirstRank;
  readonly limits: ArbiterOptions;
}

/** How a protocol counts ranks unless it is told otherwise. */
export type RankRule = (game: Definition, isNamed: boolean) => FirstRank;

/** The game that the client and the engine are talking about. A change that is refused leaves it as it was. */
export class CurrentGame {
  choice: Choice;
  private current: Game | undefined;
  private readonly replay = new Replay();

  constructor(
    home: string,
    private readonly rankRule: RankRule,
    /** Told of another game just before it is compiled. */
    private readonly onChoice: (variant: string) => void,
  ) {
    this.choice = { home, rules: [], limits: {} };
  }

  /** Compiled on first use, so that the handshake need not wait for it. */
  get game(): Game {
    this.current ??= this.started(this.choice);
    return this.current;
  }

  /** Sets up the start if the change makes it another game, and otherwise keeps the position. */
  change(change: Partial<Choice>): void {
    const choice = { ...this.choice, ...change };
    const old = this.current;
    const id = select(variantOf(choice)).id;
    if (id !== old?.variant.id) this.onChoice(id);
    const isSame = old?.variant === loadVariant(id) && choice.named === this.choice.named;
    const game = this.started(choice, isSame ? old.startFen : undefined);
    if (isSame) for (const move of old.moves) game.playParsed(parsePlayed(game.position, move, old.firstRank));
    this.choice = choice;
    this.current = game;
  }

  /** Turns a house rule on or off. */
  tick(rule: string, on: boolean): void {
    const { rules, named } = this.choice;
    if (on === rules.includes(rule)) return;
    // While no game is named, the rule may be meant for one that is named next.
    if (on && named !== undefined) select(`${named}+${rule}`);
    this.change({ rules: on ? [...rules, rule] : rules.filter((other) => other !== rule) });
  }

  /** The ticked house rules that the game does not take. */
  idleRules(): string[] {
    const { houseRules } = this.game.variant.definition;
    const applied = this.game.variant.id.split('+');
    return this.choice.rules.filter((rule) => !houseRules.includes(rule) && !applied.includes(rule));
  }

  /** Sets up a position, the start by default, and plays moves from it. */
  setUp(
    fen?: string,
    moves: readonly string[] = [],
    { home = this.choice.home, spell }: { home?: string; spell?(game: Game, move: string): string } = {},
  ): void {
    const choice = { ...this.choice, home };
    const variant = loadVariant(variantOf(choice));
    const { limits } = choice;
    const transcript = { fen: fen ?? variant.definition.start, moves, firstRank: this.firstRankOf(choice), limits };
    this.current = this.replay.follow(variant, transcript, spell);
    this.choice = choice;
  }

  /** Looks the game up afresh after users' games have changed, and goes back to `fallback` if it is gone. */
  refresh(fallback: string): void {
    try {
      this.change({});
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.change({ home: fallback, named: undefined, rules: [] });
    }
  }

  private started(choice: Choice, fen?: string): Game {
    return new Game(loadVariant(variantOf(choice)), { fen, firstRank: this.firstRankOf(choice), ...choice.limits });
  }

  private firstRankOf({ home, named, firstRank }: Choice): FirstRank {
    return firstRank ?? this.rankRule(select(named ?? home).game, named !== undefined);
  }
}

function variantOf({ home, named, rules }: Choice): string {
  const { id, game } = select(named ?? home);
  return [id, ...rules.filter((rule) => game.houseRules.includes(rule))].join('+');
}
