// The games of one fit, copied from the journals into a temporary file from which any of them can be read.

import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, textOf } from '../../definition/errors.js';
import { msg } from '../../definition/phrase.js';
import { quotePath, withFileErrors } from '../../io/errors.js';
import { damagedGame, type TrainingFolder } from './folder.js';
import { GameResult, resultOf } from './game-data.js';

/** Where a game lies in the pack. */
export interface PackedGame {
  readonly offset: number;
  readonly size: number;
  /** Its journal and its number there, for messages. */
  readonly journal: string;
  readonly game: number;
  readonly isBrokenOff: boolean;
}

export interface GamePack {
  readonly path: string;
  /** By generation and number, whichever shard played them. One that was played twice counts once. */
  readonly games: readonly PackedGame[];
}

/** Calls `use` with a pack of some generations' games, and then deletes its file. */
export async function withPack<T>(
  folder: TrainingFolder,
  generations: readonly number[],
  use: (pack: GamePack) => Promise<T>,
): Promise<T> {
  const path = join(folder.path, 'games.tmp');
  const write = (bytes: Uint8Array, flag: string): void =>
    withFileErrors(msg`cannot write ${quotePath(path)}`, () => writeFileSync(path, bytes, { flag }));
  try {
    write(new Uint8Array(0), 'w');
    let offset = 0;
    const games = generations.flatMap((generation) => {
      const byNumber = new Map<number, PackedGame>();
      for (const journal of folder.journals(generation)) {
        const stored = folder.games(journal);
        write(Buffer.concat(stored.map(({ data }) => data)), 'a');
        for (const { game, data } of stored) {
          const isBrokenOff = resultOf(data) === GameResult.BrokenOff;
          byNumber.set(game, { offset, size: data.length, journal, game, isBrokenOff });
          offset += data.length;
        }
      }
      return [...byNumber.values()].sort((a, b) => a.game - b.game);
    });
    return await use({ path, games });
  } finally {
    rmSync(path, { force: true });
  }
}

/** Calls `visit` with each game's bytes. An `InputError` from it is given the game's place. */
export function eachGame({ path, games }: GamePack, visit: (data: Uint8Array) => void): void {
  const file = openSync(path, 'r');
  try {
    for (const { offset, size, journal, game } of games) {
      const data = Buffer.allocUnsafe(size);
      readSync(file, data, 0, size, offset);
      try {
        visit(data);
      } catch (error) {
        throw error instanceof InputError ? damagedGame(journal, game, textOf(error)) : error;
      }
    }
  } finally {
    closeSync(file);
  }
}
