import { POOL } from '../core/chance.js';
import { armyOf, type Cell, homeArmy, type Piece, Pieces, type Seat } from '../core/encoding.js';
import { seatsIn } from '../core/endings.js';
import { HANDS } from '../core/hands.js';
import { Kernel, type KernelOptions } from '../core/kernel.js';
import type { Position } from '../core/position.js';
import { scramble } from '../core/random.js';
import type { Hooks, Variant } from '../core/variant.js';
import { Mobility } from '../kernel/constants.js';
import type { EvaluationImports } from '../kernel/interface.js';
import { Eval, Game, Table, Term } from '../kernel/memory-map.js';
import { Hands, Hierarchy, Node, RayCache } from '../kernel/structs.js';
import { type Calibration, DEFAULT_CALIBRATION, pointsPerOdds } from './calibration.js';
import { hasHierarchy, hierarchyValues, writeHierarchy } from './hierarchy.js';
import { hasTwoArmies, networkBytes, prepareNetworks, writeNetwork } from './network.js';
import { pairBytes, writePairs } from './pairs.js';
import { policyBytes, writePolicy } from './policy.js';
import { evaluateChecks, evaluateTally } from './tally.js';
import { Distances } from './tropism.js';
import { isHunt, isLeader, type Weights } from './weights.js';

/** What the enemies' material counts for, against the seat's own. */
const enum Share {
  Bits = 8,
  Whole = 256,
  /** Derived weights know too little of attack to be as shy of trades with two enemies as they must be with more. */
  DerivedOneOfTwo = 190,
  /** In a hunt a trade is often the only way to be rid of a piece. */
  InHunt = 270,
}

/**
 * What a search counts each of so many enemies for. An even trade with one of several helps only the others, so a seat
 * compares itself with the average one.
 */
export function shareAmong(variant: Variant, enemies: number, isTrained: boolean): number {
  if (enemies <= 1) return 1;
  if (isHunt(variant)) return Share.InHunt / Share.Whole;
  return enemies === 2 && !isTrained ? Share.DerivedOneOfTwo / Share.Whole : 1 / enemies;
}

/** What a leader counts for in an exchange. */
const LEADER_SEE_VALUE = 5000;

/** The words that the kernel reads most often, of those that depend on the weights alone. */
export const FIXED_BY_WEIGHTS = [
  Eval.Terms,
  Eval.Psqt,
  Eval.Tropism,
  Eval.FeatureRows,
  Eval.Accumulators,
  Eval.ViewBytes,
  Eval.PolicyRowBytes,
  Eval.PairAddresses,
];

function bytesFor({ variant }: Position, { psqt, tropism, learnt }: Weights): number {
  const { places } = variant.layout;
  const mobility = 4 * Mobility.Size * (learnt?.mobility.size ?? 0) + RayCache.Size;
  const network = learnt?.network ? networkBytes(variant, learnt.network) * (learnt.ending ? 2 : 1) : 0;
  const policy = learnt?.policy ? policyBytes(variant, learnt.policy) : 0;
  const pairs = learnt?.pairs ? pairBytes(variant, learnt.pairs) : 0;
  const tables = psqt.byteLength + tropism.byteLength + mobility + pairs + network + policy;
  return tables + (places + 1) * (places + 64) + Hierarchy.Size;
}

/** A kernel with one game's weights in it. It scores its position for one seat against the rest. */
export class Evaluator implements EvaluationImports {
  readonly kernel: Kernel;
  readonly position: Position;
  /** By piece: what its capture is worth, never negative. For ordering and pruning captures. */
  readonly seeValues: Int32Array;
  /** Whether the network for endings is in use since the last reset. */
  isEnding = false;
  private readonly material: Int32Array;
  private readonly distances: Distances;
  private readonly isRanked: boolean;
  private readonly terms: Hooks['evaluate'];
  /** By army: its material at the start of the game. */
  private readonly fullStrength: number[];
  private readonly totalStrength: number;
  private readonly fullMaterial: Float64Array;
  /** Each puts a network in use: the usual one, and the one for endings. */
  private networkSwitches: (() => void)[] = [];
  private seat: Seat = 0;
  private resets = 0;

  /** Its position is the start until the caller changes it. */
  constructor(
    start: Position,
    readonly weights: Weights,
    options: KernelOptions = {},
  ) {
    const { variant } = start;
    this.kernel = new Kernel(variant, { ...options, extraBytes: (options.extraBytes ?? 0) + bytesFor(start, weights) });
    this.kernel.evaluationHost = this;
    this.position = this.kernel.position;
    this.position.copy(start);
    this.seeValues = this.kernel.arena.view(Table.SeeValues, Pieces.Count);
    this.fullMaterial = new Float64Array(this.kernel.arena.buffer, Eval.FullMaterial, 2);
    this.distances = new Distances(variant);
    this.isRanked = hasHierarchy(variant);
    this.material = this.isRanked ? new Int32Array(Pieces.Count) : weights.values;
    const tally = variant.traits.checksCount && !weights.learnt?.hasLinearTally ? evaluateChecks : evaluateTally;
    this.terms = [...variant.hooks.evaluate, ...(variant.hooks.progress.length > 0 ? [tally] : [])];
    this.fullStrength = [0, ...variant.layout.armies.map((army) => this.strength(army))];
    this.totalStrength = this.fullStrength.reduce((sum, strength) => sum + strength);
    this.writeWeights();
  }

  /** Starts afresh from the position as it stands, scoring for this seat. The kernel's `play` then follows the moves. */
  reset(seat: Seat): void {
    const { position, fullStrength, totalStrength } = this;
    if (seatsIn(position) <= 2) {
      this.resetWith(seat, Share.Whole, 0);
      return;
    }
    const isTrained = this.weights.learnt !== undefined;
    const share = Math.round(Share.Whole * shareAmong(position.variant, seatsIn(position) - 1, isTrained));
    const ours = fullStrength[homeArmy(seat)];
    this.resetWith(seat, share, (((totalStrength - ours) * share) >> Share.Bits) - ours);
  }

  /**
   * The same, but the score foretells the seat's share of the point, as training needs. The seat is always compared with
   * its average enemy: a score that counts each for more would rise for everyone as all lose material.
   */
  resetForForecast(seat: Seat): void {
    const { seats } = this.position.variant;
    const enemies = Math.max(1, seatsIn(this.position) - 1);
    const odds = pointsPerOdds(seats) * Math.log((seats - 1) / enemies);
    this.resetWith(seat, Math.round(Share.Whole / enemies), Math.round(odds));
  }

  /** `odds` is added to every score. */
  private resetWith(seat: Seat, share: number, odds: number): void {
    const { position } = this;
    const { arena, exports, variant } = this.kernel;
    const { armies } = variant.layout;
    const enemies = armies.filter((army) => (position.enemies(seat) >> army) & 1);
    const ours = this.fullStrength[homeArmy(seat)];
    const targets = variant.mechanics.find(({ tropismTargets }) => tropismTargets)?.tropismTargets;
    this.seat = seat;
    this.chooseNetwork();
    arena.set(Eval.Seat, seat);
    arena.set(Eval.EnemyShare, share);
    arena.set(Eval.Odds, odds);
    arena.set(Eval.Targets, targets?.[seat] ?? -1);
    arena.set(Eval.Targets + 4, targets?.[1 - seat] ?? -1);
    arena.set(Eval.CacheSalt, scramble(++this.resets));
    arena.bytes.set([...enemies.sort((a, b) => this.strength(a) - this.strength(b)), 0], Eval.EnemyOrder);
    this.fullMaterial[0] = ours;
    this.fullMaterial[1] = this.totalStrength - ours;
    exports.resetEvaluation();
  }

  /** One network scores a whole search, so that all its scores compare. */
  private chooseNetwork(): void {
    const ending = this.weights.learnt?.ending;
    const isEnding = ending !== undefined && this.position.piecesOnBoard() <= ending.pieces;
    if (isEnding !== this.isEnding) this.networkSwitches[Number(isEnding)]();
    this.isEnding = isEnding;
  }

  /** What the scores since the last reset mean. */
  get calibration(): Calibration {
    const { learnt } = this.weights;
    return (this.isEnding ? learnt?.ending : learnt)?.calibration ?? DEFAULT_CALIBRATION;
  }

  /** The score for the seat given to `reset`. */
  score(): number {
    return this.kernel.exports.evaluate();
  }

  /** What the enemies' material counts for at the root, against the seat's own. */
  enemyShare(): number {
    return this.kernel.arena.get(Table.Nodes + Node.EnemyShare) / Share.Whole;
  }

  /** With more than two seats: what the scores of this search depend on, besides the position. */
  outlook(): string {
    const { arena } = this.kernel;
    return `${this.seat} ${arena.get(Eval.EnemyShare)} ${arena.bytes[Eval.EnemyOrder]}`;
  }

  compileTropismRow(cell: Cell): number {
    const { arena } = this.kernel;
    arena.set(Table.TropismRows + 4 * cell, arena.add(this.distances.tropismTo(cell)));
    return arena.get(Table.TropismRows + 4 * cell);
  }

  mechanicsScore(): number {
    const { terms } = this;
    let score = 0;
    for (let i = 0; i < terms.length; i++) score += terms[i](this.position, this.seat, this.distances);
    return score;
  }

  private writeWeights(): void {
    const { kernel, weights, isRanked } = this;
    const { arena, variant } = kernel;
    const { learnt } = weights;
    arena.set(Eval.Psqt, arena.add(weights.psqt));
    arena.set(Eval.Tropism, arena.add(weights.tropism));
    arena.set(Eval.Trust, learnt?.trust ?? 100);
    arena.set(Eval.Tempo, learnt?.tempo ?? 0);
    arena.words.set(this.material, Table.Material / 4);
    arena.words.set(weights.values, Table.UnseenValues / 4);
    arena.words.set(learnt?.bonuses ?? [], Table.Bonuses / 4);
    for (const piece of variant.layout.pieces) arena.bytes[Table.Leaders + piece] = Number(isLeader(variant, piece));
    for (const [piece, table] of learnt?.mobility ?? []) arena.set(Table.Mobility + 4 * piece, arena.add(table));
    arena.set(Eval.RayCache, arena.allocate(RayCache.Size));
    if (variant.find(HANDS)) arena.words.set(weights.inHand, (arena.get(Game.Hands) + Hands.Scores) / 4);
    if (learnt?.pairs) writePairs(kernel, learnt.pairs);
    if (learnt?.network) {
      prepareNetworks(kernel, learnt.network.width);
      const networks = [learnt.network, ...(learnt.ending ? [learnt.ending.network] : [])];
      this.networkSwitches = networks.map((network) => writeNetwork(kernel, network));
      this.networkSwitches[0]();
    }
    if (learnt?.policy) writePolicy(kernel, learnt.policy);
    if (isRanked) writeHierarchy(kernel);
    const terms: [Term, unknown][] = [
      [Term.Trained, learnt],
      [Term.Mobility, learnt?.mobility.size],
      [Term.Pairs, learnt?.pairs],
      [hasTwoArmies(variant) ? Term.Network : Term.SeatNetwork, learnt?.network],
      [Term.Unseen, variant.find(POOL) && (learnt || !isRanked)],
      [Term.Hierarchy, isRanked],
      [Term.Mechanics, this.terms.length],
      [Term.VitalLeaders, variant.traits.vitalKinds],
      [Term.InheritedArmies, variant.traits.inheritsArmies],
    ];
    arena.set(
      Eval.Terms,
      terms.reduce((all, [term, applies]) => (applies ? all | term : all), 0),
    );
  }

  /** Works out `seeValues` for a search from the position as it stands. */
  updateSeeValues(): void {
    const { position, seeValues, weights } = this;
    const { variant } = position;
    const values = weights.learnt?.seeValues ?? this.material;
    const pool = variant.find(POOL);
    const hands = variant.find(HANDS);
    for (const piece of variant.layout.pieces) {
      // A captured piece that goes to the hand is one side's loss and the other's gain.
      const worth = Math.abs(values[piece]) + (hands?.captured[piece] ? Math.abs(values[hands.captured[piece]]) : 0);
      seeValues[piece] = isLeader(variant, piece) ? LEADER_SEE_VALUE : worth;
      if (!pool?.isHidden(piece)) continue;
      // A face-down piece is worth the average of what it may be.
      const own = pool.pieces.filter((each) => armyOf(each) === armyOf(piece));
      const total = own.reduce(
        (sum, each) => sum + values[each] * (pool.alive(position, each) - position.counts[each]),
        0,
      );
      seeValues[piece] = total / Math.max(1, pool.size(position, armyOf(piece)));
    }
    if (this.isRanked) seeValues.set(hierarchyValues(this.kernel));
  }

  /** An army's material, the pool's and the hand's included. Never 0, so that it can divide. */
  private strength(army: number): number {
    const { position } = this;
    const pool = position.variant.find(POOL);
    const hands = position.variant.find(HANDS);
    const own = position.variant.layout.pieces.filter((piece) => armyOf(piece) === army);
    const count = (piece: Piece): number =>
      pool?.alive(position, piece) ?? position.counts[piece] + (hands?.count(position, piece) ?? 0);
    return own.reduce((sum, piece) => sum + Math.abs(this.material[piece]) * count(piece), 1);
  }
}
