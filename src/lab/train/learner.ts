import { Pieces } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { mobilePieces } from '../../eval/mobility.js';
import { hasTwoArmies, type NetworkWeights } from '../../eval/network.js';
import { blankPairs } from '../../eval/pairs.js';
import { shippedWeights, type WeightsChoice, weightsFor } from '../../eval/stored/choice.js';
import type { StoredWeights } from '../../eval/stored/file.js';
import { restoreWeights, storeWeights, type TrainedWeights } from '../../eval/stored/tables.js';
import type { Weights } from '../../eval/weights.js';
import { Mobility } from '../../kernel/constants.js';
import { parseFen } from '../../notation/fen.js';
import { calibrate } from './calibrate.js';
import { FitSchedule, type Restraint } from './fit-schedule.js';
import type { GamePack, PackedGame } from './game-pack.js';
import { errorOf, measureSeeValues, type Prediction, predictionsOf } from './measure.js';
import { fitPolicy } from './policy-fit.js';
import type { ThreadPool } from './thread-pool.js';

/** The newest of these games are not learnt from, and show how well the rest were. */
const HELD_OUT = { oneIn: 16, most: 1500 };
/** The network that is tried once there are so many games. */
const NETWORK = { games: 1000, width: 32 };
/** From this width on, mobility costs more time than it is worth. */
const WIDTH_WITHOUT_MOBILITY = 128;
/** The linear terms also serve the usual network, so a fit of the ending network leaves them alone. */
const ENDING_RESTRAINT: Restraint = { linear: 0, network: 0.05 };
/** Its few held-out games would calibrate it badly. Results count for little in its targets, so these serve, though it has seen them. */
const ENDING_CALIBRATION_GAMES = 6000;

export interface ModelChoice {
  /** Of the network. Without it the start's network is kept, or else one is tried. */
  readonly width?: number;
  /** By default a network that is trained further stays as it is. Otherwise only a narrow one has it, or none. */
  readonly mobility?: boolean;
  /** By default as the start has them. Only a game of two armies can have them. */
  readonly pairs?: boolean;
  /** Unless this is false, a network for two armies comes with a policy. */
  readonly policy?: boolean;
}

export interface FitResult {
  /** A weights file. */
  readonly bytes: Uint8Array;
  readonly games: number;
  readonly positions: number;
  /** As `errorOf`, in the games held out: of the weights that training started from, and of these. */
  readonly errors?: readonly [number, number];
}

/** Only games with a result can calibrate, so those that were broken off must not crowd them out of the held-out ones. */
function split(pack: GamePack): { held: GamePack; used: GamePack } {
  const { games } = pack;
  const candidates = games.filter(({ game }) => (game + 1) % HELD_OUT.oneIn === 0);
  const newest = (isBrokenOff: boolean): PackedGame[] =>
    candidates.filter((game) => game.isBrokenOff === isBrokenOff).slice(-HELD_OUT.most);
  const held = new Set([...newest(false), ...newest(true)]);
  return { held: { ...pack, games: [...held] }, used: { ...pack, games: games.filter((game) => !held.has(game)) } };
}

/** Every table that training fills, with what the start already has in it. */
export function priorOf(
  start: Position,
  from: WeightsChoice,
  withMobility = true,
  withPairs?: boolean,
): TrainedWeights {
  const weights = weightsFor(start, from);
  const { learnt = { bonuses: new Int32Array(Pieces.Count), seeValues: weights.values, trust: 100, tempo: 0 } } =
    weights;
  const tableOf = (piece: number): Int32Array => weights.learnt?.mobility.get(piece) ?? new Int32Array(Mobility.Size);
  const mobility = new Map((withMobility ? mobilePieces(start.variant) : []).map((piece) => [piece, tableOf(piece)]));
  const known = weights.learnt?.pairs;
  const pairs = (withPairs ?? known) ? (known ?? blankPairs(start.variant)) : undefined;
  return {
    ...weights,
    learnt: { ...learnt, mobility, pairs, policy: undefined, ending: undefined, hasLinearTally: undefined },
  };
}

const hasMobility = ({ pieces }: StoredWeights): boolean => pieces.some(({ mobile }) => mobile);

/** The start, if it is this game's own network, and the choice leaves its width as it is. */
function continuedNetwork(variant: Variant, from: WeightsChoice, choice: ModelChoice): StoredWeights | undefined {
  const stored = from === 'shipped' ? shippedWeights(variant) : from;
  if (typeof stored !== 'object' || stored.game !== variant.id || stored.width === 0 || stored.positions === 0)
    return undefined;
  return (choice.width ?? stored.width) === stored.width ? stored : undefined;
}

/** Makes weights from games. Each fit begins again at the start that it is given, so that no game is learnt by heart. */
export class Learner {
  private readonly start: Position;

  /** The pool's threads must have been told the game. */
  constructor(
    private readonly variant: Variant,
    private readonly from: WeightsChoice,
    private readonly pool: ThreadPool,
    private readonly chunkWords?: number,
  ) {
    this.start = parseFen(variant, variant.definition.start);
  }

  async learn(pack: GamePack, choice: ModelChoice = {}): Promise<FitResult> {
    const { variant, start } = this;
    const first = weightsFor(start, this.from);
    const { held, used } = split(pack);
    const width = choice.width ?? first.learnt?.network?.width;
    const mayGainByNetwork = used.games.length >= NETWORK.games;
    const known = continuedNetwork(variant, this.from, choice);
    const usualMobility = known ? hasMobility(known) : (width ?? 0) < WIDTH_WITHOUT_MOBILITY;
    const prior = priorOf(start, this.from, choice.mobility ?? usualMobility, choice.pairs);
    const { mobility, pairs } = prior.learnt;
    const hasSameTerms = known && hasMobility(known) === mobility.size > 0 && !known.pairs === !pairs;
    // At the full rate a few new games would wipe out what a network has learnt from many.
    const restraintFor = (positions: number): Restraint => {
      const novelty = positions / (positions + (known?.positions ?? 0));
      return { linear: hasSameTerms ? novelty : 1, network: novelty };
    };
    const schedule = new FitSchedule(start, prior, this.pool, this.chunkWords);

    const fits = [];
    for (const each of width === undefined ? [0, ...(mayGainByNetwork ? [NETWORK.width] : [])] : [width]) {
      const positions = await schedule.fit(used, each, restraintFor);
      const fit = await schedule.fitted(each, held, known !== undefined);
      fits.push({ ...fit, positions, error: errorOf(fit.predictions, variant.seats) });
    }
    const [{ weights, positions, predictions }] = fits.sort((a, b) => a.error - b.error);
    const seeValues = measureSeeValues(start, weights, pack);
    const calibration = variant.seats === 2 ? (calibrate(predictions) ?? known?.calibration) : undefined;
    const hasPolicy = choice.policy !== false && weights.learnt.network !== undefined && hasTwoArmies(variant);
    const policy = hasPolicy ? fitPolicy(start, pack, first.learnt?.policy) : undefined;
    // An ending network adds to the linear terms, so it stays only while they change little.
    const ending = hasSameTerms ? first.learnt?.ending : undefined;
    const games = used.games.length;
    return {
      bytes: storeWeights(
        variant,
        { ...weights, learnt: { ...weights.learnt, seeValues, calibration, policy, ending } },
        games + (known?.games ?? 0),
        positions + (known?.positions ?? 0),
      ),
      games,
      positions,
      errors: this.errorsOf(
        { ...first, learnt: first.learnt && { ...first.learnt, ending: undefined } },
        predictions,
        held,
      ),
    };
  }

  /**
   * Fits only the network for positions of up to so many pieces. It goes on from the start's ending network, or from a copy
   * of its usual one. The start must have a network.
   */
  async learnEndings(pack: GamePack, pieces: number): Promise<FitResult> {
    const { variant, start } = this;
    const stored = this.from as StoredWeights;
    const whole = restoreWeights(start, stored);
    const { ending } = whole.learnt;
    const { network } = ending ?? whole.learnt;
    const prior = { ...whole, learnt: { ...whole.learnt, network, policy: undefined, ending: undefined } };
    const { held, used } = split(pack);
    const schedule = new FitSchedule(start, prior, this.pool, this.chunkWords);
    const positions = await schedule.fit(used, stored.width, () => ENDING_RESTRAINT);
    const { weights, predictions } = await schedule.fitted(stored.width, held, true);
    const newest = { ...pack, games: pack.games.slice(-ENDING_CALIBRATION_GAMES) };
    const learnt = {
      pieces,
      network: weights.learnt.network as NetworkWeights,
      calibration: calibrate(predictionsOf(start, weights, newest), true) ?? ending?.calibration,
      positions: positions + (ending?.positions ?? 0),
    };
    return {
      bytes: storeWeights(
        variant,
        { ...whole, learnt: { ...whole.learnt, ending: learnt } },
        stored.games,
        stored.positions,
      ),
      games: used.games.length,
      positions,
      errors: this.errorsOf(prior, predictions, held),
    };
  }

  private errorsOf(first: Weights, predictions: readonly Prediction[], held: GamePack): FitResult['errors'] {
    const { seats } = this.variant;
    if (predictions.length === 0) return undefined;
    return [errorOf(predictionsOf(this.start, first, held), seats), errorOf(predictions, seats)];
  }
}
