import type { App, Screen } from '../app.js';
import { allKept, forget, forgetOldSpares, type KeptEntry } from '../storage.js';

/** The games to choose from, and those that the browser keeps. */
export class GalleryScreen implements Screen {
  readonly route = { games: '' };
  kept: KeptEntry[] = [];

  constructor(private readonly app: App) {}

  enter(): void {
    this.app.loadOwnGames();
    forgetOldSpares();
    this.kept = allKept().filter(({ kind, plies }) => kind === 'study' || plies > 0);
  }

  remove(key: string): void {
    forget(key);
    this.enter();
  }
}
