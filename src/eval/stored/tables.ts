// Between a file's numbers and the tables of one game. Pieces are matched by army and name, so related games can share a file.
import { armyOf, type Piece, Pieces } from '../../core/encoding.js';
import { HANDS } from '../../core/hands.js';
import type { Layout } from '../../core/layout.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { Mobility, Net, Tropism } from '../../kernel/constants.js';
import { deriveWeights } from '../derive.js';
import { blankRowsFor, type DistinctRows, distinctRowsOf, expandRows } from '../distinct-rows.js';
import { biasInput, hasTwoArmies, type NetworkWeights, reserveInput } from '../network.js';
import { blankPairs, completePairs, PairIndex } from '../pairs.js';
import { blankPolicy } from '../policy.js';
import {
  type EndingNetwork,
  endingOf,
  type Learnt,
  openingOf,
  type Tapered,
  tapered,
  type Weights,
} from '../weights.js';
import { countNumbers, makeWeights, PLAIN_OUTPUT, type StoredWeights, type WeightsHeader } from './file.js';

export type TrainedWeights = Weights & { readonly learnt: Learnt };

/** Is given each number's place in the tables. The table is missing for a piece that the game lacks. */
interface NumberVisitor {
  pair(table: Int32Array | undefined, index: number): void;
  run(table: Int16Array | Uint16Array | undefined, first: number, count: number): void;
}

/** The input weights as a file has them, from format version 3 on: the network's, and by what the ending network's differ. */
interface StoredInputs {
  readonly distinct?: DistinctRows;
  readonly changes?: DistinctRows;
}

const storedName = (layout: Layout, piece: Piece): string => layout.nameOf(piece) + (layout.isMarked(piece) ? '~' : '');

/** For each piece of a file: the same piece in this game, if it has one. */
export function piecesOf({ layout }: Variant, { pieces }: WeightsHeader): (Piece | undefined)[] {
  return pieces.map(({ army, name }) =>
    layout.pieces.find((piece) => armyOf(piece) === army && storedName(layout, piece) === name),
  );
}

/** The order of a file's numbers. */
function eachNumber(
  variant: Variant,
  header: WeightsHeader,
  weights: TrainedWeights,
  { distinct, changes }: StoredInputs,
  visitor: NumberVisitor,
): void {
  const { layout } = variant;
  const { mobility, network, policy } = weights.learnt;
  const { width, distinctRows, output = PLAIN_OUTPUT } = header;
  const pieces = piecesOf(variant, header);
  const [inputs, row] = distinctRows ? [distinct?.indices, 2] : [network?.inputs, 2 * width];
  const pairs = (table: Int32Array | undefined, first: number, count: number): void => {
    for (let i = first; i < first + count; i++) visitor.pair(table, i);
  };
  for (const [index, found] of pieces.entries()) {
    const piece = found ?? 0;
    const own = found === undefined ? undefined : weights;
    pairs(own?.psqt, layout.rows[piece], layout.places);
    pairs(own?.tropism, piece << Tropism.Bits, Tropism.Count);
    if (header.pieces[index].mobile) {
      const prices = mobility.get(piece);
      for (const touches of [Mobility.Moving, Mobility.Waiting]) {
        for (const other of [0, ...pieces])
          visitor.pair(other === undefined ? undefined : prices, touches + (other ?? 0));
      }
      pairs(prices, Mobility.Pressure, Mobility.Size - Mobility.Pressure);
    }
    visitor.run(own && inputs, row * layout.rows[piece], row * layout.places);
    visitor.run(own && inputs, row * reserveInput(layout, piece), row);
    if (header.policy) visitor.run(own && policy?.features, 2 * layout.rows[piece], 2 * layout.places);
  }
  visitor.run(inputs, row * biasInput(layout), row);
  visitor.run(network?.outputs, 0, 2 * width * output.buckets);
  if (distinctRows) visitor.run(distinct?.rows, 0, distinctRows * width);
  if (header.policy) visitor.run(policy?.table, 0, 2 * header.policy.size * header.policy.movers);
  if (header.pairs) {
    const index = new PairIndex(layout);
    const places = pieces.map((piece) => (piece === undefined ? -1 : layout.pieces.indexOf(piece)));
    for (const [count, first] of places.entries()) {
      for (const second of places.slice(0, count + 1)) {
        const table = Math.min(first, second) < 0 ? undefined : weights.learnt.pairs;
        pairs(table, 2 * index.startOf(first, second), 2 * index.offsets);
      }
    }
  }
  if (!header.ending) return;
  for (const piece of pieces) {
    const indices = piece === undefined ? undefined : changes?.indices;
    visitor.run(indices, 2 * layout.rows[piece ?? 0], 2 * layout.places);
    visitor.run(indices, 2 * reserveInput(layout, piece ?? 0), 2);
  }
  visitor.run(changes?.indices, 2 * biasInput(layout), 2);
  visitor.run(weights.learnt.ending?.network.outputs, 0, 2 * width * output.buckets);
  visitor.run(changes?.rows, 0, header.ending.distinctRows * width);
}

export function blankNetwork({ layout }: Variant, width: number, output = PLAIN_OUTPUT): NetworkWeights {
  const inputs = new Int16Array(2 * width * (biasInput(layout) + 1));
  return { width, inputs, outputs: new Int16Array(2 * width * output.buckets), ...output };
}

function blankEnding(
  variant: Variant,
  { width, output = PLAIN_OUTPUT, ending }: WeightsHeader,
): EndingNetwork | undefined {
  if (!ending) return undefined;
  const { pieces, positions, calibration, outputBits } = ending;
  return { pieces, positions, calibration, network: blankNetwork(variant, width, { ...output, outputBits }) };
}

/** The bytes of a weights file. */
export function storeWeights(variant: Variant, weights: TrainedWeights, games: number, positions: number): Uint8Array {
  const { layout, definition, id } = variant;
  const { bonuses, seeValues, trust, tempo, mobility, network, policy, calibration, ending } = weights.learnt;
  const distinct = network && distinctRowsOf(network.inputs, network.width);
  const differences = network && ending?.network.inputs.map((weight, index) => weight - network.inputs[index]);
  const changes = network && differences && distinctRowsOf(differences, network.width);
  const { buckets, piecesPerBucket, outputBits } = network ?? PLAIN_OUTPUT;
  const output = { buckets, piecesPerBucket, outputBits };
  const pieces = layout.pieces.map((piece) => ({
    army: armyOf(piece),
    name: storedName(layout, piece),
    value: weights.values[piece],
    bonus: bonuses[piece],
    worth: seeValues[piece],
    mobile: mobility.has(piece),
    inHand: variant.find(HANDS) && ([openingOf(weights.inHand[piece]), endingOf(weights.inHand[piece])] as const),
  }));
  const { files, ranks } = definition.board;
  const header = {
    game: id,
    files,
    ranks,
    width: network?.width ?? 0,
    trust,
    tempo,
    games,
    positions,
    pieces,
    output,
    calibration,
    distinctRows: network && distinct ? distinct.rows.length / network.width : 0,
    policy: policy && { size: policy.size, movers: policy.movers },
    pairs: weights.learnt.pairs && (true as const),
    ending: ending &&
      changes && {
        pieces: ending.pieces,
        positions: ending.positions,
        outputBits: ending.network.outputBits,
        distinctRows: changes.rows.length / ending.network.width,
        calibration: ending.calibration,
      },
  };
  const numbers = new Int16Array(countNumbers(header));
  let at = 0;
  eachNumber(
    variant,
    header,
    weights,
    { distinct, changes },
    {
      pair(table, index) {
        const score: Tapered = table?.[index] ?? 0;
        numbers[at++] = openingOf(score);
        numbers[at++] = endingOf(score);
      },
      run(table, first, count) {
        if (table) numbers.set(table.subarray(first, first + count), at);
        at += count;
      },
    },
  );
  return makeWeights(header, numbers);
}

/**
 * The tables for the game that starts from this position. If it is not the file's own game, a piece keeps the
 * difference that its rules make to its derived value, and a new piece gets derived weights, on the file's scale.
 */
export function restoreWeights(start: Position, stored: StoredWeights): TrainedWeights {
  const { variant } = start;
  const { values, psqt, tropism, inHand } = deriveWeights(start);
  const total = (key: 'value' | 'worth'): number => stored.pieces.reduce((sum, each) => sum + Math.abs(each[key]), 1);
  const seeValues = values.map((value) => (value * total('worth')) / total('value'));
  const bonuses = seeValues.map((worth, piece) => worth - values[piece]);
  const mobility = new Map<Piece, Int32Array>();
  for (const [index, piece] of piecesOf(variant, stored).entries()) {
    if (piece === undefined) continue;
    const { value, bonus, worth, mobile, inHand: gains } = stored.pieces[index];
    if (gains) inHand[piece] = tapered(...gains);
    if (stored.game === variant.id) values[piece] = value;
    bonuses[piece] = bonus;
    seeValues[piece] = worth + values[piece] - value;
    if (mobile && piece >= 1 << Pieces.KindBits) mobility.set(piece, new Int32Array(Mobility.Size));
  }
  // The rows of a network for two armies mean something else with more.
  const isForTwo = stored.pieces.every(({ army }) => army <= 2);
  const suits = stored.width > 0 && isForTwo === hasTwoArmies(variant);
  const network = suits ? blankNetwork(variant, stored.width, stored.output) : undefined;
  const policy =
    network && stored.policy && isForTwo ? blankPolicy(variant, stored.policy.size, stored.policy.movers) : undefined;
  const pairs = stored.pairs && isForTwo ? blankPairs(variant) : undefined;
  const { trust, tempo, numbers, calibration, width, distinctRows } = stored;
  const ending = network && blankEnding(variant, stored);
  // The rows of a piece that the file lacks stay blank.
  const distinct = network && distinctRows ? blankRowsFor(network.inputs, width, distinctRows) : undefined;
  const changes = network && stored.ending && blankRowsFor(network.inputs, width, stored.ending.distinctRows);
  const hasLinearTally = distinctRows === undefined || undefined;
  const weights = {
    values,
    psqt,
    tropism,
    inHand,
    learnt: { bonuses, seeValues, trust, tempo, mobility, pairs, network, policy, calibration, ending, hasLinearTally },
  };
  let at = 0;
  eachNumber(
    variant,
    stored,
    weights,
    { distinct, changes },
    {
      pair(table, index) {
        if (table) table[index] = tapered(numbers[at], numbers[at + 1]);
        at += 2;
      },
      run(table, first, count) {
        table?.set(numbers.subarray(at, at + count), first);
        at += count;
      },
    },
  );
  if (pairs) completePairs(variant.layout, pairs);
  if (network && distinct) expandRows(network.inputs, width, distinct);
  if (network && ending && changes) {
    const { inputs } = ending.network;
    expandRows(inputs, width, changes);
    for (let i = 0; i < inputs.length; i++) inputs[i] += network.inputs[i];
  }
  for (const outputs of [network?.outputs, ending?.network.outputs]) {
    outputs?.set(outputs.map((weight) => Math.max(-Net.MaxOutput, Math.min(Net.MaxOutput, weight))));
  }
  return weights;
}
