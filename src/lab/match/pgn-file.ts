// A match's PGN file. Each game is written here first, and then to the journal. So after a kill, a full disk or a power
// cut, one of the two files may be ahead of the other, and resuming has to bring them back into step.

import { closeSync, createReadStream, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { msg } from '../../definition/phrase.js';
import { appendWhole } from '../../io/append.js';
import { AtomicFile } from '../../io/atomic-write.js';
import { quotePath, withFileErrors } from '../../io/errors.js';

export const EVENT = 'bianqi match';
/** The tag that holds the id of a game's journal. A file may have the games of many matches. */
export const ID_TAG = 'MatchId';

const OPENINGS = [`[Event "${EVENT}"]`, `[Game "Chinese Chess"]\n[Event "${EVENT}"]`];

/** Makes the file if need be, and ends what it holds with a blank line, so that the next game stands apart. */
export function preparePgn(path: string): void {
  appendWhole(path, '');
  const stats = statSync(path);
  if (!stats.isFile() || stats.size === 0) return;
  const tail = Buffer.alloc(Math.min(4, stats.size));
  const descriptor = openSync(path, 'r');
  readSync(descriptor, tail, 0, tail.length, stats.size - tail.length);
  closeSync(descriptor);
  const text = tail.toString('latin1');
  if (!/\n\r?\n$/.test(text)) appendWhole(path, text.endsWith('\n') ? '\n' : '\n\n');
}

/** The text of each game. As Latin-1, it has one character for each byte, whatever the file's encoding. */
async function* gamesIn(path: string): AsyncGenerator<{ text: string; isLast: boolean }> {
  let rest = '';
  for await (const chunk of createReadStream(path, { encoding: 'latin1', highWaterMark: 2 ** 20 })) {
    const games = (rest + chunk).split(/(?<=\n\r?\n)(?=[[\0])/);
    rest = games.pop() as string;
    for (const text of games) yield { text, isLast: false };
  }
  yield { text: rest, isLast: true };
}

/** Whether this is the beginning of a match's game, without its end. A power cut can leave zeros in its place. */
function isCutShort(game: string): boolean {
  const text = game.replace(/[\0\r]/g, '');
  const isFromMatch = OPENINGS.some((opening) => opening.startsWith(text.slice(0, opening.length)));
  return game !== '' && isFromMatch && !/\n\n(?:[\s\S]*\s)?(?:1-0|0-1|1\/2-1\/2|\*)\s*(?:\{[^}]*\}\s*)?$/.test(text);
}

/**
 * Takes out of the file each game of this journal that has no outcome, since it will be played again, and a last game
 * that was cut short. `finished` and the result are numbers of games, from 0: it returns those that the file holds.
 */
export async function reconcilePgn(
  path: string,
  id: string,
  finished: ReadonlySet<number>,
): Promise<{ held: Set<number>; wasCutShort: boolean }> {
  const held = new Set<number>();
  let wasCutShort = false;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return { held, wasCutShort };
  const dropped = new Set<number>();
  let [offset, keptSize, keptEnd] = [0, 0, 0];
  for await (const { text, isLast } of gamesIn(path)) {
    const game = Number(/^\[Round "(\d+)"\]/m.exec(text)?.[1]) - 1;
    const isOwn = text.includes(`[${ID_TAG} "${id}"]`);
    wasCutShort = isLast && isCutShort(text);
    if (wasCutShort || (isOwn && (!finished.has(game) || held.has(game)))) dropped.add(offset);
    else {
      if (isOwn) held.add(game);
      keptSize += text.length;
      keptEnd = offset + text.length;
    }
    offset += text.length;
  }
  // Cutting off the end needs no room on the disk, as a copy would.
  if (keptSize < keptEnd) await rewriteWithout(path, dropped);
  else if (dropped.size > 0) withFileErrors(msg`cannot write ${quotePath(path)}`, () => truncateSync(path, keptSize));
  return { held, wasCutShort };
}

/** `dropped` are the offsets at which the unwanted games start. */
async function rewriteWithout(path: string, dropped: ReadonlySet<number>): Promise<void> {
  const action = msg`cannot write ${quotePath(path)}`;
  const file = withFileErrors(action, () => new AtomicFile(path));
  let offset = 0;
  let isComplete = false;
  try {
    for await (const { text } of gamesIn(path)) {
      if (!dropped.has(offset)) withFileErrors(action, () => file.write(Buffer.from(text, 'latin1')));
      offset += text.length;
    }
    isComplete = true;
  } finally {
    withFileErrors(action, () => file.close(isComplete));
  }
}
