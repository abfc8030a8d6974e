// Why a piece has no path between two cells. Each limit on its moves is lifted in turn, to find the one responsible.
import { POOL } from '../../core/chance.js';
import type { Cell, Piece } from '../../core/encoding.js';
import { Layout } from '../../core/layout.js';
import { eachTarget, type Paths, Tracer } from '../../core/trace.js';
import { grid } from '../../definition/board.js';
import { InputError } from '../../definition/errors.js';
import type { GameDefinition } from '../../definition/game-definition.js';
import { triangular } from '../../definition/shapes.js';
import type { Zone } from '../../definition/zones.js';
import { ILLEGAL } from '../../i18n/illegal-move.js';
import { type PatternInArea, patternsAt } from '../piece-patterns.js';
import type { MoveExplainer } from './explainer.js';

/** A piece's paths in a modified game; none if the tracer refuses the modified move. */
function pathsIn(game: GameDefinition, piece: Piece, from: Cell): Paths {
  try {
    return new Tracer(new Layout(game)).paths(piece, from);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { leaps: [], lines: [], hops: [] };
  }
}

function leadsTo(layout: Layout, piece: Piece, { pattern, area }: PatternInArea, from: Cell, to: Cell): boolean {
  const changed = { ...layout.definitionOf(piece), moves: [pattern], area, stands: undefined };
  const pieces = { ...layout.game.pieces, [layout.nameOf(piece)]: changed };
  let found = false;
  eachTarget(pathsIn({ ...layout.game, pieces }, piece, from), (cell) => {
    found ||= cell === to;
  });
  return found;
}

function leavesArea(explainer: MoveExplainer, { label, kind }: Zone): string {
  const message =
    kind === 'bank' ? ILLEGAL.crossesRiver : kind === 'palace' ? ILLEGAL.leavesPalace : ILLEGAL.leavesZone;
  return explainer.say(message, { zone: explainer.translate(label) });
}

/** Whether a zone is a side of the river other than that on which its army starts. */
const isAcrossRiver = ({ kind, has }: Zone): boolean => kind === 'bank' && !has({ file: 0, rank: 0 });

/** The one limit of a pattern that keeps it from the cell, if lifting one is enough. */
function violatedLimit(explainer: MoveExplainer, { pattern, area }: PatternInArea, to: Cell): string | undefined {
  const { position, from, mover } = explainer;
  const { variant } = position;
  const reaches = (relaxed: PatternInArea): boolean => leadsTo(variant.layout, mover, relaxed, from, to);
  const reachesWith = (changes: object): boolean => reaches({ area, pattern: { ...pattern, ...changes } });
  if (area && reaches({ pattern })) return leavesArea(explainer, area);
  if (pattern.reach && reachesWith({ reach: undefined })) {
    return explainer.say(ILLEGAL.outOfReach, { limit: explainer.translate(pattern.reach.label) });
  }
  if (pattern.from && !variant.find(POOL)?.isHidden(mover) && reachesWith({ from: undefined })) {
    const zone = explainer.translate(pattern.from.label);
    return explainer.say(isAcrossRiver(pattern.from) ? ILLEGAL.onlyAcrossRiver : ILLEGAL.onlyFrom, { zone });
  }
  if (pattern.along && reachesWith({ along: undefined })) {
    return explainer.say(ILLEGAL.onlyAlong, { lines: explainer.translate(pattern.along.label) });
  }
  const steps = pattern.shape === 'line' ? pattern.range : 0;
  if (!steps || !reachesWith({ range: undefined, bounces: false })) return undefined;
  return explainer.say(ILLEGAL.tooFar, { steps });
}

/** A hole in the board that lies on the piece's path, found by tracing the path on a board without holes. */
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

export function whyNoPath(explainer: MoveExplainer, to: Cell): string {
  const { position, from, mover } = explainer;
  const { layout } = position.variant;
  if (layout.definitionOf(mover).moves.length === 0) return explainer.say(ILLEGAL.immobile);
  for (const pattern of patternsAt(layout, mover, from)) {
    const reason = violatedLimit(explainer, pattern, to);
    if (reason) return reason;
  }
  const hole = holeOnTheWay(layout, mover, from, to);
  if (hole !== undefined) return explainer.say(ILLEGAL.crossesHole, { at: explainer.cellName(hole) });
  return explainer.say(ILLEGAL.noPath, { from: explainer.cellName(from), to: explainer.cellName(to) });
}
