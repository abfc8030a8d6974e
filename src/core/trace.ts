import { type Heading, type Lines, turned } from '../definition/board.js';
import type { PieceDefinition } from '../definition/game.js';
import type { Leap, Limits, Line } from '../definition/patterns.js';
import { type ArmyIndex, armyOf, type Cell, type Piece } from './encoding.js';
import type { Layout } from './layout.js';

/** How a move may end on a path. */
export const enum Ends {
  Move = 1,
  Capture = 2,
  MoveOverScreen = 4,
  CaptureOverScreen = 8,
  MoveOverEnemy = 16,
  Quiet = 21,
  Capturing = 10,
  Beyond = 28,
}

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

/** Everywhere that one piece might go from one cell. */
export interface Paths {
  readonly leaps: LeapPath[];
  readonly lines: LinePath[];
}

interface Arrival {
  readonly cell: Cell;
  readonly heading: Heading;
}

const sameCells = (a: readonly Cell[], b: readonly Cell[]): boolean =>
  a.length === b.length && a.every((cell, index) => cell === b[index]);

function endsOf({ only }: Limits, move: number, capture: number): number {
  return (only === 'capture' ? 0 : move) | (only === 'move' ? 0 : capture);
}

/** Turns patterns into lists of cells. Only this class sees geometry, so forks and turns are just more paths. */
export class Tracer {
  private readonly steps: Arrival[][] = [];
  private readonly straights: Cell[][][] = [];
  private readonly traced: Paths[] = [];

  private readonly circle: number;

  constructor(private readonly layout: Layout) {
    this.circle = layout.game.board.headings;
  }

  paths(piece: Piece, from: Cell): Paths {
    const spot = this.layout.rows[piece] + from;
    if (!this.traced[spot]) {
      this.traced[spot] = { leaps: [], lines: [] };
      if (this.layout.range(piece)[from]) {
        this.addPiece(this.traced[spot], this.layout.definitionOf(piece), armyOf(piece), from);
      }
    }
    return this.traced[spot];
  }

  /** The lines from a cell to the edge of the board: more than one where the board forks. */
  straight(from: Cell, heading: Heading): Cell[][] {
    this.straights[from * this.circle + heading] ??= this.follow(from, heading, {});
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

  private addPiece(paths: Paths, piece: PieceDefinition, army: ArmyIndex, from: Cell): void {
    const { layout } = this;
    const area = layout.zone(army, piece.area);
    for (const pattern of piece.moves) {
      if (!layout.zone(army, pattern.from)[from]) continue;
      if (pattern.shape === 'borrowed') {
        for (const lender of pattern.pieces) this.addPiece(paths, layout.game.pieces[lender], army, from);
        continue;
      }
      const { reach } = pattern;
      const mayEnd = (to: Cell): boolean =>
        area[to] === 1 && to !== from && (!reach || reach.allows(layout.view(army, from), layout.view(army, to)));
      for (const relative of pattern.headings) {
        const heading = this.headingFor(army, relative);
        if (pattern.shape === 'leap') this.addLeaps(paths.leaps, pattern, from, heading, mayEnd);
        else this.addLines(paths.lines, pattern, from, heading, mayEnd);
      }
    }
  }

  private addLeaps(leaps: LeapPath[], leap: Leap, from: Cell, heading: Heading, mayEnd: (to: Cell) => boolean): void {
    const ends = endsOf(leap, Ends.Move, Ends.Capture);
    const add = (to: Cell, gates: Cell[]): void => {
      const twin = leaps.find((other) => other.to === to && sameCells(other.gates, gates));
      if (twin) twin.ends |= ends;
      else leaps.push({ to, gates, ends });
    };
    const walk = (at: Cell, facing: Heading, route: Cell[], sense: number): void => {
      if (route.length < leap.turns.length) {
        for (const next of this.step(at, turned(facing, sense * leap.turns[route.length], this.circle), leap.along)) {
          walk(next.cell, next.heading, [...route, next.cell], sense);
        }
      } else if (mayEnd(at)) {
        const passed = route.slice(0, -1);
        // A leap that only a full route blocks is open through any one of its points.
        if (leap.blockedBy === 'all') for (const gate of passed) add(at, [gate]);
        else add(at, leap.blockedBy === 'any' ? passed : []);
      }
    };
    walk(from, heading, [], 1);
    if (leap.turns.some((turn) => turn !== 0)) walk(from, heading, [], -1);
  }

  private addLines(lines: LinePath[], line: Line, from: Cell, heading: Heading, mayEnd: (to: Cell) => boolean): void {
    let ends: number = Ends.MoveOverEnemy;
    if (line.over === 'nothing') ends = endsOf(line, Ends.Move, Ends.Capture);
    if (line.over === 'screen') ends = endsOf(line, Ends.MoveOverScreen, Ends.CaptureOverScreen);
    const plain = !line.along && !line.range;
    for (const whole of plain ? this.straight(from, heading) : this.follow(from, heading, line)) {
      const barred = whole.findIndex((cell) => !mayEnd(cell));
      const cells = barred < 0 ? whole : whole.slice(0, barred);
      if (cells.length < (line.over === 'nothing' ? 1 : 2)) continue;
      const twin = lines.find((other) => other.cells === cells || sameCells(other.cells, cells));
      if (twin) twin.ends |= ends;
      else lines.push({ cells, ends });
    }
  }

  private follow(from: Cell, start: Heading, line: Pick<Line, 'along' | 'range' | 'bounces'>): Cell[][] {
    const { board } = this.layout.game;
    const found: Cell[][] = [];
    const cells: Cell[] = [];
    const walk = (at: Cell, heading: Heading, left: number): void => {
      let onward = left > 0 ? this.step(at, heading, line.along) : [];
      if (onward.length === 0 && left > 0 && line.bounces && at !== from) {
        onward = [
          ...this.step(at, turned(heading, 2, this.circle), line.along),
          ...this.step(at, turned(heading, -2, this.circle), line.along),
        ];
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

  private step(from: Cell, heading: Heading, along?: Lines): Arrival[] {
    const { layout } = this;
    this.steps[from * this.circle + heading] ??= layout.game.board
      .step(layout.pointOf(from), heading)
      .map((next) => ({ cell: layout.cellAt(next.point), heading: next.heading }));
    const steps = this.steps[from * this.circle + heading];
    return along ? steps.filter((next) => along.joins(layout.pointOf(from), layout.pointOf(next.cell))) : steps;
  }
}

/** Calls `visit` with every cell on which a path might end, and how. */
export function eachTarget({ leaps, lines }: Paths, visit: (to: Cell, ends: number) => void): void {
  for (const leap of leaps) visit(leap.to, leap.ends);
  for (const line of lines) for (const to of line.cells) visit(to, line.ends);
}
