// A weights file: a line of JSON, then whole numbers of one to three bytes each, then a checksum of four.

import { InputError } from '../../definition/errors.js';
import { msg, type Text } from '../../definition/phrase.js';
import { Mobility, Net, Policy, Tropism } from '../../kernel/constants.js';
import type { Calibration } from '../calibration.js';
import { countOffsets } from '../pairs.js';
import { MOVER_STEP } from '../policy.js';

const FORMAT = 'bianqi-weights';
const VERSION = 5;
const OPENING = `{"format":"${FORMAT}","version":`;
const CHECKSUM_BYTES = 4;
const NEW_LINE = 10;
export const MAX_WEIGHTS_MB = 64;
/** A row's number must fit in sixteen bits. */
const MAX_DISTINCT_ROWS = 2 ** 16 - 1;

export interface StoredPiece {
  /** From 1; 0 for nobody's. */
  readonly army: number;
  readonly name: string;
  readonly value: number;
  readonly bonus: number;
  readonly worth: number;
  /** Whether its mobility weights follow. */
  readonly mobile: boolean;
  /** In a game with hands: what it gains by being in one, on a full board and on a bare one. */
  readonly inHand?: readonly [number, number];
}

export interface OutputLayer {
  readonly buckets: number;
  readonly piecesPerBucket: number;
  readonly outputBits: number;
}

/** The output layer of format version 1. */
export const PLAIN_OUTPUT: OutputLayer = { buckets: 1, piecesPerBucket: 1, outputBits: 0 };

/** As in `PolicyWeights`. */
export interface PolicySize {
  readonly size: number;
  readonly movers: number;
}

/** As in `EndingNetwork`. Its input weights are stored as their differences from the other network's. */
export interface EndingHeader {
  readonly pieces: number;
  readonly positions: number;
  readonly outputBits: number;
  readonly distinctRows: number;
  readonly calibration?: Calibration;
}

export interface WeightsHeader {
  /** The id of the game that they were trained for, with any house rules. */
  readonly game: string;
  readonly files: number;
  readonly ranks: number;
  /** Of the network; 0 if there is none. */
  readonly width: number;
  readonly trust: number;
  readonly tempo: number;
  /** How many games and positions they were fitted to, with those of any network that the fit went on from. */
  readonly games: number;
  readonly positions: number;
  readonly pieces: readonly StoredPiece[];
  /** As in `NetworkWeights`. Format version 1 has neither this nor the calibration. */
  readonly output?: OutputLayer;
  readonly calibration?: Calibration;
  /** From format version 3 on, each of the network's rows is stored once, and this says how many differ. */
  readonly distinctRows?: number;
  readonly policy?: PolicySize;
  /** Only a file with pair terms needs format version 4, and only one with an ending network version 5. */
  readonly pairs?: true;
  readonly ending?: EndingHeader;
}

/** A weights file, read and checked. It is plain data, and can be posted to a worker. */
export interface StoredWeights extends WeightsHeader {
  readonly checksum: number;
  /** In the order of `eachNumber`. */
  readonly numbers: Int16Array;
}

export const isWidth = (width: number): boolean => width >= 0 && width <= Net.MaxWidth && width % Net.Step === 0;

const versionOf = ({ output, distinctRows, pairs, ending }: WeightsHeader): number =>
  ending ? VERSION : pairs ? 4 : distinctRows !== undefined ? 3 : output ? 2 : 1;

export function countNumbers(header: WeightsHeader): number {
  const { files, ranks, width, pieces, output = PLAIN_OUTPUT, distinctRows, policy, ending } = header;
  const places = files * ranks;
  const row = distinctRows ? 1 : width;
  const each = 2 * (places + Tropism.Count) + 2 * row * (places + 1) + (policy ? 2 * places : 0);
  const shared =
    2 * row + width * (2 * output.buckets + (distinctRows ?? 0)) + (policy ? 2 * policy.size * policy.movers : 0);
  const mobility = 2 * (2 * (pieces.length + 1) + Mobility.Size - Mobility.Pressure);
  const pairs = header.pairs ? 2 * pieces.length * (pieces.length + 1) * countOffsets(files, ranks) : 0;
  const second = ending ? 2 * pieces.length * (places + 1) + 2 + width * (2 * output.buckets + ending.distinctRows) : 0;
  return pieces.reduce((sum, { mobile }) => sum + each + (mobile ? mobility : 0), shared + pairs + second);
}

/** FNV-1a. */
function checksumOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

export function makeWeights(header: WeightsHeader, numbers: Int16Array): Uint8Array {
  const version = versionOf(header);
  const line = new TextEncoder().encode(`${JSON.stringify({ format: FORMAT, version, ...header })}\n`);
  const bytes = new Uint8Array(line.length + 3 * numbers.length + CHECKSUM_BYTES);
  bytes.set(line);
  let at = line.length;
  for (const number of numbers) {
    let rest = (number << 1) ^ (number >> 31);
    for (; rest > 127; rest >>= 7) bytes[at++] = rest | 128;
    bytes[at++] = rest;
  }
  new DataView(bytes.buffer).setUint32(at, checksumOf(bytes.subarray(0, at)), true);
  return bytes.slice(0, at + CHECKSUM_BYTES);
}

const isWithin = (number: number, low: number, high: number): boolean =>
  typeof number === 'number' && number >= low && number <= high;

const isOutputLayer = ({ buckets, piecesPerBucket, outputBits }: OutputLayer): boolean =>
  [buckets, piecesPerBucket, outputBits].every(Number.isInteger) &&
  isWithin(buckets, 1, Net.MaxBuckets) &&
  piecesPerBucket >= 1 &&
  isWithin(outputBits, 0, Net.MaxOutputBits);

const isCalibration = ({ scale, drawish = 0, margin, spread }: Calibration): boolean =>
  isWithin(scale, 0.1, 10) &&
  isWithin(drawish, 0, 30_000) &&
  [margin[0], margin[1], spread[0], spread[1]].every((points) => isWithin(points, 1, 30_000));

const isPolicySize = ({ size, movers }: PolicySize): boolean =>
  Number.isInteger(size) &&
  isWithin(size, 1, Policy.MaxFeatures) &&
  isWithin(movers, 1, Policy.MaxMovers) &&
  movers % MOVER_STEP === 0;

const isRowCount = (count: number): boolean => Number.isInteger(count) && isWithin(count, 0, MAX_DISTINCT_ROWS);

const isEnding = ({ pieces, positions, outputBits, distinctRows, calibration }: EndingHeader): boolean =>
  [pieces, positions].every(Number.isInteger) &&
  isOutputLayer({ ...PLAIN_OUTPUT, outputBits }) &&
  isRowCount(distinctRows) &&
  (calibration === undefined || isCalibration(calibration));

function isHeader(header: WeightsHeader): boolean {
  const { game, files, ranks, width, trust, tempo, games, positions, pieces } = header;
  const areSmall = (...numbers: number[]): boolean =>
    numbers.every((number) => Number.isInteger(number) && Math.abs(number) < 2 ** 15);
  return (
    typeof game === 'string' &&
    areSmall(files, ranks, width, trust, tempo) &&
    [games, positions].every(Number.isInteger) &&
    Math.min(files, ranks) > 0 &&
    isWidth(width) &&
    (header.output === undefined || isOutputLayer(header.output)) &&
    (header.calibration === undefined || isCalibration(header.calibration)) &&
    (header.distinctRows === undefined || isRowCount(header.distinctRows)) &&
    (header.ending === undefined || (width > 0 && isEnding(header.ending))) &&
    (header.policy === undefined || isPolicySize(header.policy)) &&
    (header.pairs === undefined || header.pairs === true) &&
    Array.isArray(pieces) &&
    pieces.every(
      (piece) =>
        typeof piece?.name === 'string' &&
        areSmall(piece.army, piece.value, piece.bonus, piece.worth) &&
        (piece.inHand === undefined || areSmall(piece.inHand?.[0], piece.inHand?.[1])),
    )
  );
}

function parseHeader(line: Uint8Array): WeightsHeader | undefined {
  try {
    const { format: _, version: __, ...header } = JSON.parse(new TextDecoder().decode(line));
    return isHeader(header) ? header : undefined;
  } catch {
    return undefined;
  }
}

/** Gives nothing unless the bytes hold exactly so many numbers. */
function parseNumbers(bytes: Uint8Array, count: number): Int16Array | undefined {
  if (count > bytes.length) return undefined;
  const numbers = new Int16Array(count);
  let at = 0;
  for (let i = 0; i < count; i++) {
    let code = bytes[at] & 127;
    for (let shift = 7; bytes[at++] > 127; shift += 7) code |= (bytes[at] & 127) << shift;
    numbers[i] = (code >> 1) ^ -(code & 1);
  }
  return at === bytes.length ? numbers : undefined;
}

/** Reads a weights file. `subject` is what a refusal calls it. */
export function parseWeights(bytes: Uint8Array, subject: Text = msg`the weights file`): StoredWeights {
  const refusal = (cause: Text): InputError => new InputError(msg`${subject} ${cause}`);
  if (bytes.length === 0) throw refusal(msg`is empty`);
  const start = new TextDecoder().decode(bytes.subarray(0, OPENING.length + 16));
  if (!start.startsWith(OPENING)) throw refusal(msg`is not a file of weights made by bianqi train`);
  const version = Number.parseInt(start.slice(OPENING.length), 10);
  if (version > VERSION) throw refusal(msg`has format version ${version}, and this release reads ${VERSION}`);
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  const checksum = checksumOf(body);
  if (checksum !== new DataView(bytes.buffer, bytes.byteOffset).getUint32(body.length, true)) {
    throw refusal(msg`is damaged or cut short: its checksum is wrong`);
  }
  const end = body.indexOf(NEW_LINE);
  const header = version >= 1 ? parseHeader(body.subarray(0, end)) : undefined;
  if (!header || version !== versionOf(header))
    throw refusal(msg`is damaged: its first line does not describe weights`);
  const numbers = parseNumbers(body.subarray(end + 1), countNumbers(header));
  if (!numbers) throw refusal(msg`is damaged: it does not hold the numbers that its first line promises`);
  return { ...header, checksum, numbers };
}
