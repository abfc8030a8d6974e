import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { writeAtomically } from '../../io/atomic-write.js';
import { formatSavedGame, type SavedGame } from '../../session/saved-game.js';

/** Where this user's games are kept. */
export function stateFolder(env = process.env, platform = process.platform, home = homedir()): string {
  // The XDG specification says that a relative path is to be ignored.
  if (env.XDG_STATE_HOME && isAbsolute(env.XDG_STATE_HOME)) return join(env.XDG_STATE_HOME, 'bianqi');
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'bianqi');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'bianqi');
  return join(home, '.local', 'state', 'bianqi');
}

const subfolderOf = (folder: string, isOver: boolean): string => join(folder, isOver ? 'finished' : 'unfinished');

/** The files of the unfinished games, the one last played first. */
export function unfinishedGames(folder: string): string[] {
  const subfolder = subfolderOf(folder, false);
  if (!existsSync(subfolder)) return [];
  return readdirSync(subfolder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(subfolder, name))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time || (a.path < b.path ? 1 : -1))
    .map(({ path }) => path);
}

/** Keeps one game in a file of its own, so that no game ever replaces another. */
export class Autosave {
  path: string | undefined;
  /** What the file held when this process last read or wrote it. */
  private written: string | undefined;

  /** A game that was opened from the state folder stays in its file. Any other file is the user's, and is left alone. */
  constructor(
    private readonly folder: string,
    openedFrom?: string,
  ) {
    const subfolders = [false, true].map((isOver) => resolve(subfolderOf(folder, isOver)));
    if (openedFrom === undefined || !subfolders.includes(dirname(resolve(openedFrom)))) return;
    this.path = resolve(openedFrom);
    this.written = readFileSync(this.path, 'utf8');
  }

  save(game: SavedGame, isOver: boolean): void {
    const subfolder = subfolderOf(this.folder, isOver);
    const text = formatSavedGame(game);
    // If the game was also resumed in a second terminal, each of the two continues in its own file.
    const own = this.path && existsSync(this.path) && readFileSync(this.path, 'utf8') === this.written;
    const old = own ? this.path : undefined;
    const staysPut = old !== undefined && dirname(old) === resolve(subfolder);
    if (staysPut && text === this.written) return;
    mkdirSync(subfolder, { recursive: true, mode: 0o700 });
    const path = staysPut ? old : freePath(subfolder, old ? basename(old, '.json') : nameFor(game));
    writeAtomically(path, text);
    if (old && old !== path) rmSync(old, { force: true });
    this.path = path;
    this.written = text;
  }
}

/** Such as `20250131-184502-xiangqi-4711`. The process id separates two games begun in the same second. */
export function nameFor({ started, variant }: Pick<SavedGame, 'started' | 'variant'>): string {
  const time = new Date(started).toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${variant
    .split('+')[0]
    .replace(/[^\w-]/g, '_')
    .slice(0, 40)}-${process.pid}`;
}

export function freePath(subfolder: string, name: string, extension = 'json'): string {
  for (let copy = 1; ; copy++) {
    const path = resolve(subfolder, `${name}${copy > 1 ? `-${copy}` : ''}.${extension}`);
    if (!existsSync(path)) return path;
  }
}
