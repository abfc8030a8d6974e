// The commands that write and open files.

import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { InputError, printable } from '../../definition/errors.js';
import { renderSvg } from '../../diagram/svg.js';
import { PLAY } from '../../i18n/play.js';
import { STUDY } from '../../i18n/study.js';
import { writeAtomically } from '../../io/atomic-write.js';
import { causeOf } from '../../io/errors.js';
import { worded } from '../../io/wording.js';
import { makePgn } from '../../records/pgn-writer.js';
import { formatSavedGame } from '../../session/saved-game.js';
import { type CommandResult, parseCount } from './commands.js';
import type { Screen } from './context.js';
import { unfinishedGames } from './game-store.js';
import { describeSavedGame, openFile } from './open-file.js';

const MAX_LISTED = 20;

/** A path as it is typed or dragged in: perhaps in quotes, or under `~`. */
function pathOf(typed: string): string {
  const path = typed.replace(/^(["'])(.*)\1$/s, '$2');
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}

export function completePath(_: Screen, typed: string): string[] {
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

function contentsFor(screen: Screen, path: string): string | undefined {
  const { context, game, viewer, lastMove } = screen;
  const extension = extname(path).toLowerCase();
  if (extension === '.svg') return renderSvg(game.position, { viewer, lastMove });
  if (extension !== '.pgn') return screen.saved && formatSavedGame(screen.saved());
  return makePgn(screen.record(), { notation: context.notation, traditional: context.style.language === 'zh-Hant' });
}

export function save(screen: Screen, argument: string, command: string): void {
  const { context, autosaved } = screen;
  const path = pathOf(argument);
  const values = { path: printable(path) };
  const contents = argument && contentsFor(screen, path);
  const mayReplace = command.endsWith('!') || context.ownFiles.has(resolve(path));
  if (argument === '' && autosaved) context.say(PLAY.saved, { path: printable(autosaved) });
  else if (argument === '') context.say(PLAY.needsFile, { command });
  else if (contents === undefined) context.say(STUDY.needsRecord);
  else if (!mayReplace && existsSync(path)) context.say(PLAY.fileExists, values);
  else {
    try {
      writeAtomically(path, contents);
    } catch (error) {
      throw new InputError(context.translate(PLAY.cannotWrite, { ...values, cause: worded(causeOf(error)) }));
    }
    context.ownFiles.add(resolve(path));
    context.say(PLAY.saved, values);
  }
}

export async function load({ context }: Screen, argument: string, command: string): Promise<CommandResult> {
  return argument === '' ? context.say(PLAY.needsFile, { command }) : openFile(pathOf(argument));
}

export async function games({ context, autosaved }: Screen, argument: string): Promise<CommandResult> {
  const files = unfinishedGames(context.folder).filter((path) => resolve(path) !== autosaved);
  if (files.length === 0) return context.say(PLAY.noGames);
  if (argument !== '') {
    const file = files[(parseCount(argument) ?? 0) - 1];
    return file ? openFile(file) : context.say(PLAY.numberFrom, { most: files.length });
  }
  const titles = await Promise.all(files.slice(0, MAX_LISTED).map((file) => describeSavedGame(file, context.style)));
  context.printLines(titles.map((title, index) => `${String(index + 1).padStart(3)}  ${title}`));
  return context.say(PLAY.tipGames);
}
