import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { Engine } from '../../engine/engine.js';
import type { Game } from '../../game/game.js';
import type { EngineSpec } from '../engine-spec.js';
import { Peer } from '../peer.js';
import { Forfeit } from '../program.js';

/** Every seat's time, and what each move adds, in milliseconds. */
export interface Clocks {
  readonly times: readonly number[];
  readonly increment: number;
}

/** Any of its methods may throw a `Forfeit`. */
export interface Player {
  newGame(seed: number): Promise<void>;
  /** The move, as chosen, in the game as this seat sees it. It may take up to `patience` milliseconds. */
  move(view: Game, clocks: Clocks | undefined, patience: number): Promise<string>;
  close(): Promise<void>;
}

class RandomPlayer implements Player {
  private random = new Random(0);

  async newGame(seed: number): Promise<void> {
    this.random = new Random(seed);
  }

  async move(view: Game): Promise<string> {
    return this.random.pick(view.legalMoves().sort());
  }

  async close(): Promise<void> {}
}

class OwnPlayer implements Player {
  private readonly engine: Engine;
  private hasCrashed = false;
  private seed: number | undefined;

  constructor(
    private readonly spec: EngineSpec,
    private readonly variant: Variant,
  ) {
    const onFault = (): void => {
      this.hasCrashed = true;
    };
    this.engine = new Engine({ hash: spec.hash, threads: spec.threads, onFault });
  }

  async newGame(seed: number): Promise<void> {
    // Only a lower skill gets a seed, for its mistakes. At full strength one would vary the opening, at some cost.
    this.seed = this.spec.skill === undefined ? undefined : seed;
    this.hasCrashed = false;
    this.engine.newGame();
    await this.engine.prepare(this.variant);
  }

  async move(view: Game, clocks: Clocks | undefined): Promise<string> {
    const { depth, nodes, movetime, skill, opponents } = this.spec;
    const clock = clocks && { time: clocks.times[view.seat], increment: clocks.increment };
    const { move = '' } = await this.engine.search(view, {
      depth,
      nodes,
      movetime,
      skill,
      opponents,
      clock,
      seed: this.seed,
    });
    if (this.hasCrashed) throw new Forfeit('crashed');
    return move;
  }

  close(): Promise<void> {
    return this.engine.close();
  }
}

class OtherPlayer implements Player {
  private peer: Peer | undefined;

  constructor(
    private readonly spec: EngineSpec,
    private readonly variant: Variant,
    private readonly patience: number,
  ) {}

  async newGame(): Promise<void> {
    if (!this.peer) {
      this.peer = new Peer(this.spec, this.patience);
      await this.peer.start(this.variant);
    }
    await this.peer.newGame();
  }

  move(view: Game, clocks: Clocks | undefined, patience: number): Promise<string> {
    const peer = this.peer as Peer;
    const limits = (['depth', 'nodes', 'movetime'] as const).flatMap((key) =>
      this.spec[key] ? [key, this.spec[key]] : [],
    );
    return peer.bestMove(
      view,
      [...(clocks ? clockWords(view, clocks, peer.isUcci) : []), ...limits].join(' '),
      patience,
    );
  }

  /** The next game starts the program afresh. */
  async close(): Promise<void> {
    const { peer } = this;
    this.peer = undefined;
    await peer?.program.close();
  }
}

function clockWords({ seat, variant }: Game, { times, increment }: Clocks, isUcci: boolean): (string | number)[] {
  const whole = times.map(Math.floor);
  if (isUcci)
    return [
      'time',
      whole[seat],
      'increment',
      increment,
      'opptime',
      whole[(seat + 1) % whole.length],
      'oppincrement',
      increment,
    ];
  const letters = variant.seats > 2 ? variant.definition.seats.map((each) => each.letters[0]) : ['w', 'b'];
  return letters.flatMap((letter, index) => [`${letter}time`, whole[index], `${letter}inc`, increment]);
}

export function hire(spec: EngineSpec, variant: Variant, patience: number): Player {
  if (spec.random) return new RandomPlayer();
  return spec.cmd ? new OtherPlayer(spec, variant, patience) : new OwnPlayer(spec, variant);
}
