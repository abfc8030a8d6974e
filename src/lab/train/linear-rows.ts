import { POOL } from '../../core/chance.js';
import { armyOf, type Cell, kindOf, NOBODY, type Piece, Pieces } from '../../core/encoding.js';
import { HANDS } from '../../core/hands.js';
import type { Position } from '../../core/position.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { endingOf, isLeader, openingOf, tapered } from '../../eval/weights.js';
import { Mobility, Tropism } from '../../kernel/constants.js';
import type { Factor } from './factored.js';
import { isEven, isMirrored } from './symmetry.js';

/** A row holds a weight's mean, then how much more it is on a full board and less on a bare one, then nothing. */
export const COLUMNS = 4;
const MAX_POINTS = 3000;

/** Where in a game's weights a row's number lies. */
interface Place {
  readonly table: (weights: TrainedWeights) => Int32Array;
  readonly index: number;
  /** The table's units to a point, if it is tapered. */
  readonly units?: number;
}

/** Numbers the linear weights of one game as rows, and says what the rows have in common. Armies share all factors. */
export class LinearRows {
  readonly factors: Factor[][] = [];
  readonly tempo: number;
  /** Its coefficient is a hundredth of the special terms. */
  readonly trust: number;
  /** The rows of the entries of the tables of these names. */
  readonly bonuses = new Int32Array(Pieces.Count);
  readonly inHand = new Int32Array(Pieces.Count);
  readonly psqt: Int32Array;
  readonly tropism = new Int32Array(Pieces.Count << Tropism.Bits);
  readonly mobility = new Int32Array(Pieces.Count * Mobility.Size);
  private readonly places: (Place | undefined)[] = [];

  constructor(
    private readonly start: Position,
    private readonly prior: TrainedWeights,
  ) {
    const { variant } = start;
    const { layout } = variant;
    const [even, mirrored] = [isEven(start), isMirrored(variant, [1])];
    this.tempo = this.add(undefined, variant.seats === 2 ? [['tempo', 20, 0]] : []);
    this.trust = this.add(undefined, [['trust', 40, 0]]);
    this.psqt = new Int32Array(layout.pieceSquares);
    for (const piece of layout.pieces.filter((each) => armyOf(each) !== NOBODY)) {
      const own: Factor[] = even ? [] : [[`own bonus ${piece}`, 60, 0]];
      const place: Place = { table: ({ learnt }) => learnt.bonuses, index: piece };
      // Every seat that is in has a leader, so no game shows its worth. A wrong one would misprice a seat's fall.
      const isFixed = variant.seats > 2 && isLeader(variant, piece);
      this.bonuses[piece] = this.add(place, isFixed ? [] : [[`bonus ${kindOf(piece)}`, 200, 0], ...own]);
      for (const cell of layout.cells) this.addPlacement(piece, cell, mirrored);
      for (let bearing = 0; bearing < Tropism.Count; bearing++) this.addApproach(piece, bearing);
      if (prior.learnt.mobility.has(piece)) this.addReach(piece);
    }
    for (const piece of variant.find(HANDS)?.pieces ?? []) {
      const place: Place = { table: ({ inHand }) => inHand, index: piece, units: 1 };
      this.inHand[piece] = this.add(place, [[`in hand ${kindOf(piece)}`, 60, 30]]);
    }
  }

  /** Writes the prior weights as rows. */
  writePrior(rows: Float32Array): void {
    const { prior } = this;
    for (const [row, place] of this.places.entries()) {
      const score = place ? place.table(prior)[place.index] : 0;
      const [opening, ending] = place?.units ? [openingOf(score), endingOf(score)] : [score, score];
      const units = 2 * (place?.units ?? 1);
      rows.set([(opening + ending) / units, (opening - ending) / units], COLUMNS * row);
    }
    rows[COLUMNS * this.tempo] = prior.learnt.tempo;
    rows[COLUMNS * this.trust] = prior.learnt.trust;
  }

  /** The prior, with these rows for its linear terms. */
  weightsOf(rows: Float32Array): TrainedWeights {
    const bounded = (points: number): number => Math.max(-MAX_POINTS, Math.min(MAX_POINTS, points));
    const [tempo, trust] = [this.tempo, this.trust].map((row) => Math.round(bounded(rows[COLUMNS * row])));
    const weights = structuredClone({ ...this.prior, learnt: { ...this.prior.learnt, tempo, trust } });
    for (const [row, place] of this.places.entries()) {
      if (!place) continue;
      const [mean, slope] = rows.subarray(COLUMNS * row);
      const { table, index, units } = place;
      table(weights)[index] = units
        ? tapered(units * bounded(mean + slope), units * bounded(mean - slope))
        : Math.round(bounded(mean));
    }
    return weights;
  }

  private add(place: Place | undefined, factors: Factor[]): number {
    this.places.push(place);
    return this.factors.push(factors) - 1;
  }

  private addPlacement(piece: Piece, cell: Cell, mirrored: boolean): void {
    const { layout } = this.start.variant;
    const { file: seen, rank } = layout.view(armyOf(piece), cell);
    const file = mirrored ? Math.min(seen, layout.files - 1 - seen) : seen;
    const kind = kindOf(piece);
    const index = layout.rows[piece] + cell;
    const hasMovedUnturned = this.start.variant.find(POOL)?.isHidden(piece) && this.start.board[cell] !== piece;
    this.psqt[index] = this.add({ table: ({ psqt }) => psqt, index, units: 1 }, [
      [`phase ${kind}`, 0, 60],
      [`rank ${kind} ${rank}`, 15, 12],
      [`file ${kind} ${file}`, 10, 8],
      [`cell ${kind} ${file} ${rank}`, 10, 6],
      ...(hasMovedUnturned ? [[`unturned ${kind}`, 150, 50] as const] : []),
    ]);
  }

  private addApproach(piece: Piece, bearing: number): void {
    const kind = kindOf(piece);
    const index = (piece << Tropism.Bits) | bearing;
    this.tropism[index] = this.add({ table: ({ tropism }) => tropism, index, units: 1 }, [
      [`bearing ${kind} ${bearing}`, 8, 6],
      [`distance ${kind} ${bearing & Tropism.DistanceMask}`, 8, 6],
      [`in line ${kind} ${bearing & Tropism.InLine}`, 10, 8],
    ]);
  }

  private addReach(piece: Piece): void {
    const kind = kindOf(piece);
    const table: Place['table'] = ({ learnt }) => learnt.mobility.get(piece) as Int32Array;
    const add = (index: number, ...factors: Factor[]): void => {
      this.mobility[piece * Mobility.Size + index] = this.add({ table, index, units: Mobility.Units }, factors);
    };
    for (const turn of [Mobility.Moving, Mobility.Waiting]) {
      add(turn, [`step ${kind}`, 4, 3], [`step ${kind} ${turn}`, 1]);
      for (const other of this.start.variant.layout.pieces) {
        const side = armyOf(other) === armyOf(piece) ? 'own' : 'other';
        const touch = `touch ${kind} ${side} ${kindOf(other)}`;
        add(turn + other, [`touch ${side} ${turn}`, 5, 3], [touch, 15, 8], [`${touch} ${turn}`, 10, 5]);
      }
    }
    for (let bearing = 0; bearing < Tropism.Count; bearing++) {
      const distance = Math.min(6, bearing & Tropism.DistanceMask);
      add(
        Mobility.Pressure + bearing,
        [`pressure ${kind} ${bearing}`, 4, 3],
        [`near pressure ${kind} ${distance}`, 4, 3],
      );
    }
    for (let free = 0; free <= Mobility.MaxFree; free++)
      add(Mobility.Freedom + free, [`freedom ${kind} ${free}`, 8, 6]);
  }
}
