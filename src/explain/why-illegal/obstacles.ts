// What stands in the way on a path that a piece does have.
import { armyOf, type Cell } from '../../core/encoding.js';
import { Ends, type HopPath, type LeapPath, type LinePath } from '../../core/trace.js';
import { ILLEGAL } from '../../i18n/illegal-move.js';
import type { MoveExplainer } from './explainer.js';

/** Among several paths to a cell, the player probably meant the one that is nearest to open: the lowest `distance`. */
interface Obstacle {
  readonly distance: number;
  readonly reason: string;
}

function wrongMoveType(explainer: MoveExplainer, to: Cell): Obstacle {
  const isEmpty = explainer.position.board[to] === 0;
  return { distance: 3, reason: explainer.say(isEmpty ? ILLEGAL.captureOnly : ILLEGAL.moveOnly) };
}

const blockedAt = (explainer: MoveExplainer, cell: Cell): string =>
  explainer.say(ILLEGAL.blocked, { at: explainer.cellName(cell) });

function onLeap(explainer: MoveExplainer, { to, gates, ends }: LeapPath): Obstacle | undefined {
  const { board, variant } = explainer.position;
  if ((ends & (board[to] === 0 ? Ends.Move : Ends.Capture)) === 0) return wrongMoveType(explainer, to);
  const gate = gates.find((cell) => board[cell] !== 0);
  if (gate === undefined) return undefined;
  const [start, end] = [variant.layout.pointOf(explainer.from), variant.layout.pointOf(to)];
  const [files, ranks] = [Math.abs(start.file - end.file), Math.abs(start.rank - end.rank)];
  const kind = variant.layout.nameOf(explainer.mover);
  const isEye = kind.includes('elephant') ? gates.length === 1 : files === 2 && ranks === 2;
  const isLeg = kind.includes('horse') || files * ranks === 2;
  const message = isEye ? ILLEGAL.blockedEye : isLeg ? ILLEGAL.blockedLeg : ILLEGAL.blocked;
  return { distance: 0, reason: explainer.say(message, { at: explainer.cellName(gate) }) };
}

function onScreens(explainer: MoveExplainer, to: Cell, between: readonly Cell[]): Obstacle | undefined {
  const { board, variant } = explainer.position;
  const barrier = between.find((cell) => variant.thickness[board[cell]] === 0);
  if (barrier !== undefined) {
    return { distance: 0, reason: explainer.say(ILLEGAL.badScreen, { it: explainer.pieceOn(barrier) }) };
  }
  const count = Math.floor(between.reduce((sum, cell) => sum + 1 / variant.thickness[board[cell]], 0));
  if (count === 1) return undefined;
  const [start, end, ...screens] = [explainer.from, to, ...between].map((cell) => explainer.cellName(cell));
  const values = { from: start, to: end, count, at: explainer.list(screens) };
  return { distance: 1, reason: explainer.say(count === 0 ? ILLEGAL.noScreen : ILLEGAL.manyScreens, values) };
}

function onPassing(explainer: MoveExplainer, between: readonly Cell[]): Obstacle | undefined {
  const { position } = explainer;
  const isEnemy = (position.enemies(position.seat) >> armyOf(position.board[between[0]])) & 1;
  if (isEnemy && between.length === 1) return undefined;
  return { distance: -1, reason: blockedAt(explainer, between[isEnemy ? 1 : 0]) };
}

/** One entry for each way in which the line could end on the cell; `undefined` for a way that is open. */
function onLine(explainer: MoveExplainer, to: Cell, { cells, ends }: LinePath): (Obstacle | undefined)[] {
  const { board } = explainer.position;
  const between = cells.slice(0, cells.indexOf(to)).filter((cell) => board[cell] !== 0);
  const captures = board[to] !== 0;
  const found: (Obstacle | undefined)[] = [];
  if (ends & (captures ? Ends.Capture : Ends.Move)) {
    found.push(between.length === 0 ? undefined : { distance: 0, reason: blockedAt(explainer, between[0]) });
  }
  if (ends & (captures ? Ends.CaptureOverScreen : Ends.MoveOverScreen)) found.push(onScreens(explainer, to, between));
  if (ends & Ends.MoveOverEnemy && !captures && between.length > 0) found.push(onPassing(explainer, between));
  return found.length > 0 ? found : [wrongMoveType(explainer, to)];
}

function onHop(explainer: MoveExplainer, to: Cell, hop: HopPath): (Obstacle | undefined)[] {
  const { cells, beyond: steps } = hop;
  const isTooFar = cells.indexOf(to) - cells.findIndex((cell) => explainer.position.board[cell] !== 0) > steps;
  const reason = explainer.say(steps === 1 ? ILLEGAL.justPastScreen : ILLEGAL.farPastScreen, { steps });
  return onLine(explainer, to, hop).map((obstacle) => obstacle ?? (isTooFar ? { distance: 0, reason } : undefined));
}

/** `open` if some path to the cell is clear, `none` if there is no path at all, and otherwise what is in the way. */
export function obstacleOn(explainer: MoveExplainer, to: Cell): Obstacle | 'open' | 'none' {
  const { leaps, lines, hops } = explainer.position.variant.tracer.paths(explainer.mover, explainer.from);
  const found = [
    ...leaps.filter((leap) => leap.to === to).map((leap) => onLeap(explainer, leap)),
    ...lines.filter(({ cells }) => cells.includes(to)).flatMap((line) => onLine(explainer, to, line)),
    ...hops.filter(({ landings }) => landings.includes(to)).flatMap((hop) => onHop(explainer, to, hop)),
  ];
  if (found.includes(undefined)) return 'open';
  return found.filter((each) => each !== undefined).sort((a, b) => a.distance - b.distance)[0] ?? 'none';
}
