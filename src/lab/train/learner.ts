import { Pieces } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { mobilePieces } from '../../eval/mobility.js';
import { takesNetwork } from '../../eval/network.js';
import { type WeightsChoice, weightsFor } from '../../eval/stored/choice.js';
import { storeWeights, type TrainedWeights } from '../../eval/stored/tables.js';
import { Progress } from '../../io/progress.js';
import { Mobility } from '../../kernel/constants.js';
import { parseFen } from '../../notation/fen.js';
import { Fit } from './fit.js';
import type { NotedGame } from './folder.js';
import { LinearRows } from './linear-rows.js';
import { type GameSamples, Sampler } from './samples.js';
import { measureWorths } from './worths.js';

/** The samples of the newest games are used, up to a gigabyte. */
const MAX_WORDS = 2 ** 28;
/** These games are not learnt from, and show how well the rest were. */
const HELD_OUT_ONE_IN = 16;
/** The network that is tried once there are so many games. */
const NETWORK = { games: 1000, width: 32 };
const GAMES_FOR_WORTHS = 60;

export interface Lesson {
  /** A weights file. */
  readonly bytes: Uint8Array;
  readonly games: number;
  readonly positions: number;
  /** As `Fit.error`, in the games held out: of the weights that training started from, and of these. */
  readonly errors?: readonly [number, number];
}

/** Every table that training fills, with what the start already has in it. */
export function priorOf(start: Position, from: WeightsChoice): TrainedWeights {
  const weights = weightsFor(start, from);
  const { learnt = { bonuses: new Int32Array(Pieces.Count), worths: weights.values, trust: 100, tempo: 0 } } = weights;
  const prices = (piece: number): Int32Array => weights.learnt?.mobility.get(piece) ?? new Int32Array(Mobility.Size);
  const mobility = new Map(mobilePieces(start.variant).map((piece) => [piece, prices(piece)]));
  return { ...weights, learnt: { ...learnt, mobility } };
}

/** Makes weights from games. Each fit begins again at the same start, so that no game is learnt by heart. */
export class Learner {
  private readonly start: Position;
  private readonly prior: TrainedWeights;
  private readonly rows: LinearRows;
  private readonly sampler: Sampler;
  private known = new Map<NotedGame, GameSamples>();

  constructor(
    private readonly variant: Variant,
    from: WeightsChoice,
  ) {
    this.start = parseFen(variant, variant.definition.start);
    this.prior = priorOf(this.start, from);
    this.rows = new LinearRows(this.start, this.prior);
    this.sampler = new Sampler(this.start, this.prior, this.rows);
  }

  /** The newest games come last. Without a `width`, it keeps the start's network, or tries whether one does better. */
  learn(games: readonly NotedGame[], width = this.prior.learnt.network?.width): Lesson {
    const { variant, rows, prior } = this;
    this.sample(games.toReversed());
    const [held, used] = [true, false].map((isHeld) =>
      [...this.known].flatMap(([{ game }, samples]) =>
        ((game + 1) % HELD_OUT_ONE_IN === 0) === isHeld ? [samples] : [],
      ),
    );
    const positions = used.reduce((sum, { count }) => sum + count, 0);
    if (positions === 0) throw new InputError(`these games of ${variant.id} have no quiet position to learn from`);
    const mayGainByNetwork = takesNetwork(variant) && used.length >= NETWORK.games;
    const widths = width === undefined ? [0, ...(mayGainByNetwork ? [NETWORK.width] : [])] : [width];
    const [{ fit, error }] = widths.map((each) => this.fitted(each, used, held)).sort((a, b) => a.error - b.error);
    const fitted = fit.weights();
    const worths = measureWorths(this.start, fitted, games.slice(-GAMES_FOR_WORTHS));
    const before = new Fit(variant, rows, prior, prior.learnt.network?.width ?? 0);
    return {
      bytes: storeWeights(variant, { ...fitted, learnt: { ...fitted.learnt, worths } }, used.length, positions),
      games: used.length,
      positions,
      errors: held.length > 0 ? [before.error(held), error] : undefined,
    };
  }

  private fitted(width: number, used: GameSamples[], held: GameSamples[]): { fit: Fit; error: number } {
    const fit = new Fit(this.variant, this.rows, this.prior, width);
    const progress = new Progress(1);
    fit.learn(used, (share) => progress.update(share, () => `fitting ${width > 0 ? 'a network' : 'linear terms'}`));
    progress.clear();
    return { fit, error: fit.error(held) };
  }

  private sample(games: readonly NotedGame[]): void {
    const progress = new Progress(games.length);
    const earlier = this.known;
    let words = 0;
    this.known = new Map();
    for (const game of games) {
      const samples = earlier.get(game) ?? this.replayed(game);
      words += samples.words.length;
      if (words > MAX_WORDS) break;
      this.known.set(game, samples);
      progress.update(this.known.size, () => 'reading games');
    }
    progress.clear();
  }

  private replayed(game: NotedGame): GameSamples {
    try {
      return this.sampler.samplesOf(game);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${game.place} is damaged, or was played by other rules: ${error.message}`);
    }
  }
}
