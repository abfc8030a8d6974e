// Why a piece has no path between two cells. Each limit on its moves is lifted in turn, to see which one is to blame.
import { POOL } from '../../core/chance.js';
import type { Cell, Piece } from '../../core/encoding.js';
import { Layout } from '../../core/layout.js';
import { eachTarget, type Paths, Tracer } from '../../core/trace.js';
import { grid } from '../../definition/board.js';
import { InputError } from '../../definition/errors.js';
import type { GameDefinition } from '../../definition/game.js';
import { triangular } from '../../definition/shapes.js';
import type { Zone } from '../../definition/zones.js';
import { type Way, waysOf } from '../piece-patterns.js';
import type { Speaker } from './explainer.js';

/** A piece's paths in a changed game. It has none if the change makes a move that the tracer refuses. */
function pathsIn(game: GameDefinition, piece: Piece, from: Cell): Paths {
  try {
    return new Tracer(new Layout(game)).paths(piece, from);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { leaps: [], lines: [], hops: [] };
  }
}

function leadsTo(layout: Layout, piece: Piece, { pattern, area }: Way, from: Cell, to: Cell): boolean {
  const changed = { ...layout.definitionOf(piece), moves: [pattern], area, stands: undefined };
  const pieces = { ...layout.game.pieces, [layout.nameOf(piece)]: changed };
  let found = false;
  eachTarget(pathsIn({ ...layout.game, pieces }, piece, from), (cell) => {
    found ||= cell === to;
  });
  return found;
}

// A definition's labels are English. Those that name a palace or a half are the ones that Chinese has words for.
const isPalace = (label: string): boolean => /palace/.test(label);
const isHalf = (label: string): boolean => /own half|far half|another half|across the river/.test(label);

function leavesArea(speaker: Speaker, name: string, { label }: Zone): string {
  if (isPalace(label))
    return speaker.say(`the ${name} may not leave ${label}`, `${name}不能出九宮`, `${name}不能出九宫`);
  if (isHalf(label)) return speaker.say(`the ${name} may not cross the river`, `${name}不能過河`, `${name}不能过河`);
  return speaker.say(`the ${name} may not leave ${label}`, `${name}不能離開它的範圍`, `${name}不能离开它的范围`);
}

function startsElsewhere(speaker: Speaker, name: string, { label }: Zone): string {
  if (/far half|another half/.test(label)) {
    return speaker.say(
      `the ${name} moves that way only after crossing the river`,
      `${name}過河後才能這樣走`,
      `${name}过河后才能这样走`,
    );
  }
  return speaker.say(
    `the ${name} moves that way only from ${label}`,
    `${name}在此處不能這樣走`,
    `${name}在此处不能这样走`,
  );
}

function blame(speaker: Speaker, way: Way, from: Cell, to: Cell): string | undefined {
  const { variant, board } = speaker.position;
  const name = speaker.piece(board[from]);
  const { pattern, area } = way;
  const opens = (lifted: Way): boolean => leadsTo(variant.layout, board[from], lifted, from, to);
  const without = (limit: string): Way => ({ area, pattern: { ...pattern, [limit]: undefined } });
  if (area && opens({ pattern })) return leavesArea(speaker, name, area);
  if (pattern.reach && opens(without('reach'))) {
    const { label } = pattern.reach;
    return speaker.say(
      `the ${name} may not go there: that move is ${label}`,
      `${name}不能這樣走到那裡`,
      `${name}不能这样走到那里`,
    );
  }
  if (pattern.from && !variant.find(POOL)?.isHidden(board[from]) && opens(without('from'))) {
    return startsElsewhere(speaker, name, pattern.from);
  }
  if (pattern.along && opens(without('along'))) {
    return speaker.say(
      `the ${name} moves that way only along ${pattern.along.label}`,
      `${name}只能沿著畫出的線這樣走`,
      `${name}只能沿着画出的线这样走`,
    );
  }
  if (pattern.shape !== 'line' || !pattern.range) return undefined;
  if (!opens({ area, pattern: { ...pattern, range: undefined, bounces: false } })) return undefined;
  return speaker.say(`the ${name} goes at most ${pattern.range} steps`, `${name}最多走${pattern.range}步`);
}

/** The hole that would be on the piece's way, were it a cell. */
function holeOnTheWay(layout: Layout, piece: Piece, from: Cell, to: Cell): Cell | undefined {
  const { game } = layout;
  const { files, ranks, drawing } = game.board;
  if (drawing.halves) return undefined;
  const whole = grid(files, ranks, drawing);
  const { leaps, lines } = pathsIn({ ...game, board: drawing.lattice ? triangular(whole) : whole }, piece, from);
  return [
    ...leaps.flatMap((leap) => (leap.to === to ? leap.gates : [])),
    ...lines.flatMap(({ cells }) => (cells.includes(to) ? cells.slice(0, cells.indexOf(to)) : [])),
  ].find((cell) => game.board.terrain(layout.pointOf(cell)) === 'hole');
}

export function whyNoPath(speaker: Speaker, from: Cell, to: Cell): string {
  const { variant, board } = speaker.position;
  const name = speaker.piece(board[from]);
  if (variant.layout.definitionOf(board[from]).moves.length === 0) {
    return speaker.say(`the ${name} never moves`, `${name}不能移動`, `${name}不能移动`);
  }
  for (const way of waysOf(variant.layout, board[from], from)) {
    const reason = blame(speaker, way, from, to);
    if (reason) return reason;
  }
  const hole = holeOnTheWay(variant.layout, board[from], from, to);
  if (hole !== undefined) {
    const at = speaker.cell(hole);
    return speaker.say(`the ${name} cannot pass ${at}`, `${name}不能越過${at}`, `${name}不能越过${at}`);
  }
  const [start, end] = [speaker.cell(from), speaker.cell(to)];
  return speaker.say(
    `the ${name} has no move from ${start} to ${end}`,
    `${name}不能從${start}走到${end}`,
    `${name}不能从${start}走到${end}`,
  );
}
