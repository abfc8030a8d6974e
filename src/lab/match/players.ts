import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { Engine } from '../../engine/engine.js';
import type { Game } from '../../game/game.js';
import { NamedWeights } from '../../io/weights-file.js';
import { Scores } from '../../search/scores.js';
import type { EngineSpec } from '../engine-spec.js';
import { Peer } from '../peer.js';
import { Forfeit } from '../program.js';

/** Every seat's time, and what each move adds, in milliseconds. */
export interface Clocks {
  readonly times: readonly number[];
  readonly increment: number;
}

export interface Reply {
  /** As chosen. */
  readonly move: string;
  /** For the mover, if the player gave one. */
  readonly score?: number;
}

/** Any of its methods may throw a `Forfeit`. */
export interface Player {
  /** The process that plays, if it is another. */
  readonly pid?: number;
  newGame(variant: Variant, seed: number): Promise<void>;
  /** The move in the game as this seat sees it. It may take up to `patience` milliseconds. */
  move(view: Game, clocks: Clocks | undefined, patience: number): Promise<Reply>;
  /** Another game would start it afresh. */
  close(): Promise<void>;
}

class RandomPlayer implements Player {
  private random = new Random(0);

  async newGame(_: Variant, seed: number): Promise<void> {
    this.random = new Random(seed);
  }

  async move(view: Game): Promise<Reply> {
    return { move: this.random.pick(view.legalMoves().sort()) };
  }

  async close(): Promise<void> {}
}

class OwnPlayer implements Player {
  private engine: Engine | undefined;
  private hasCrashed = false;
  private seed: number | undefined;

  constructor(private readonly spec: EngineSpec) {}

  async newGame(variant: Variant, seed: number): Promise<void> {
    const { hash, threads, skill, weights = 'shipped' } = this.spec;
    const onFault = (): void => {
      this.hasCrashed = true;
    };
    // Only a lower skill gets a seed, for its mistakes. At full strength one would vary the opening, at some cost.
    this.seed = skill === undefined ? undefined : seed;
    this.hasCrashed = false;
    this.engine ??= new Engine({ hash, threads, onFault, weights: new NamedWeights(weights).choiceFor(variant) });
    this.engine.newGame();
    await this.engine.prepare(variant);
  }

  async move(view: Game, clocks: Clocks | undefined): Promise<Reply> {
    const { depth, nodes, movetime, skill, opponents } = this.spec;
    const clock = clocks && { time: clocks.times[view.seat], increment: clocks.increment };
    const { move = '', lines } = await (this.engine as Engine).search(view, {
      depth,
      nodes,
      movetime,
      skill,
      opponents,
      clock,
      seed: this.seed,
    });
    if (this.hasCrashed) throw new Forfeit('crashed');
    return { move, score: lines[0]?.score.cp };
  }

  async close(): Promise<void> {
    const { engine } = this;
    this.engine = undefined;
    await engine?.close();
  }
}

class OtherPlayer implements Player {
  private peer: Peer | undefined;
  private variant: Variant | undefined;

  constructor(
    private readonly spec: EngineSpec,
    private readonly patience: number,
  ) {}

  get pid(): number | undefined {
    return this.peer?.program.pid;
  }

  async newGame(variant: Variant): Promise<void> {
    const isReady = this.peer !== undefined && this.variant === variant;
    this.peer ??= new Peer(this.spec, this.patience);
    this.variant = variant;
    if (!isReady) await this.peer.start(variant);
    await this.peer.newGame();
  }

  async move(view: Game, clocks: Clocks | undefined, patience: number): Promise<Reply> {
    const peer = this.peer as Peer;
    const limits = (['depth', 'nodes', 'movetime'] as const).flatMap((key) =>
      this.spec[key] ? [key, this.spec[key]] : [],
    );
    const words = [...(clocks ? clockWords(view, clocks, peer.isUcci) : []), ...limits];
    let score: number | undefined;
    const move = await peer.bestMove(view, words.join(' '), patience, (line) => {
      score = scoreIn(line) ?? score;
    });
    return { move, score };
  }

  async close(): Promise<void> {
    const { peer } = this;
    this.peer = undefined;
    await peer?.program.close();
  }
}

/** The score of the best line, in a line of UCI or UCCI. */
function scoreIn(line: string): number | undefined {
  const [, unit, amount] = /^info (?!string).*\bscore (?:(cp|mate) )?(-?\d+)/.exec(line) ?? [];
  if (amount === undefined || /\bmultipv (?!1\b)/.test(line)) return undefined;
  return unit === 'mate' ? (Number(amount) > 0 ? Scores.Mate : -Scores.Mate) : Number(amount);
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

/** `patience` is how many milliseconds another program may take to get ready. */
export function hire(spec: EngineSpec, patience: number): Player {
  if (spec.random) return new RandomPlayer();
  return spec.cmd ? new OtherPlayer(spec, patience) : new OwnPlayer(spec);
}
