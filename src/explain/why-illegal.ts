// Tells a player why a move is illegal. The questions are asked in the order in which a person would ask them.
import { POOL } from '../core/chance.js';
import {
  armyOf,
  type Cell,
  Cells,
  fromOf,
  type Move,
  manualMove,
  moveOf,
  NOBODY,
  toOf,
  Want,
} from '../core/encoding.js';
import { legalMoves } from '../core/generate.js';
import { MoveList } from '../core/move-list.js';
import type { Position } from '../core/position.js';
import { sceneOf, sizeOf } from '../diagram/scene.js';
import type { Language } from '../i18n/translate.js';
import { Speaker } from './why-illegal/explainer.js';
import { whyNoPath } from './why-illegal/no-path.js';
import { obstacleOn } from './why-illegal/obstacles.js';
import { examples, whyBarred, whyNotCastling, whyUnsafe } from './why-illegal/restrictions.js';

const has = (armies: number, piece: number): boolean => piece !== 0 && ((armies >> armyOf(piece)) & 1) === 1;

function whyNoCell(speaker: Speaker, cell: Cell): string | undefined {
  const { layout } = speaker.position.variant;
  if (layout.cells.includes(cell)) return undefined;
  if (!layout.pointOf(cell)) return speaker.say('that is off the board', '不在棋盤上', '不在棋盘上');
  const name = speaker.cell(cell);
  return layout.game.board.terrain(layout.pointOf(cell)) === 'sea'
    ? speaker.say(`${name} is sea, on which no piece may stand`, `${name}是海，不能停子`)
    : speaker.say(`${name} is not part of the board`, `${name}不在棋盤上`, `${name}不在棋盘上`);
}

function whyNotDropped(speaker: Speaker, from: Cell, to: Cell): string | undefined {
  const { position } = speaker;
  const { held } = sceneOf(position);
  if (held === 0)
    return from === Cells.Nowhere ? speaker.say('no piece is in hand', '手中沒有棋子', '手中没有棋子') : undefined;
  const [name, drops] = [speaker.piece(held), examples(position, () => true)];
  if (from !== Cells.Nowhere || to === Cells.Nowhere) {
    return speaker.say(
      `the ${name} in hand must be placed first: ${drops}`,
      `必須先放下手中的${name}：${drops}`,
      `必须先放下手中的${name}：${drops}`,
    );
  }
  const noCell = whyNoCell(speaker, to);
  if (noCell) return noCell;
  const at = speaker.cell(to);
  if (position.board[to] !== 0) return speaker.say(`${at} is occupied`, `${at}已有棋子`);
  const tag = legalMoves(position)[0] & ~moveOf(Cells.Mask, Cells.Mask);
  return (
    whyUnsafe(speaker, manualMove(from, to, tag)) ??
    speaker.say(`the ${name} may not be placed on ${at}: try ${drops}`, `${name}不能放在${at}，可以放：${drops}`)
  );
}

function whyNotTheMover(speaker: Speaker, from: Cell): string | undefined {
  const { position } = speaker;
  const piece = position.board[from];
  const at = speaker.cell(from);
  if (piece === 0) return speaker.say(`there is no piece on ${at}`, `${at}沒有棋子`, `${at}没有棋子`);
  if (has(position.commands(position.seat), piece)) return undefined;
  const [subject, owner, mover] = [speaker.pieceOn(from), speaker.army(piece), speaker.seat(position.seat)];
  if (armyOf(piece) !== NOBODY) {
    return speaker.say(
      `${subject} is ${owner}'s, and ${mover} is to move`,
      `${subject}是${owner}的，現在輪到${mover}走`,
      `${subject}是${owner}的，现在轮到${mover}走`,
    );
  }
  return speaker.say(
    `${subject} belongs to nobody, and cannot be moved`,
    `${subject}不屬於任何一方，不能移動`,
    `${subject}不属于任何一方，不能移动`,
  );
}

function whyNotInPlace(speaker: Speaker, cell: Cell): string {
  const { position } = speaker;
  const passes = position.variant.definition.rules.some(({ id }) => id === 'pass');
  if (!passes || !position.variant.layout.definitionOf(position.board[cell]).royal) {
    const subject = speaker.pieceOn(cell);
    return speaker.say(`${subject} may not stay where it is`, `${subject}不能原地不動`, `${subject}不能原地不动`);
  }
  return position.survey.inCheck()
    ? speaker.say('a side in check may not pass', '被將軍時不能停一手', '被将军时不能停一手')
    : speaker.say('a side may pass only when it has no move', '無子可動時才能停一手', '无子可动时才能停一手');
}

function whyNotOwn(speaker: Speaker, to: Cell): string | undefined {
  const { position } = speaker;
  if (!has(position.commands(position.seat), position.board[to])) return undefined;
  const [name, at] = [speaker.piece(position.board[to]), speaker.cell(to)];
  return speaker.say(`your own ${name} is on ${at}`, `${at}上是自己的${name}`);
}

function whyNotTaken(speaker: Speaker, from: Cell, to: Cell): string | undefined {
  const { position } = speaker;
  const { board, variant } = position;
  if (board[to] === 0) return undefined;
  const [name, victim] = [speaker.piece(board[from]), speaker.pieceOn(to)];
  if (!has(position.prey(position.seat), board[to])) {
    if (variant.find(POOL)?.isHidden(board[to]))
      return speaker.say(
        `${victim} must be turned over before it is captured`,
        `${victim}翻開後才能吃`,
        `${victim}翻开后才能吃`,
      );
    return speaker.say(
      `${victim} is not an enemy that may be captured now`,
      `現在不能吃${victim}`,
      `现在不能吃${victim}`,
    );
  }
  const { takes } = variant.layout.definitionOf(board[from]);
  if (!takes || takes.allows(variant.layout.nameOf(board[to]), armyOf(board[from]) - 1)) return undefined;
  return speaker.say(`the ${name} may not capture ${victim}`, `${name}不能吃${victim}`);
}

/** The move between two cells that the piece's paths or a mechanic would offer, were there no check and no restriction. */
function candidate(speaker: Speaker, from: Cell, to: Cell): Move | undefined {
  const { position } = speaker;
  const list = new MoveList(position.variant);
  // All of the piece's plain moves, since a mechanic may build on them: a string begins with a single capture.
  for (const cell of position.variant.layout.cells) {
    const isPlain = obstacleOn(speaker, from, cell) === 'open' && !whyNotTaken(speaker, from, cell);
    if (isPlain) list.push(moveOf(from, cell));
  }
  for (const add of position.variant.hooks.add) add(position, list, Want.All);
  return list.toArray().find((move) => fromOf(move) === from && toOf(move) === to);
}

function whyNotLarge(speaker: Speaker, from: Cell): string {
  const { position } = speaker;
  const piece = position.board[from];
  const [name, size] = [speaker.piece(piece), sizeOf(position.variant, piece)];
  const moves = examples(position, (move) => position.board[fromOf(move)] === piece) || speaker.say('none', '無', '无');
  return speaker.say(
    `the ${name} moves as a whole, ${size} steps orthogonally, and is named by its lowest corner. Its moves: ${moves}`,
    `${name}整體直走${size}步，以座標最小的一角記錄。可走：${moves}`,
    `${name}整体直走${size}步，以坐标最小的一角记录。可走：${moves}`,
  );
}

function whyNotMoved(speaker: Speaker, from: Cell, to: Cell): string {
  const { variant, board } = speaker.position;
  const move = candidate(speaker, from, to);
  if (move !== undefined) {
    return (
      whyUnsafe(speaker, move) ??
      whyBarred(speaker, move) ??
      speaker.say('the rules bar it', '規則不允許', '规则不允许')
    );
  }
  if (from === to) return whyNotInPlace(speaker, from);
  if (sizeOf(variant, board[from]) > 1) return whyNotLarge(speaker, from);
  const obstacle = obstacleOn(speaker, from, to);
  if (obstacle === 'none') return whyNotCastling(speaker, from, to) ?? whyNoPath(speaker, from, to);
  return whyNotOwn(speaker, to) ?? (obstacle === 'open' ? `${whyNotTaken(speaker, from, to)}` : obstacle.reason);
}

/**
 * Why no legal move leads from one cell to another, as a clause with no full stop. A drop comes from `Cells.Nowhere`.
 * If such a move is legal after all, and only its text was incomplete, the answer is how to write it.
 */
export function whyIllegal(position: Position, from: Cell, to: Cell, language: Language = 'en'): string {
  const speaker = new Speaker(position, language);
  if (legalMoves(position).length === 0) return speaker.say('the game is over', '棋局已經結束', '棋局已经结束');
  const legal = examples(position, (move) => fromOf(move) === from && toOf(move) === to);
  if (legal)
    return speaker.say(
      `the move is legal, and is written ${legal}`,
      `此著合法，應寫作${legal}`,
      `此着合法，应写作${legal}`,
    );
  return (
    whyNotDropped(speaker, from, to) ??
    whyNoCell(speaker, from) ??
    whyNoCell(speaker, to) ??
    whyNotTheMover(speaker, from) ??
    whyNotMoved(speaker, from, to)
  );
}
