import { type BoardLines, type Heading, turned } from '../definition/board.js';
import { InputError } from '../definition/errors.js';
import type { PieceDefinition } from '../definition/game-definition.js';
import type { Leap, LineMove, MoveLimits } from '../definition/patterns.js';
import { msg } from '../definition/phrase.js';
import { Ends } from '../kernel/constants.js';
import { type ArmyIndex, armyOf, type Cell, type Piece } from './encoding.js';
import type { Layout } from './layout.js';
import { twinsOf } from './twins.js';

export { Ends };

export interface LeapPath {
  readonly to: Cell;
  /** The cells that must be empty. */
  readonly gates: readonly Cell[];
  ends: number;
}

export interface LinePath {
  readonly cells: readonly Cell[];
  ends: number;
}

/** A line over a screen that the tables cannot hold, and leave to a mechanic. */
export interface HopPath extends LinePath {
  /** The cells on which the move may end. */
  readonly landings: readonly Cell[];
  /** The most steps past the screen. */
  readonly beyond: number;
  readonly overAny: boolean;
}

/** Everywhere that one piece might go from one cell. */
export interface Paths {
  readonly leaps: LeapPath[];
  readonly lines: LinePath[];
  readonly hops: HopPath[];
}

interface Arrival {
  readonly cell: Cell;
  readonly heading: Heading;
}

const NO_LINE: Cell[][] = [[]];
const NO_CELLS: readonly Cell[] = [];

const sameCells = (a: readonly Cell[], b: readonly Cell[]): boolean =>
  a.length === b.length && a[0] === b[0] && a.every((cell, index) => cell === b[index]);

function endsOf({ only }: MoveLimits, move: number, capture: number): number {
  return (only === 'capture' ? 0 : move) | (only === 'move' ? 0 : capture);
}

function addLeap(leaps: LeapPath[], to: Cell, gates: readonly Cell[], ends: number): void {
  let i = 0;
  while (i < leaps.length && !(leaps[i].to === to && sameCells(leaps[i].gates, gates))) i++;
  if (i < leaps.length) leaps[i].ends |= ends;
  else leaps.push({ to, gates, ends });
}

/** The ways to turn in which a route is taken. */
function sensesOf({ sense }: MoveLimits, turns: readonly number[] = []): number[] {
  if (sense) return [sense];
  return turns.some((turn) => turn !== 0) ? [1, -1] : [1];
}

type Course = Pick<LineMove, 'along' | 'range' | 'bounces' | 'stride'>;

/** Turns patterns into lists of cells. Only this class sees geometry, so forks and turns are just more paths. */
export class Tracer {
  private readonly steps: Arrival[][];
  private readonly straights: Cell[][][];
  private readonly traced: Paths[];
  /** For each piece, the first piece of its kind that has the same paths from every cell; perhaps itself. */
  readonly twins: Uint8Array;
  private readonly circle: number;

  constructor(private readonly layout: Layout) {
    this.circle = layout.game.board.headings;
    this.steps = new Array<Arrival[]>(layout.places * this.circle);
    this.straights = new Array<Cell[][]>(layout.places * this.circle);
    this.traced = new Array<Paths>(layout.pieceSquares);
    this.twins = twinsOf(layout);
  }

  paths(piece: Piece, from: Cell): Paths {
    const twin = this.twins[piece];
    const pieceSquare = this.layout.rows[twin] + from;
    this.traced[pieceSquare] ??= this.pathsBy(twin, from, () => true);
    return this.traced[pieceSquare];
  }

  /** The paths of only some of a piece's patterns. */
  pathsBy(piece: Piece, from: Cell, wanted: (pattern: Leap | LineMove) => boolean): Paths {
    const paths: Paths = { leaps: [], lines: [], hops: [] };
    if (this.layout.range(piece)[from]) {
      this.addPiece(paths, this.layout.definitionOf(piece), armyOf(piece), from, wanted);
    }
    return paths;
  }

  /** The lines from a cell to the edge of the board: more than one where the board forks. */
  straight(from: Cell, heading: Heading): Cell[][] {
    const known = this.straights[from * this.circle + heading];
    if (known !== undefined) return known;
    // Each line is a step, and then a line that other cells have too.
    const lines: Cell[][] = [];
    const onward = this.step(from, heading);
    for (let i = 0; i < onward.length; i++) {
      const { cell } = onward[i];
      const terrain = this.layout.game.board.terrain(this.layout.pointOf(cell));
      const rests = terrain === 'hole' ? [] : this.straight(cell, onward[i].heading);
      for (let j = 0; j < rests.length; j++) lines.push(terrain === 'cell' ? [cell].concat(rests[j]) : rests[j]);
    }
    this.straights[from * this.circle + heading] = lines.length > 0 ? lines.slice() : NO_LINE;
    return this.straights[from * this.circle + heading];
  }

  /** The cells strictly between two that share a line; none if they share no line. */
  lineBetween(from: Cell, to: Cell): Cell[] {
    const line = Array.from({ length: this.circle }, (_, heading) => this.straight(from, heading))
      .flat()
      .find((cells) => cells.includes(to));
    return line?.slice(0, line.indexOf(to)) ?? [];
  }

  /** A heading given for the first army, turned for another. */
  headingFor(army: ArmyIndex, heading: Heading): Heading {
    return turned(heading, this.layout.game.armies[army - 1].forward, this.circle);
  }

  private addPiece(
    paths: Paths,
    piece: PieceDefinition,
    army: ArmyIndex,
    from: Cell,
    wanted: (pattern: Leap | LineMove) => boolean,
  ): void {
    const { layout } = this;
    const area = layout.zone(army, piece.area);
    for (const pattern of piece.moves) {
      if (!layout.zone(army, pattern.from)[from]) continue;
      if (pattern.shape === 'borrowed') {
        for (const lender of pattern.pieces) this.addPiece(paths, layout.game.pieces[lender], army, from, wanted);
        continue;
      }
      if (!wanted(pattern)) continue;
      const { reach } = pattern;
      const mayEnd = (to: Cell): boolean =>
        area[to] === 1 &&
        to !== from &&
        (!reach || reach.allows(layout.view(army, from), layout.view(army, to), army - 1));
      for (const relative of pattern.headings) {
        const heading = this.headingFor(army, relative);
        if (pattern.shape === 'leap') this.addLeaps(paths.leaps, pattern, from, heading, mayEnd);
        else
          this.addLines(paths, pattern, from, heading, !piece.area && !reach && !pattern.bounces ? undefined : mayEnd);
      }
    }
  }

  private addLeaps(leaps: LeapPath[], leap: Leap, from: Cell, heading: Heading, mayEnd: (to: Cell) => boolean): void {
    const ends = endsOf(leap, Ends.Move, Ends.Capture);
    for (const sense of sensesOf(leap, leap.turns)) {
      this.eachRoute({ cell: from, heading }, leap.turns, sense, leap.along, NO_CELLS, ({ cell: to }, passed) => {
        if (!mayEnd(to)) return;
        // A leap that only a full route blocks is open through any one of its points.
        if (leap.blockedBy === 'all' && passed.length > 0) for (const gate of passed) addLeap(leaps, to, [gate], ends);
        else addLeap(leaps, to, leap.blockedBy === 'any' ? passed : NO_CELLS, ends);
      });
    }
  }

  /** Takes the steps that are left of a route, and visits each place where it ends. */
  private eachRoute(
    at: Arrival,
    turns: readonly number[],
    sense: number,
    along: BoardLines | undefined,
    passed: readonly Cell[],
    visit: (end: Arrival, passed: readonly Cell[]) => void,
  ): void {
    const onward = this.step(at.cell, turned(at.heading, sense * turns[passed.length], this.circle), along);
    for (let i = 0; i < onward.length; i++) {
      const next = onward[i];
      if (passed.length + 1 === turns.length) visit(next, passed);
      else this.eachRoute(next, turns, sense, along, passed.concat(next.cell), visit);
    }
  }

  /** Without `mayEnd`, the move may end anywhere on the line. */
  private addLines(paths: Paths, line: LineMove, from: Cell, heading: Heading, mayEnd?: (to: Cell) => boolean): void {
    let ends: number = Ends.MoveOverEnemy;
    if (line.over === 'nothing') ends = endsOf(line, Ends.Move, Ends.Capture);
    if (line.over === 'screen') ends = endsOf(line, Ends.MoveOverScreen, Ends.CaptureOverScreen);
    const wholes =
      line.along || line.range || line.stride
        ? sensesOf(line, line.stride).flatMap((sense) => this.follow(from, heading, line, sense))
        : this.straight(from, heading);
    for (const whole of wholes) {
      if (line.beyond) {
        paths.hops.push({
          cells: whole,
          ends,
          landings: whole.slice(1).filter((to) => mayEnd?.(to) ?? true),
          beyond: line.beyond,
          overAny: line.overAny ?? false,
        });
        continue;
      }
      let open = mayEnd ? 0 : whole.length;
      while (open < whole.length && mayEnd?.(whole[open])) open++;
      const cells = open === whole.length ? whole : whole.slice(0, open);
      // A line may cross cells on which it cannot end. The tables reach those beyond by leaps with gates.
      for (let i = cells.length + 1; i < whole.length && whole[i - 1] !== from; i++) {
        if (!mayEnd?.(whole[i])) continue;
        if (line.over !== 'nothing') throw new InputError(msg`a line over a piece cannot leave its area and come back`);
        addLeap(paths.leaps, whole[i], whole.slice(0, i), ends);
      }
      if (cells.length < (line.over === 'nothing' ? 1 : 2)) continue;
      const twin = paths.lines.find((other) => other.cells === cells || sameCells(other.cells, cells));
      if (twin) twin.ends |= ends;
      else paths.lines.push({ cells, ends });
    }
  }

  private follow(from: Cell, start: Heading, line: Course, sense: number): Cell[][] {
    const { board } = this.layout.game;
    const found: Cell[][] = [];
    const cells: Cell[] = [];
    const walk = (at: Cell, heading: Heading, left: number): void => {
      let onward = left > 0 ? this.stride(at, heading, line, sense) : [];
      if (onward.length === 0 && left > 0 && line.bounces && at !== from) {
        onward = [2, -2].flatMap((turn) => this.stride(at, turned(heading, turn, this.circle), line, sense));
      }
      let ended = true;
      for (const next of onward) {
        const terrain = board.terrain(this.layout.pointOf(next.cell));
        if (terrain === 'hole') continue;
        ended = false;
        if (terrain === 'cell') cells.push(next.cell);
        walk(next.cell, next.heading, left - 1);
        if (terrain === 'cell') cells.pop();
      }
      if (ended) found.push(cells.slice());
    };
    walk(from, start, line.range ?? this.layout.places);
    return found;
  }

  /** One step of a line. After a rider's leap the line has its old heading again. */
  private stride(cell: Cell, heading: Heading, { stride, along }: Course, sense: number): Arrival[] {
    if (!stride) return this.step(cell, heading, along);
    const back = -sense * stride.reduce((sum, turn) => sum + turn);
    const ends: Arrival[] = [];
    this.eachRoute({ cell, heading }, stride, sense, along, [], (end) => {
      ends.push({ cell: end.cell, heading: turned(end.heading, back, this.circle) });
    });
    return ends;
  }

  private step(from: Cell, heading: Heading, along?: BoardLines): Arrival[] {
    const { layout } = this;
    this.steps[from * this.circle + heading] ??= layout.game.board
      .step(layout.pointOf(from), heading)
      .map((next) => ({ cell: layout.cellAt(next.point), heading: next.heading }));
    const steps = this.steps[from * this.circle + heading];
    return along ? steps.filter((next) => along.joins(layout.pointOf(from), layout.pointOf(next.cell))) : steps;
  }
}

/** Calls `visit` with every cell on which a path might end, and how. */
export function eachTarget({ leaps, lines, hops }: Paths, visit: (to: Cell, ends: number) => void): void {
  for (const leap of leaps) visit(leap.to, leap.ends);
  for (const line of lines) for (const to of line.cells) visit(to, line.ends);
  for (const hop of hops) for (const to of hop.landings) visit(to, hop.ends);
}
