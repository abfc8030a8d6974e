import { Random } from '../../src/core/random.js';
import { hasTwoArmies } from '../../src/eval/network.js';
import { completePairs } from '../../src/eval/pairs.js';
import { blankPolicy } from '../../src/eval/policy.js';
import { tapered } from '../../src/eval/weights.js';
import { priorOf } from '../../src/lab/train/learner.js';
import { NetworkShape } from '../../src/lab/train/network-shape.js';
import { FeatureCensus } from '../../src/lab/train/policy-shape.js';
import { parseFen } from '../../src/notation/fen.js';
import { loadVariant } from '../../src/variants/registry.js';

export function startOf(id) {
  const variant = loadVariant(id);
  return parseFen(variant, variant.definition.start);
}

/** A policy with the features of the positions given, and random weights. */
export function randomPolicy(positions) {
  const [{ variant }] = positions;
  const census = new FeatureCensus(variant);
  for (const position of positions) for (const view of [0, 1]) census.add(position, view);
  const { chosen, movers } = census.choose();
  const policy = blankPolicy(variant, chosen.length, movers);
  const random = new Random(3);
  for (const [feature, each] of chosen.entries())
    for (const index of each?.indices ?? []) policy.features[index] = feature;
  policy.table.set(policy.table.map(() => random.below(21) - 10));
  return policy;
}

/** Weights with a different number in every place that training can fill. */
export function randomWeights(start, width = 16, seed = 7) {
  const { variant } = start;
  const random = new Random(seed);
  const upTo = (most) => random.below(2 * most + 1) - most;
  const prior = priorOf(start, 'derived', true, true);
  const { bonuses, mobility, pairs } = prior.learnt;
  for (const piece of variant.layout.pieces) bonuses[piece] = piece < 32 ? 0 : upTo(50);
  for (const prices of mobility.values()) {
    for (const piece of [0, ...variant.layout.pieces]) {
      for (const turn of [0, 256]) prices[turn + piece] = tapered(upTo(20), upTo(20));
    }
    for (let i = 512; i < prices.length; i++) prices[i] = tapered(upTo(20), upTo(20));
  }
  if (pairs) {
    pairs.set(pairs.map(() => tapered(upTo(20), upTo(20))));
    completePairs(variant.layout, pairs);
  }
  const shape = width > 0 ? new NetworkShape(start, width) : undefined;
  const slices = Array.from({ length: width / 16 }, () => ({
    inputs: new Float32Array(16 * (shape?.inputFactors.length ?? 0)).map(() => upTo(40) / 256),
    outputs: new Float32Array(32 * (shape?.outputFactors.length ?? 0)).map(() => (64 * upTo(60)) / width),
  }));
  const network = shape?.join(slices);
  const policy = network && hasTwoArmies(variant) ? randomPolicy([start]) : undefined;
  return { ...prior, learnt: { ...prior.learnt, trust: 80, tempo: variant.seats === 2 ? 7 : 0, network, policy } };
}
