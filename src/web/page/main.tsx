// The page's entry: it reads the site's settings, and follows the address.
import { render } from 'preact';
import { localize } from '../../i18n/translate.js';
import { WEB } from '../../i18n/web.js';
import { CONFIG_FILE, type SiteConfig } from '../site-config.js';
import { App, describeError } from './app.js';
import { fetchFile } from './fetch-file.js';
import { followAddress } from './navigation.js';
import { takeDroppedFiles } from './open-file.js';
import { loadPreferences, preferences } from './preferences.js';
import { GalleryScreen } from './screens/gallery.js';
import { watchOtherTabs } from './storage.js';
import { Frame } from './views/frame.js';

function start(site: SiteConfig): void {
  loadPreferences(site.language);
  const app = new App(site, (current) => render(<Frame app={current} />, document.body));
  addEventListener('popstate', () => followAddress(app));
  addEventListener('pagehide', () => app.screen?.leave?.());
  addEventListener('pageshow', ({ persisted }) => persisted && followAddress(app));
  // Two tabs that played one game would overwrite each other's moves, so the earlier one gives way without saving.
  watchOtherTabs((key) => {
    if (app.screen?.route.kept !== key) return;
    app.disown(key);
    app.show(new GalleryScreen(app), { replaces: true });
    app.notify(localize(WEB.inOtherTab));
  });
  takeDroppedFiles(app);
  followAddress(app);
}

document.body.replaceChildren();
try {
  start(await (await fetchFile(CONFIG_FILE)).json());
} catch (error) {
  loadPreferences();
  document.body.textContent = describeError(error)(preferences.language);
}
