import { existsSync, readFileSync } from 'node:fs';
import { Random } from '../../core/random.js';
import type { Variant } from '../../core/variant.js';
import { Engine, ThreadError } from '../../engine/engine.js';
import type { WeightsChoice } from '../../eval/stored/choice.js';
import type { Game } from '../../game/game.js';
import { digestOf } from '../../io/digest.js';
import { claimInput } from '../../io/overwrite-guard.js';
import { NamedWeights } from '../../io/weights-file.js';
import type { Score } from '../../search/request.js';
import { Scores } from '../../search/scores.js';
import { Forfeit, wordsOf } from '../engine-process.js';
import type { EngineSpec } from '../engine-spec.js';
import { Peer } from '../peer.js';

/** Every seat's time, and what each move adds, in milliseconds. */
export interface Clocks {
  readonly times: readonly number[];
  readonly increment: number;
}

export interface PlayerMove {
  /** In coordinates, without the letter of a piece that it reveals. */
  readonly move: string;
  /** For the mover, if the player gave one. */
  readonly score?: Score;
  readonly depth?: number;
}

/** Any of its methods may throw a `Forfeit`. */
export interface Player {
  /** The id of an external engine's process. */
  readonly pid?: number;
  newGame(variant: Variant, seed: number): Promise<void>;
  /** The move in the game as this seat sees it. It may take up to `timeout` milliseconds. */
  move(view: Game, clocks: Clocks | undefined, timeout: number): Promise<PlayerMove>;
  /** Frees its threads or its process. A further game starts them again. */
  close(): Promise<void>;
}

class RandomPlayer implements Player {
  private random = new Random(0);

  async newGame(_: Variant, seed: number): Promise<void> {
    this.random = new Random(seed);
  }

  async move(view: Game): Promise<PlayerMove> {
    return { move: this.random.pick(view.legalMoves().sort()) };
  }

  async close(): Promise<void> {}
}

class BuiltInPlayer implements Player {
  private engine: Engine | undefined;
  private crash: Error | undefined;
  private seed: number | undefined;

  constructor(
    private readonly spec: EngineSpec,
    private readonly weights: WeightsChoice,
  ) {}

  async newGame(variant: Variant, seed: number): Promise<void> {
    const { hash, threads, skill } = this.spec;
    const onFault = (error: Error): void => {
      this.crash = error;
    };
    // Only a lower skill gets a seed, for its mistakes. At full strength a seed would vary the opening, and cost Elo.
    this.seed = skill === undefined ? undefined : seed;
    this.engine ??= new Engine({ hash, threads, onFault, weights: this.weights });
    this.engine.newGame();
    await this.engine.prepare(variant);
    // An engine that cannot even start would lose every game, so it stops the match.
    if (this.crash) throw this.crash;
  }

  async move(view: Game, clocks: Clocks | undefined): Promise<PlayerMove> {
    const { depth, nodes, movetime, skill, opponents } = this.spec;
    const clock = clocks && { time: clocks.times[view.seat], increment: clocks.increment };
    const request = { depth, nodes, movetime, skill, opponents, clock, seed: this.seed };
    const { move = '', lines } = await (this.engine as Engine).search(view, request).catch((error) => {
      throw error instanceof ThreadError ? new Forfeit('crashed') : error;
    });
    if (this.crash) throw new Forfeit('crashed');
    return { move, score: lines[0]?.score, depth: lines[0]?.depth };
  }

  async close(): Promise<void> {
    const { engine } = this;
    this.engine = undefined;
    this.crash = undefined;
    await engine?.close();
  }
}

class ExternalPlayer implements Player {
  private peer: Peer | undefined;
  private variant: Variant | undefined;

  constructor(
    private readonly spec: EngineSpec,
    private readonly timeout: number,
  ) {}

  get pid(): number | undefined {
    return this.peer?.program.pid;
  }

  async newGame(variant: Variant): Promise<void> {
    const isReady = this.peer !== undefined && this.variant === variant;
    this.peer ??= new Peer(this.spec, this.timeout);
    this.variant = variant;
    if (!isReady) await this.peer.start(variant);
    await this.peer.newGame();
  }

  async move(view: Game, clocks: Clocks | undefined, timeout: number): Promise<PlayerMove> {
    const peer = this.peer as Peer;
    const limits = (['depth', 'nodes', 'movetime'] as const).flatMap((key) =>
      this.spec[key] ? [key, this.spec[key]] : [],
    );
    const words = clocks ? [clockWords(view, clocks, peer.isUcci), ...limits] : limits;
    let evaluation: Evaluation | undefined;
    const move = await peer.bestMove(view, words.join(' '), timeout, (line) => {
      evaluation = evaluationIn(line) ?? evaluation;
    });
    return { move, ...evaluation };
  }

  async close(): Promise<void> {
    const { peer } = this;
    this.peer = undefined;
    await peer?.program.close();
  }
}

type Evaluation = Omit<PlayerMove, 'move'>;

/** The score and depth of the best line, from an `info` line of UCI or UCCI. */
function evaluationIn(line: string): Evaluation | undefined {
  const [, unit, text] = /^info (?!string).*\bscore (?:(cp|mate) )?([-+]?\d+)/.exec(line) ?? [];
  if (text === undefined || /\bmultipv (?!1\b)/.test(line)) return undefined;
  const [amount, depth] = [Number(text), Number(/\bdepth (\d+)/.exec(line)?.[1] ?? 0)];
  if (unit !== 'mate') return { score: { cp: amount }, depth };
  const score =
    amount > 0 ? { cp: Scores.Mate, matePlies: 2 * amount - 1 } : { cp: -Scores.Mate, matePlies: 2 * amount };
  return { score, depth };
}

function clockWords({ seat, variant }: Game, { times, increment }: Clocks, isUcci: boolean): string {
  const whole = times.map(Math.floor);
  const opponent = whole[(seat + 1) % whole.length];
  if (isUcci) return `time ${whole[seat]} increment ${increment} opptime ${opponent} oppincrement ${increment}`;
  const letters = variant.seats > 2 ? variant.definition.seats.map((each) => each.letters[0]) : ['w', 'b'];
  return letters.map((letter, index) => `${letter}time ${whole[index]} ${letter}inc ${increment}`).join(' ');
}

/** One side of a match. Each game that runs at the same time needs a player of its own. */
export interface Entrant {
  /** Of its weights file, if it has one. */
  readonly weightsDigest?: string;
  createPlayer(): Player;
}

/** Weights are read here, once for the whole match. `timeout` is how many milliseconds a program may take to get ready. */
export function entrantOf(spec: EngineSpec, variant: Variant, timeout: number): Entrant {
  const { random, cmd, options, weights = 'shipped' } = spec;
  if (random) return { createPlayer: () => new RandomPlayer() };
  if (cmd) {
    // The program, and the files that it is given, are inputs of the match.
    const words = [...wordsOf(cmd), ...Object.values(options)];
    for (const word of words) if (/[./\\]/.test(word) && existsSync(word)) claimInput(word);
    return { createPlayer: () => new ExternalPlayer(spec, timeout) };
  }
  const choice = new NamedWeights(weights).choiceFor(variant);
  const weightsDigest = typeof choice === 'string' ? undefined : digestOf(readFileSync(weights));
  return { weightsDigest, createPlayer: () => new BuiltInPlayer(spec, choice) };
}
