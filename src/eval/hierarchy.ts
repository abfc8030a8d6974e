// The tables of the kernel's evaluation for games in which pieces take by rank.
import { POOL } from '../core/chance.js';
import { armyOf, kindOf, NOBODY, type Piece, Pieces } from '../core/encoding.js';
import type { Kernel } from '../core/kernel.js';
import { Ends } from '../core/trace.js';
import type { Variant } from '../core/variant.js';
import { Tropism } from '../kernel/constants.js';
import { Eval } from '../kernel/memory-map.js';
import { Hierarchy } from '../kernel/structs.js';

/** By distance. At 2 a hunter can follow every step, which is how a piece is cornered. */
const CLOSENESS = [0, 16, 18, 11, 10, 7, 6, 4, 3, 2, 1];
/** Nobody's pieces and those of two armies. */
const PIECE_COUNT = 3 << Pieces.KindBits;

const takes = (variant: Variant, attacker: Piece, victim: Piece): boolean =>
  armyOf(attacker) !== armyOf(victim) && ((variant.programs.victims[attacker] >> victim) & 1) === 1;

const piecesOf = ({ layout }: Variant, army: number): Piece[] =>
  layout.pieces.filter((piece) => armyOf(piece) === army);

/** Whether who may take whom matters more in this game than how the pieces move. */
export function hasHierarchy(variant: Variant): boolean {
  const [ours, theirs] = [piecesOf(variant, 1), piecesOf(variant, 2)];
  const barred = ours.flatMap((piece) => theirs.filter((victim) => !takes(variant, piece, victim)));
  return variant.layout.armies.length === 2 && barred.length > (ours.length * theirs.length) / 5;
}

/** By piece: its value in the kernel's position. */
export function hierarchyValues({ exports, arena }: Kernel): Int32Array {
  exports.hierarchyValues();
  return arena.view(arena.get(Eval.Hierarchy) + Hierarchy.Values, PIECE_COUNT);
}

/** The kernel must hold the game's start. */
export function writeHierarchy(kernel: Kernel): void {
  const { variant, arena, position } = kernel;
  const { layout, tracer } = variant;
  const pieces = layout.pieces.filter((piece) => armyOf(piece) !== NOBODY);
  const tables = arena.allocate(Hierarchy.Size, 8);
  const chases = (piece: Piece): boolean => {
    const { leaps, lines } = tracer.paths(piece, layout.cells[0]);
    return [...leaps, ...lines].some(({ ends }) => ends & Ends.Capture);
  };
  const hunts = (piece: Piece, victim: Piece): number => Number(chases(piece) && takes(variant, piece, victim));
  arena.set(Eval.Hierarchy, tables);
  arena.bytes.set(pieces, tables + Hierarchy.Pieces);
  for (const piece of pieces) arena.bytes[tables + Hierarchy.Chases + piece] = Number(chases(piece));
  for (const first of piecesOf(variant, 1)) {
    for (const second of piecesOf(variant, 2)) {
      const pair = (kindOf(first) << Pieces.KindBits) | kindOf(second);
      arena.bytes[tables + Hierarchy.Hunter + pair] = hunts(first, second) - hunts(second, first);
    }
  }
  for (let tropism = 0; tropism < Tropism.Count; tropism++) {
    const distance = Math.min(tropism & Tropism.DistanceMask, CLOSENESS.length - 1);
    arena.bytes[tables + Hierarchy.Closeness + tropism] = CLOSENESS[distance];
  }

  // Power depends on the victims' values, and those on power. A few rounds settle both.
  const power = new Float64Array(arena.buffer, tables + Hierarchy.Power, PIECE_COUNT).fill(1);
  const alive = (piece: Piece): number => variant.find(POOL)?.alive(position, piece) ?? position.counts[piece];
  for (let round = 0; round < 3; round++) {
    const values = hierarchyValues(kernel);
    const strength = (some: Piece[]): number => some.reduce((sum, piece) => sum + values[piece] * alive(piece), 1);
    for (const piece of pieces) {
      const enemies = piecesOf(variant, 3 - armyOf(piece));
      power[piece] = strength(enemies.filter((other) => takes(variant, piece, other))) / strength(enemies);
    }
  }
}
