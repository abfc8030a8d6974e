// Computes a piece's move diagrams from its traced paths, the same ones that the move generator uses.
import { armyOf, type Cell, fromOf, type Piece, toOf, Want } from '../../core/encoding.js';
import { MoveList } from '../../core/move-list.js';
import { Position } from '../../core/position.js';
import { Ends, type HopPath, type LinePath } from '../../core/trace.js';
import type { Variant } from '../../core/variant.js';
import { DIAGONAL, neighbour } from '../../definition/board.js';
import { sizeOf } from '../../diagram/scene.js';
import { patternsAt } from '../piece-patterns.js';

export type Sign = 'both' | 'move' | 'capture' | 'leg' | 'obstacle';

export interface MoveDiagram {
  /** The cells that the piece covers; the first names its place. */
  readonly origin: readonly Cell[];
  readonly signs: ReadonlyMap<Cell, Sign>;
  /** The cells that must be in view. Of an unlimited line, only the first few are. */
  readonly essential: readonly Cell[];
}

const STEPS_IN_VIEW = 3;
/** How many equivalent cells near the centre are tried, to find the one whose diagram shows most. */
const CELLS_TRIED = 30;

const signOf = (ends: number): Sign => {
  if ((ends & Ends.Capturing) === 0) return 'move';
  return (ends & Ends.Quiet) === 0 ? 'capture' : 'both';
};

/** The ways in which a move may end on each cell of a line, with enemies standing on some. */
function endsAlong(line: LinePath | HopPath, obstacles: ReadonlySet<Cell>): [Cell, number][] {
  const { cells, ends } = line;
  const [first, second = cells.length] = [...cells.keys()].filter((index) => obstacles.has(cells[index]));
  return cells.slice(0, second).map((cell, index) => {
    if (first === undefined || index < first) return [cell, ends & ~Ends.Beyond];
    const mayLand = !('beyond' in line) || (index - first <= line.beyond && line.landings.includes(cell));
    return [cell, mayLand ? ends & Ends.Beyond : 0];
  });
}

function diagramFrom(variant: Variant, piece: Piece, from: Cell, isObstructed: boolean): MoveDiagram {
  const { leaps, lines: long, hops: short } = variant.tracer.paths(piece, from);
  const lines = [...long, ...short.filter(({ cells }) => cells.length > 1)];
  const hops = isObstructed ? lines.filter(({ ends }) => ends & Ends.Beyond) : [];
  const obstacles = new Set(hops.map(({ cells }) => cells[cells.length > 2 ? 1 : 0]));
  const open = isObstructed ? [] : leaps;
  const ends = new Map<Cell, number>();
  const ending: [Cell, number][] = [
    ...open.map((leap): [Cell, number] => [leap.to, leap.ends]),
    ...(isObstructed ? hops : lines).flatMap((line) => endsAlong(line, obstacles)),
  ];
  for (const [cell, how] of ending) if (how !== 0) ends.set(cell, (ends.get(cell) ?? 0) | how);
  const signs = new Map<Cell, Sign>([
    ...open.flatMap(({ gates }) => gates.map((cell): [Cell, Sign] => [cell, 'leg'])),
    ...[...ends].map(([cell, how]): [Cell, Sign] => [cell, signOf(how)]),
    ...[...obstacles].map((cell): [Cell, Sign] => [cell, 'obstacle']),
  ]);
  const ranges = patternsAt(variant.layout, piece, from).map(
    ({ pattern }) => (pattern.shape === 'line' && pattern.range) || 0,
  );
  const inView = lines.flatMap(({ cells }) => cells.slice(0, Math.max(STEPS_IN_VIEW, ...ranges)));
  const essential = [...new Set([...open.map(({ to }) => to), ...inView])].filter((cell) => signs.has(cell));
  return { origin: [from], signs, essential };
}

/** Whether two cells are in the same half. A board that is not made of joined halves counts as one. */
export function areInSameHalf({ layout, definition }: Variant, a: Cell, b: Cell): boolean {
  const depth = definition.board.drawing.halves?.depth ?? definition.board.ranks;
  return Math.floor(layout.pointOf(a).rank / depth) === Math.floor(layout.pointOf(b).rank / depth);
}

/** A key that is equal for cells from which the piece moves in the same way, so that one diagram serves them all. */
function movementKey(variant: Variant, piece: Piece, cell: Cell): string {
  const { layout, tracer } = variant;
  const point = layout.pointOf(cell);
  const { diagonals, halves } = variant.definition.board.drawing;
  const leapsFromBank =
    halves &&
    (point.rank + 1) % halves.depth === 0 &&
    tracer.paths(piece, cell).leaps.some(({ to }) => !areInSameHalf(variant, cell, to));

  const ways = patternsAt(layout, piece, cell).filter(({ pattern }) => layout.zone(armyOf(piece), pattern.from)[cell]);
  return JSON.stringify(
    ways.map(({ pattern }) => [
      pattern,
      leapsFromBank,
      diagonals && pattern.along === diagonals && DIAGONAL.some((way) => diagonals.joins(point, neighbour(point, way))),
    ]),
  );
}

/** The cells from the middle of the board outwards; on joined halves, from the middle of each. */
function cellsFromCentre({ layout, definition: { board } }: Variant): Cell[] {
  const depth = board.drawing.halves?.depth ?? board.ranks;
  const axes = [(cell: Cell) => layout.pointOf(cell).file, (cell: Cell) => layout.pointOf(cell).rank % depth];
  const middle = axes.map((axis) => layout.cells.reduce((sum, cell) => sum + axis(cell), 0) / layout.cells.length);
  const distance = (cell: Cell): number => Math.hypot(...axes.map((axis, index) => axis(cell) - middle[index]));
  return [...layout.cells].sort((a, b) => distance(a) - distance(b));
}

/** A large piece has no paths, so its diagram comes from the moves that it has on an empty board. */
function largePieceDiagrams(variant: Variant, piece: Piece): MoveDiagram[] {
  const { layout } = variant;
  const size = sizeOf(variant, piece);
  const covered = (corner: Cell): Cell[] =>
    layout.cells.filter((cell) =>
      (['file', 'rank'] as const).every((axis) => {
        const offset = layout.pointOf(cell)[axis] - layout.pointOf(corner)[axis];
        return offset >= 0 && offset < size;
      }),
    );
  const origin = cellsFromCentre(variant)
    .map(covered)
    .find((cells) => cells.length === size * size);
  if (!origin) return [];
  const position = new Position(variant);
  position.setOwnArmies(0, 1 << armyOf(piece));
  for (const cell of origin) position.put(cell, piece);
  const list = new MoveList(variant);
  for (const mechanic of variant.mechanics) mechanic.prepare?.(position);
  for (const add of variant.hooks.add) add(position, list, Want.All);
  const essential = list.toArray().flatMap((move) => (fromOf(move) === origin[0] ? covered(toOf(move)) : []));
  return [{ origin, essential, signs: new Map(essential.map((cell) => [cell, 'both'])) }];
}

/** One diagram for each region where the piece moves differently, and another wherever it hops over a piece. */
export function moveDiagramsOf(variant: Variant, piece: Piece): MoveDiagram[] {
  if (sizeOf(variant, piece) > 1) return largePieceDiagrams(variant, piece);
  const richness = ({ origin, essential }: MoveDiagram): number =>
    essential.filter((cell) => areInSameHalf(variant, origin[0], cell)).length;
  const alike = new Map<string, Cell[]>();
  for (const cell of cellsFromCentre(variant).filter((each) => variant.layout.range(piece)[each])) {
    const key = movementKey(variant, piece, cell);
    alike.set(key, [...(alike.get(key) ?? []), cell].slice(0, CELLS_TRIED));
  }
  const diagramsFrom = (cell: Cell): MoveDiagram[] =>
    [false, true].map((isObstructed) => diagramFrom(variant, piece, cell, isObstructed));
  const score = ([open, obstructed]: MoveDiagram[]): number => richness(open) + richness(obstructed);
  return [...alike.values()]
    .map((cells) =>
      cells.map(diagramsFrom).reduce((best, diagrams) => (score(diagrams) > score(best) ? diagrams : best)),
    )
    .flatMap((diagrams) => diagrams.filter(({ signs }) => signs.size > 0))
    .sort((a, b) => a.origin[0] - b.origin[0]);
}
