// A slow, plain generator, to which the property tests hold the kernel. It reads the pieces' traced paths cell by cell,
// calls every hook whatever its triggers say, and tests each move by making it. It uses none of the kernel's tables.
import { PathKind } from '../../src/core/attack-paths.js';
import {
  armyOf,
  becoming,
  Cells,
  CheckFlag,
  dropOf,
  kindOf,
  moveOf,
  toOf,
  Verdicts,
  Want,
} from '../../src/core/encoding.js';
import { ending } from '../../src/core/endings.js';
import { HANDS } from '../../src/core/hands.js';
import { MoveList } from '../../src/core/move-list.js';
import { Ends } from '../../src/core/trace.js';

const isIn = (armies, piece) => piece !== 0 && ((armies >> armyOf(piece)) & 1) === 1;
const mayTake = ({ programs }, attacker, victim) => ((programs.victims[attacker] >> victim) & 1) === 1;
const cellsOf = ({ variant, board }, armies) => variant.layout.cells.filter((cell) => isIn(armies, board[cell]));

/** The cells that the piece on `from` can move to, and those on which it can capture one of `enemies`. */
function targetsOf({ variant, board }, from, enemies) {
  const piece = board[from];
  const { leaps, lines } = variant.tracer.paths(piece, from);
  const targets = new Set();
  const land = (cell, mayMove, mayCapture) => {
    const other = board[cell];
    if (other === 0 ? mayMove : mayCapture && isIn(enemies, other) && mayTake(variant, piece, other)) targets.add(cell);
  };
  for (const { to, gates, ends } of leaps) {
    if (gates.every((gate) => board[gate] === 0)) land(to, ends & Ends.Move, ends & Ends.Capture);
  }
  for (const { cells, ends } of lines) {
    let i = 0;
    for (; i < cells.length; i++) {
      land(cells[i], ends & Ends.Move, ends & Ends.Capture);
      if (board[cells[i]] !== 0) break;
    }
    const screen = board[cells[i]] ?? 0;
    if (variant.thickness[screen] === 0) continue;
    const mayMove = ends & Ends.MoveOverScreen || (ends & Ends.MoveOverEnemy && isIn(enemies, screen));
    for (i += variant.thickness[screen]; i < cells.length; i++) {
      land(cells[i], mayMove, ends & Ends.CaptureOverScreen);
      if (board[cells[i]] !== 0) break;
    }
  }
  return [...targets];
}

function faces({ variant, board }, from, target) {
  const { definition, layout, tracer } = variant;
  if (!layout.definitionOf(board[from]).royal) return false;
  return (definition.facing?.headings ?? [])
    .flatMap((heading) => tracer.straight(from, tracer.headingFor(armyOf(board[from]), heading)))
    .some((cells) => cells.find((cell) => board[cell] !== 0) === target);
}

/** A mechanic may declare lines that attack through an unbroken run of the defender's pieces. */
function attacksThroughRun({ variant, board }, target, attackers) {
  return variant.attackPaths.lines[target].some(({ pieces, from, cells, kind }) => {
    if (kind !== PathKind.Run || !pieces.includes(board[from]) || !isIn(attackers, board[from])) return false;
    const run = cells.slice(
      cells.findIndex((cell) => board[cell] !== 0),
      cells.indexOf(target) + 1,
    );
    return run.every(
      (cell) => board[cell] !== 0 && !isIn(attackers, board[cell]) && mayTake(variant, board[from], board[cell]),
    );
  });
}

export function referenceCheckFlags(position, seat) {
  const royal = position.royals[seat + 1];
  if (royal === Cells.Nowhere) return 0;
  const enemies = position.enemies(seat);
  const attackers = cellsOf(position, enemies);
  const isCheck =
    attackers.some((from) => targetsOf(position, from, 2 << seat).includes(royal)) ||
    attacksThroughRun(position, royal, enemies) ||
    position.variant.hooks.attacks.some((attacks) => attacks(position, royal, seat));
  return (
    (isCheck ? CheckFlag.Check : 0) | (attackers.some((from) => faces(position, from, royal)) ? CheckFlag.Facing : 0)
  );
}

function isLegal(position, move) {
  position.attempt(move);
  const flags = referenceCheckFlags(position, position.seat);
  position.unmake();
  return (flags & position.variant.forbidden) === 0;
}

function givesCheck(position, move) {
  position.attempt(move);
  const flags = referenceCheckFlags(position, 1 - position.seat);
  position.unmake();
  return (flags & CheckFlag.Check) !== 0;
}

function dropsOf(position) {
  const { variant, board, seat } = position;
  const { layout } = variant;
  const hands = variant.find(HANDS);
  const onFile = (piece, cell) =>
    layout.cells.filter((each) => board[each] === piece && (each - cell) % layout.files === 0).length;
  return (hands?.drops ?? [])
    .filter(({ held }) => armyOf(held) === seat + 1 && hands.count(position, held) > 0)
    .flatMap(({ piece, cells, perFile }) =>
      cells
        .filter((cell) => board[cell] === 0 && (perFile === undefined || onFile(piece, cell) < perFile))
        .map((cell) => dropOf(kindOf(piece), cell)),
    )
    .filter((move) => hands.mayCheck || !givesCheck(position, move));
}

const lists = new WeakMap();

export function referenceMoves(position, want) {
  const { variant, board, seat } = position;
  if (ending(position) !== Verdicts.None) return [];
  const list = lists.get(variant) ?? new MoveList(variant);
  lists.set(variant, list);
  list.size = 0;
  for (const from of cellsOf(position, position.ownArmies(seat))) {
    const promotion = variant.programs.promotions[board[from]];
    for (const move of targetsOf(position, from, position.enemies(seat)).map((to) => moveOf(from, to))) {
      const promotes = promotion?.zone[toOf(move)] === 1;
      const mustPromote = promotes && !promotion.optional;
      if (want === Want.Noisy && board[toOf(move)] === 0 && !mustPromote) continue;
      if (!mustPromote) list.push(move);
      if (promotes) for (const kind of promotion.kinds) list.push(becoming(move, kind));
    }
  }
  for (const add of variant.hooks.add) add(position, list, want);
  for (const drop of want === Want.Noisy ? [] : dropsOf(position)) list.push(drop);
  list.retain(isLegal, position);
  for (const { filter, expand, fallback } of variant.mechanics) {
    filter?.(position, list, want);
    expand?.(position, list, want);
    if (want === Want.All && list.size === 0) fallback?.(position, list);
  }
  return list.toArray();
}
