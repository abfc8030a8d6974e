// What all screens share: the site, the engine, the address, and the notice at the top of the page.
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import { errorText } from '../../i18n/error-text.js';
import { type Localized, localize } from '../../i18n/translate.js';
import { WEB } from '../../i18n/web.js';
import type { VariantFile } from '../../variants/registry.js';
import type { SiteConfig } from '../site-config.js';
import { WorkerEngine } from './engine/worker-engine.js';
import { FetchError } from './fetch-file.js';
import { formatRoute, type Route } from './route.js';
import { type Kept, keep, read, write } from './storage.js';
import { loadOnly } from './variant-files.js';

/** The state behind one view of the page. */
export interface Screen {
  /** What brings it back after a reload. */
  readonly route: Route;
  readonly variant?: Variant;
  /** Called when it is shown, and when it is left or the page is closed. */
  enter?(): void;
  leave?(): void;
}

export function describeError(error: unknown): Localized {
  if (error instanceof InputError) return (language) => errorText(error, language);
  if (error instanceof FetchError) return localize(WEB.cannotFetch, { path: error.path });
  console.error(error);
  return localize(WEB.internalError, { message: error instanceof Error ? error.message : String(error) });
}

export class App {
  readonly engine: WorkerEngine;
  screen: Screen | undefined;
  notices: Localized[] = [];
  private isStale = false;
  private isUnsaved = false;
  private disowned: string | undefined;

  constructor(
    readonly site: SiteConfig,
    private readonly draw: (app: App) => void,
  ) {
    this.engine = new WorkerEngine(site.weights);
  }

  /** Loads the games of the site and the inventor, in place of any that came with a saved game or a link. */
  loadOwnGames(): void {
    const invented = read<VariantFile>('invented');
    try {
      loadOnly([...this.site.variantFiles, ...(invented ? [invented] : [])]);
    } catch (error) {
      // The inventor's file may rest on a game that the site had on an earlier visit.
      if (!(error instanceof InputError)) throw error;
      loadOnly(this.site.variantFiles);
    }
  }

  /** Draws the page again, once the current task has made all its changes. */
  changed(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      this.isStale = false;
      const hash = this.screen && formatRoute(this.screen.route);
      if (hash && hash !== location.hash) history.replaceState(null, '', hash);
      this.draw(this);
    });
  }

  /** With `replaces`, the browser's Back button skips the screen that is left. */
  show(screen: Screen, { replaces = false } = {}): void {
    this.screen?.leave?.();
    if (!replaces) history.pushState(null, '', formatRoute(screen.route));
    this.screen = screen;
    this.notices = [];
    this.isUnsaved = false;
    this.disowned = undefined;
    scrollTo(0, 0);
    screen.enter?.();
    this.changed();
  }

  notify(...notices: Localized[]): void {
    this.notices = notices;
    this.changed();
  }

  /** Does what the user asked for, and shows the result or the error. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.notices = [describeError(error)];
    }
    this.changed();
  }

  keep(key: string, kept: Kept): void {
    if (key !== this.disowned) this.checkSaved(keep(key, kept));
  }

  /** The screen is not to write under this key again, not even as it is left. */
  disown(key: string): void {
    this.disowned = key;
  }

  store(name: string, value: unknown): void {
    this.checkSaved(write(name, value));
  }

  private checkSaved(isSaved: boolean): void {
    if (!isSaved && !this.isUnsaved) this.notify(localize(WEB.notKept));
    this.isUnsaved = !isSaved;
  }
}
