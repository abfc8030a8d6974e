// The commands that write and open files.

import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { InputError, printable } from '../../definition/errors.js';
import { renderSvg } from '../../diagram/svg.js';
import { displayPgn, notationFor } from '../../explain/moves.js';
import { PLAY } from '../../i18n/play.js';
import { STUDY } from '../../i18n/study.js';
import { writeAtomically } from '../../io/atomic-write.js';
import { causeOf } from '../../io/errors.js';
import { worded } from '../../io/wording.js';
import { formatSavedGame } from '../../session/saved-game.js';
import { type CommandResult, parseCount } from './commands.js';
import type { PlayContext, Screen } from './context.js';
import { unfinishedGames } from './game-store.js';
import { describeSavedGame, openFile } from './open-file.js';

const MAX_LISTED = 20;

/** A path as it is typed or dragged in: perhaps in quotes, or under `~`. */
export function pathOf(typed: string): string {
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

/** In Chinese, the files are numbered as the player's notation counts them. */
function pictureOf(screen: Screen, monochrome: boolean): string {
  const { context, game, viewer, lastMove } = screen;
  const { language } = context.style;
  const notation = language === 'en' ? context.notation : notationFor(game.variant, context);
  return renderSvg(game.position, { viewer, lastMove, language, notation, monochrome, arrows: screen.arrows?.() });
}

function contentsFor(screen: Screen, path: string): string | undefined {
  const extension = extname(path).toLowerCase();
  if (extension === '.svg') return pictureOf(screen, false);
  if (extension !== '.pgn') return screen.saved && formatSavedGame(screen.saved());
  return displayPgn(screen.record(), screen.context);
}

/** Writes a file, and returns whether it did. One that is not among `own` is replaced only by a command with `!`. */
export function writeFile(
  context: PlayContext,
  command: string,
  path: string,
  contents: string,
  own: Set<string>,
): boolean {
  const values = { path: printable(path) };
  if (!command.endsWith('!') && !own.has(resolve(path)) && existsSync(path)) {
    context.say(PLAY.fileExists, { ...values, command });
    return false;
  }
  try {
    writeAtomically(path, contents);
  } catch (error) {
    throw new InputError(context.translate(PLAY.cannotWrite, { ...values, cause: worded(causeOf(error)) }));
  }
  own.add(resolve(path));
  context.say(PLAY.saved, values);
  return true;
}

export function save(screen: Screen, argument: string, command: string): void {
  const { context, autosaved } = screen;
  const path = pathOf(argument);
  const contents = argument && contentsFor(screen, path);
  if (argument === '' && autosaved) context.say(PLAY.saved, { path: printable(autosaved) });
  else if (argument === '') context.say(PLAY.needsFile, { command });
  else if (contents === undefined) context.say(STUDY.needsRecord);
  else writeFile(context, command, path, contents, context.ownFiles);
}

export function print(screen: Screen, argument: string, command: string): void {
  const { context } = screen;
  const path = pathOf(argument);
  if (extname(path).toLowerCase() !== '.svg') context.say(STUDY.needsPicture);
  else writeFile(context, command, path, pictureOf(screen, true), context.ownFiles);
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
