import { Game, Table } from '../kernel/memory-map.js';
import { Op, Promotion } from '../kernel/structs.js';
import type { Arena } from './arena.js';
import { type Cell, Cells, Moves, moveOf, type Piece } from './encoding.js';
import { Lines } from './lines.js';
import { isRay, regrouped } from './programs.js';
import { Ends, eachTarget, type LeapPath } from './trace.js';
import type { Variant } from './variant.js';

interface MoveGroup {
  readonly op: Op;
  readonly detail: number;
  readonly landing: number;
  readonly entries: number[];
}

/** Each mask has a bit for each kind that a move may land on, and bit 0 if it may land on an empty cell. */
export function masksOf({ layout, programs }: Variant): number[] {
  const victims = layout.pieces.map((piece) => programs.victims[piece]);
  return [...new Set([0, 1, ...victims, ...victims.map((mask) => mask | 1)])];
}

/** Writes the pieces' move programs into a kernel's memory, each when it is first needed. */
export class ProgramWriter {
  private readonly lines: Lines;
  private readonly masks: readonly number[];
  private readonly hasThickPieces: boolean;
  private readonly reached = new Uint8Array(Cells.Count);

  constructor(
    private readonly variant: Variant,
    private readonly arena: Arena,
  ) {
    const { programs, layout, thickness } = variant;
    this.lines = new Lines(arena, programs.rays, layout.places);
    this.masks = masksOf(variant);
    this.hasThickPieces = thickness.some((each) => each > 1);
    arena.set(Game.Programs, arena.allocate(4 * layout.pieceSquares));
    arena.set(Game.OutOfReach, arena.allocate(arena.get(Game.BitsetBytes) * layout.pieceSquares, 64));
    arena.set(Game.Masks, arena.addWords(this.masks));
    arena.set(Game.MaskCount, this.masks.length);
    for (const piece of layout.pieces) {
      const promotion = programs.promotions[piece];
      if (!promotion) continue;
      const table = arena.add(promotion.zone.subarray(0, Promotion.Optional));
      const kinds = promotion.kinds.map((kind) => kind << Moves.BecomesShift);
      arena.addWords([promotion.optional ? 1 : 0, kinds.length, ...kinds]);
      arena.set(Table.Promotions + 4 * piece, table);
    }
  }

  /** The address of the program of a piece on a cell. */
  compile(piece: Piece, from: Cell): number {
    const { arena, variant } = this;
    const bitsetBytes = arena.get(Game.BitsetBytes);
    const indexOf = (each: Piece): number => variant.layout.rows[each] + from;
    const slotOf = (each: Piece): number => arena.get(Game.Programs) + 4 * indexOf(each);
    const bitsetOf = (each: Piece): number => arena.get(Game.OutOfReach) + bitsetBytes * indexOf(each);
    const original = variant.programs.originals[piece];
    const address = arena.get(slotOf(original)) || this.write(original, from, bitsetOf(original));
    arena.set(slotOf(original), address);
    arena.set(slotOf(piece), address);
    arena.bytes.copyWithin(bitsetOf(piece), bitsetOf(original), bitsetOf(original) + bitsetBytes);
    return address;
  }

  private write(piece: Piece, from: Cell, outOfReach: number): number {
    const { arena, reached } = this;
    const { tracer, programs } = this.variant;
    const paths = regrouped(tracer.paths(piece, from));
    const promotion = programs.promotions[piece];
    const captureCells: Cell[] = [];
    let overlaps = 0;
    let promotes = false;
    reached.fill(0);
    eachTarget(paths, (to, ends) => {
      const ways = (ends & Ends.Quiet ? 1 : 0) | (ends & Ends.Capturing ? 2 : 0);
      overlaps |= reached[to] & ways;
      reached[to] |= ways;
      promotes ||= promotion?.zone[to] === 1;
      if (ends & Ends.Capturing) captureCells.push(to);
    });
    const mustPromote = promotes && !promotion?.optional;

    const { leaps } = paths;
    const landingOf = (ends: number): number =>
      256 * this.masks.indexOf((ends & Ends.Capturing ? programs.victims[piece] : 0) | (ends & Ends.Move));
    const groups: MoveGroup[] = [];
    const add = (op: Op, detail = 0, landing = 0, entries: number[] = []): void => {
      const last = groups.at(-1);
      const isAlike = last?.op === op && last.detail === detail && last.landing === landing && op !== Op.LongLine;
      if (isAlike) last.entries.push(...entries);
      else groups.push({ op, detail, landing, entries });
    };

    if (mustPromote) add(Op.MayPromote);
    const simple = leaps.filter(({ gates }) => gates.length <= 1);
    if (simple.length > 0) groups.push(leapGroup(simple, from, landingOf));
    for (const line of paths.lines) {
      const { cells, ends } = line;
      if (isRay(line)) add(this.opFor(ends), ends, landingOf(ends), this.lines.rayOf(cells));
      else
        add(
          Op.LongLine,
          ends,
          landingOf(ends),
          [...cells, Cells.Wall, Cells.Wall].map((to) => moveOf(from, to)),
        );
    }
    for (const { to, gates, ends } of leaps) {
      if (gates.length > 1) add(Op.Gated, gates.length, landingOf(ends), [moveOf(from, to), ...gates]);
    }
    if (overlaps !== 0) add(Op.Unique);
    if (promotes) add(Op.Promote);
    add(Op.End);

    const bitsetBytes = arena.get(Game.BitsetBytes);
    for (const cell of captureCells) arena.setBit(outOfReach, cell);
    if (mustPromote) arena.setBit(outOfReach, 8 * bitsetBytes - 1);
    for (let at = outOfReach; at < outOfReach + bitsetBytes; at += 4) arena.set(at, ~arena.get(at));
    const program = arena.allocate(0);
    for (const { op, detail, landing, entries } of groups) {
      const next = arena.allocate(0) + 4 * (3 + entries.length);
      arena.addWords([op | (detail << 16), landing, next].concat(entries));
    }
    return program;
  }

  private opFor(ends: number): Op {
    if ((ends & Ends.Beyond) === 0) return Op.Slides;
    return ends === (Ends.Move | Ends.CaptureOverScreen) && !this.hasThickPieces ? Op.Cannons : Op.Hops;
  }
}

/** One group for all the leaps that have at most one gate. */
function leapGroup(leaps: readonly LeapPath[], from: Cell, landingOf: (ends: number) => number): MoveGroup {
  if (leaps.every(({ gates, ends }) => gates.length === 0 && ends === leaps[0].ends)) {
    return {
      op: Op.Steps,
      detail: 0,
      landing: landingOf(leaps[0].ends),
      entries: leaps.map(({ to }) => moveOf(from, to)),
    };
  }
  // An odd one out is paired with a leap onto the wall.
  const even = leaps.length % 2 === 0 ? leaps : [...leaps, { to: Cells.Wall, gates: [], ends: 0 }];
  const entries: number[] = [];
  for (const { to, gates, ends } of even)
    entries.push(moveOf(from, to), landingOf(ends), to | ((gates[0] ?? Cells.Nowhere) << 16));
  return { op: Op.Leaps, detail: 0, landing: 0, entries };
}
