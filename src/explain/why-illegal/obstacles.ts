// What stands in the way on a path that a piece does have.
import { armyOf, type Cell } from '../../core/encoding.js';
import { Ends, type HopPath, type LeapPath, type LinePath } from '../../core/trace.js';
import type { Speaker } from './explainer.js';

/** Of several paths to one cell, the player probably meant the one with the lowest `distance` from being open. */
interface Obstacle {
  readonly distance: number;
  readonly reason: string;
}

function wrongEnd(speaker: Speaker, from: Cell, to: Cell): Obstacle {
  const { board } = speaker.position;
  const name = speaker.piece(board[from]);
  const reason =
    board[to] === 0
      ? speaker.say(
          `the ${name} moves that way only to capture`,
          `${name}只有吃子時才能這樣走`,
          `${name}只有吃子时才能这样走`,
        )
      : speaker.say(`the ${name} does not capture that way`, `${name}不能這樣吃子`, `${name}不能这样吃子`);
  return { distance: 3, reason };
}

function blocked(speaker: Speaker, from: Cell, cell: Cell): string {
  const [name, at] = [speaker.piece(speaker.position.board[from]), speaker.cell(cell)];
  return speaker.say(`the ${name} is blocked at ${at}`, `${name}在${at}被擋住`, `${name}在${at}被挡住`);
}

function onLeap(speaker: Speaker, from: Cell, { to, gates, ends }: LeapPath): Obstacle | undefined {
  const { board, variant } = speaker.position;
  if ((ends & (board[to] === 0 ? Ends.Move : Ends.Capture)) === 0) return wrongEnd(speaker, from, to);
  const gate = gates.find((cell) => board[cell] !== 0);
  if (gate === undefined) return undefined;
  const [name, at] = [speaker.piece(board[from]), speaker.cell(gate)];
  const [start, end] = [variant.layout.pointOf(from), variant.layout.pointOf(to)];
  const [files, ranks] = [Math.abs(start.file - end.file), Math.abs(start.rank - end.rank)];
  const kind = variant.layout.nameOf(board[from]);
  let reason = blocked(speaker, from, gate);
  if (kind.includes('elephant') ? gates.length === 1 : files === 2 && ranks === 2) {
    reason = speaker.say(`the ${name}'s eye is blocked at ${at}`, `塞象眼：${at}有子`);
  } else if (kind.includes('horse') || files * ranks === 2) {
    reason = speaker.say(`the ${name}'s leg is blocked at ${at}`, `蹩馬腿：${at}有子`, `蹩马腿：${at}有子`);
  }
  return { distance: 0, reason };
}

function onScreens(speaker: Speaker, from: Cell, to: Cell, between: readonly Cell[]): Obstacle | undefined {
  const { board, variant } = speaker.position;
  const name = speaker.piece(board[from]);
  const barrier = between.find((cell) => variant.thickness[board[cell]] === 0);
  if (barrier !== undefined) {
    const other = speaker.pieceOn(barrier);
    return { distance: 0, reason: speaker.say(`${other} cannot be a screen`, `${other}不能作炮架`) };
  }
  const screens = Math.floor(between.reduce((sum, cell) => sum + 1 / variant.thickness[board[cell]], 0));
  if (screens === 1) return undefined;
  const [start, end, all] = [speaker.cell(from), speaker.cell(to), speaker.cells(between)];
  const reason =
    screens === 0
      ? speaker.say(
          `the ${name} needs a screen, and nothing stands between ${start} and ${end}`,
          `${name}需要炮架，但${start}和${end}之間沒有棋子`,
          `${name}需要炮架，但${start}和${end}之间没有棋子`,
        )
      : speaker.say(
          `the ${name} needs exactly one screen, but there are ${screens}, on ${all}`,
          `${name}只能隔一子，但${all}都有子`,
        );
  return { distance: 1, reason };
}

function onPassing(speaker: Speaker, from: Cell, between: readonly Cell[]): Obstacle | undefined {
  const { position } = speaker;
  const isEnemy = (position.prey(position.seat) >> armyOf(position.board[between[0]])) & 1;
  if (isEnemy && between.length === 1) return undefined;
  return { distance: -1, reason: blocked(speaker, from, between[isEnemy ? 1 : 0]) };
}

/** One entry for each way in which the line could end on the cell. */
function onLine(speaker: Speaker, from: Cell, to: Cell, { cells, ends }: LinePath): (Obstacle | undefined)[] {
  const { board } = speaker.position;
  const between = cells.slice(0, cells.indexOf(to)).filter((cell) => board[cell] !== 0);
  const captures = board[to] !== 0;
  const found: (Obstacle | undefined)[] = [];
  if (ends & (captures ? Ends.Capture : Ends.Move)) {
    found.push(between.length === 0 ? undefined : { distance: 0, reason: blocked(speaker, from, between[0]) });
  }
  if (ends & (captures ? Ends.CaptureOverScreen : Ends.MoveOverScreen))
    found.push(onScreens(speaker, from, to, between));
  if (ends & Ends.MoveOverEnemy && !captures && between.length > 0) found.push(onPassing(speaker, from, between));
  return found.length > 0 ? found : [wrongEnd(speaker, from, to)];
}

function onHop(speaker: Speaker, from: Cell, to: Cell, hop: HopPath): (Obstacle | undefined)[] {
  const { board } = speaker.position;
  const { cells, beyond } = hop;
  const isTooFar = cells.indexOf(to) - cells.findIndex((cell) => board[cell] !== 0) > beyond;
  const name = speaker.piece(board[from]);
  const reason = speaker.say(
    `the ${name} lands ${beyond === 1 ? 'just' : `at most ${beyond} steps`} past its screen`,
    `${name}最多落在炮架後${beyond}步`,
    `${name}最多落在炮架后${beyond}步`,
  );
  return onLine(speaker, from, to, hop).map((obstacle) => obstacle ?? (isTooFar ? { distance: 0, reason } : undefined));
}

/** `open` if some path to the cell is clear, `none` if there is no path at all, and otherwise what is in the way. */
export function obstacleOn(speaker: Speaker, from: Cell, to: Cell): Obstacle | 'open' | 'none' {
  const { board, variant } = speaker.position;
  const { leaps, lines, hops } = variant.tracer.paths(board[from], from);
  const found = [
    ...leaps.filter((leap) => leap.to === to).map((leap) => onLeap(speaker, from, leap)),
    ...lines.filter(({ cells }) => cells.includes(to)).flatMap((line) => onLine(speaker, from, to, line)),
    ...hops.filter(({ landings }) => landings.includes(to)).flatMap((hop) => onHop(speaker, from, to, hop)),
  ];
  if (found.includes(undefined)) return 'open';
  return found.filter((each) => each !== undefined).sort((a, b) => a.distance - b.distance)[0] ?? 'none';
}
