// The commands that write and open files.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { printable } from '../../definition/errors.js';
import { makeSvg } from '../../diagram/svg.js';
import { GAME } from '../../i18n/play.js';
import { STUDY } from '../../i18n/study.js';
import { writeAtomically } from '../../io/atomic-write.js';
import { causeOf } from '../../io/errors.js';
import { makePgn } from '../../records/pgn-writer.js';
import { makeSavedGame } from '../../session/saved-game.js';
import { type Command, parseCount } from './commands.js';
import type { Scene } from './desk.js';
import { unfinishedGames } from './game-store.js';
import { describeSavedGame, openFile } from './open-file.js';

const MOST_LISTED = 20;

/** A path as it is typed or dragged in: perhaps in quotes, or under `~`. */
function pathOf(typed: string): string {
  const path = typed.replace(/^(["'])(.*)\1$/s, '$2');
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}

function completePath(_: Scene, typed: string): string[] {
  const folder = /^.*[/\\]/.exec(typed)?.[0] ?? '';
  try {
    return readdirSync(pathOf(folder) || '.', { withFileTypes: true })
      .filter(({ name }) => printable(name) === name && (!name.startsWith('.') || typed.length > folder.length))
      .map((entry) => folder + entry.name + (entry.isDirectory() ? '/' : ''));
  } catch {
    // A folder that cannot be read has nothing to offer.
    return [];
  }
}

function contentsFor(scene: Scene, path: string): string | undefined {
  const { desk, game, viewer, lastMove } = scene;
  const extension = extname(path).toLowerCase();
  if (extension === '.svg') return makeSvg(game.position, { viewer, lastMove });
  if (extension !== '.pgn') return scene.saved && makeSavedGame(scene.saved());
  return makePgn(scene.record(), { notation: desk.notation, traditional: desk.look.language === 'zh-Hant' });
}

export const save: Command = {
  names: ['save', '存檔', '保存'],
  aliases: ['save!', '存檔!', '保存!', '存档', '儲存'],
  takes: ['FILE', '檔名', '文件名'],
  help: [
    'save the game; FILE.pgn as a record, FILE.svg as a picture',
    '儲存棋局；.pgn 存為棋譜，.svg 存為圖片',
    '保存棋局；.pgn 存为棋谱，.svg 存为图片',
  ],
  complete: completePath,
  run(scene, argument, name) {
    const { desk, autosaved } = scene;
    if (argument === '') {
      if (autosaved) return desk.tell(GAME.saved, { path: printable(autosaved) });
      return desk.tell(GAME.needsFile, { command: name });
    }
    const path = pathOf(argument);
    const contents = contentsFor(scene, path);
    const values = { path: printable(path) };
    if (contents === undefined) return desk.tell(STUDY.needsRecord);
    const mayReplace = name.endsWith('!') || desk.ownFiles.has(resolve(path));
    if (!mayReplace && existsSync(path)) return desk.tell(GAME.fileExists, values);
    try {
      writeAtomically(path, contents);
    } catch (error) {
      return desk.tell(GAME.cannotWrite, { ...values, cause: causeOf(error) });
    }
    desk.ownFiles.add(resolve(path));
    return desk.tell(GAME.saved, values);
  },
};

export const load: Command = {
  names: ['load', '讀檔', '读取'],
  aliases: ['open', '读档', '讀取', '打開', '打开'],
  takes: ['FILE', '檔名', '文件名'],
  help: ['open a saved game, or a record to study', '開啟存檔，或開啟棋譜來打譜', '打开存档，或打开棋谱来打谱'],
  complete: completePath,
  run: ({ desk }, argument, name) =>
    argument === '' ? desk.tell(GAME.needsFile, { command: name }) : openFile(pathOf(argument)),
};

export const games: Command = {
  names: ['games', '棋局'],
  aliases: ['resume'],
  takes: ['[N]', '[編號]', '[编号]'],
  help: ['list your other unfinished games, or open one', '列出或開啟其他未下完的棋局', '列出或打开其他未下完的棋局'],
  run({ desk, autosaved }, argument) {
    const files = unfinishedGames(desk.folder).filter((path) => resolve(path) !== autosaved);
    if (files.length === 0) return desk.tell(GAME.noGames);
    if (argument !== '') {
      const file = files[(parseCount(argument) ?? 0) - 1];
      return file ? openFile(file) : desk.tell(GAME.numberFrom, { most: files.length });
    }
    const line = (file: string, index: number): string =>
      `${String(index + 1).padStart(3)}  ${describeSavedGame(file, desk.look)}`;
    desk.show(files.slice(0, MOST_LISTED).map(line));
    return desk.tell(GAME.tipGames);
  },
};
