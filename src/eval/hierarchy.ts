import { POOL, type Pool } from '../core/chance.js';
import { armyOf, NOBODY, type Piece, Pieces, type Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Ends } from '../core/trace.js';
import type { Variant } from '../core/variant.js';
import type { Geography } from './geography.js';
import { signOf, type Term } from './term.js';

const BASE_VALUE = 60;
const POWER_VALUE = 900;
/** A piece that captures only over a screen cannot run its prey down. */
const HOPPER_MENACE = 0.25;
/** By distance. At 2 a hunter can follow every step, which is how a piece is cornered. */
const CLOSENESS = [0, 16, 18, 11, 10, 7, 6, 4, 3, 2, 1];
const MOST_REMEMBERED = 2048;

const takes = (variant: Variant, attacker: Piece, victim: Piece): boolean =>
  armyOf(attacker) !== armyOf(victim) && ((variant.programs.victims[attacker] >> victim) & 1) === 1;

const fighters = (variant: Variant): Piece[] => variant.layout.pieces.filter((piece) => armyOf(piece) !== NOBODY);

/** Whether who may take whom matters more in this game than how the pieces move. */
export function hasHierarchy(variant: Variant): boolean {
  const [ours, theirs] = [1, 2].map((army) => fighters(variant).filter((piece) => armyOf(piece) === army));
  const barred = ours.flatMap((piece) => theirs.filter((victim) => !takes(variant, piece, victim)));
  return variant.layout.armies.length === 2 && barred.length > (ours.length * theirs.length) / 5;
}

/**
 * Material where pieces take by rank. A piece is worth more for what it may take, and less for each enemy left that may
 * take it, so a capture never lowers the captor's score. Hunters also gain by closing in on their prey.
 */
export class Hierarchy implements Term {
  private readonly pieces: Piece[];
  private readonly pool: Pool | undefined;
  /** By piece: the share of the enemy's strength that it may take. */
  private readonly power = new Float64Array(Pieces.Count).fill(1);
  private readonly chases = new Uint8Array(Pieces.Count);
  private readonly remembered = new Map<number, Int32Array>();

  constructor(
    start: Position,
    private readonly geography: Geography,
  ) {
    const { variant } = start;
    this.pieces = fighters(variant);
    this.pool = variant.find(POOL);
    for (const piece of this.pieces) {
      const { leaps, lines } = variant.tracer.paths(piece, variant.layout.cells[0]);
      this.chases[piece] = [...leaps, ...lines].some(({ ends }) => ends & Ends.Capture) ? 1 : 0;
    }
    // Power depends on the victims' values, and those on power. A few rounds settle both.
    for (let round = 0; round < 3; round++) {
      const values = this.compute(start);
      const strength = (pieces: Piece[]): number =>
        pieces.reduce((sum, piece) => sum + values[piece] * this.alive(start, piece), 1);
      for (const piece of this.pieces) {
        const enemies = this.pieces.filter((other) => armyOf(other) !== armyOf(piece));
        this.power[piece] = strength(enemies.filter((other) => takes(variant, piece, other))) / strength(enemies);
      }
    }
  }

  score(position: Position, seat: Seat): number {
    if (position.commands(seat) === 0) return 0;
    const values = this.valuesIn(position);
    let material = 0;
    for (let i = 0; i < this.pieces.length; i++) {
      const piece = this.pieces[i];
      // Counting a face-down piece a little lower makes a safe flip better than marking time.
      const worth = (values[piece] * (15 * this.alive(position, piece) + position.counts[piece])) >> 4;
      material += signOf(position, seat, armyOf(piece)) * worth;
    }
    return material + signOf(position, seat, 1) * this.pursuit(position);
  }

  revalue(position: Position, values: Int32Array): void {
    values.set(this.valuesIn(position));
  }

  private alive(position: Position, piece: Piece): number {
    return this.pool ? this.pool.alive(position, piece) : position.counts[piece];
  }

  /** For the first army. */
  private pursuit(position: Position): number {
    const { board, variant, listSizes } = position;
    const { victims } = variant.programs;
    let score = 0;
    for (let i = 0; i < listSizes[1]; i++) {
      const cell = position.cellOf(1, i);
      const first = board[cell];
      for (let j = 0; j < listSizes[2]; j++) {
        const other = position.cellOf(2, j);
        const second = board[other];
        const upper =
          (this.chases[first] & (victims[first] >> second)) - (this.chases[second] & (victims[second] >> first));
        if (upper !== 0)
          score += upper * CLOSENESS[Math.min(this.geography.distance(cell, other), CLOSENESS.length - 1)];
      }
    }
    // The fewer pieces there are, the more each chase matters.
    return ((score * 6) / (2 + Math.min(listSizes[1], listSizes[2]) * 2)) | 0;
  }

  private valuesIn(position: Position): Int32Array {
    let signature = 0;
    for (let i = 0; i < this.pieces.length; i++) {
      signature = (Math.imul(signature, 0x2c1b3c6d) + this.alive(position, this.pieces[i])) | 0;
    }
    let values = this.remembered.get(signature);
    if (!values) {
      if (this.remembered.size === MOST_REMEMBERED) this.remembered.clear();
      values = this.compute(position);
      this.remembered.set(signature, values);
    }
    return values;
  }

  private compute(position: Position): Int32Array {
    const { variant } = position;
    const values = new Int32Array(3 << Pieces.KindBits);
    for (const piece of this.pieces) {
      let danger = 0;
      for (const enemy of this.pieces) {
        if (!takes(variant, enemy, piece)) continue;
        const menace = this.chases[enemy] ? this.power[enemy] : HOPPER_MENACE;
        danger += this.alive(position, enemy) * menace * (takes(variant, piece, enemy) ? 0.5 : 1);
      }
      values[piece] = BASE_VALUE + (POWER_VALUE * this.power[piece] * (this.chases[piece] ? 1 : 0.7)) / (1 + danger);
    }
    return values;
  }
}
