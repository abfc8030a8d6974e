// Opens screens: from the address, and from what the browser keeps.
import * as v from 'valibot';
import { InputError } from '../../definition/errors.js';
import { playedVariant } from '../../explain/game-names.js';
import { Game } from '../../game/game.js';
import { WEB } from '../../i18n/web.js';
import { parseRecords } from '../../records/reader.js';
import { recordOf } from '../../records/record.js';
import { parseSavedGame } from '../../session/parse-saved-game.js';
import { Session } from '../../session/session.js';
import { setUserFiles, userFiles } from '../../variants/registry.js';
import { type App, describeError, type Screen } from './app.js';
import { say } from './preferences.js';
import { parseRoute, type Route } from './route.js';
import { EditorScreen } from './screens/editor.js';
import { GalleryScreen } from './screens/gallery.js';
import { InventorScreen } from './screens/inventor.js';
import { NewGameScreen } from './screens/new-game.js';
import { PlayScreen } from './screens/play.js';
import { StudyScreen } from './screens/study.js';
import { readKept } from './storage.js';
import { loadOnly } from './variant-files.js';

/** A saved game is played under the variant files that it holds. */
export function sessionOf(text: string): Session {
  const saved = parseSavedGame(text);
  loadOnly(saved.variantFiles);
  return new Session(saved);
}

function keptScreen(app: App, key: string): Screen {
  const kept = readKept(key);
  if (!kept) throw new InputError(say(WEB.notHere));
  if (kept.kind === 'game') return new PlayScreen(app, sessionOf(kept.text), key, kept.viewer);
  loadOnly(kept.variantFiles ?? []);
  const [{ record, error }] = parseRecords(kept.text);
  if (error) throw error;
  return new StudyScreen(app, record, kept);
}

const FILES = v.pipe(v.string(), v.parseJson(), v.array(v.object({ name: v.string(), text: v.string() })));

/** A link to a position of a user's game brings the files that define it. */
function loadLinkedFiles(text: string): void {
  const { success, output } = v.safeParse(FILES, text);
  if (!success) throw new InputError(say(WEB.badLink));
  loadOnly(output);
}

function positionScreen(app: App, id: string, fen?: string): Screen {
  const game = new Game(playedVariant(id), { fen });
  return new StudyScreen(app, recordOf(game, { Result: '*' }));
}

function screenFor(app: App, route: Route): Screen {
  if (route.kept !== undefined) return keptScreen(app, route.kept);
  if (route.invent !== undefined) return new InventorScreen(app);
  if (route.files === undefined) app.loadOwnGames();
  else loadLinkedFiles(route.files);
  if (route.game !== undefined) return positionScreen(app, route.game, route.fen);
  if (route.edit !== undefined) return new EditorScreen(route);
  if (route.new !== undefined) return new NewGameScreen(app, route);
  return route.games === undefined && app.site.game
    ? new NewGameScreen(app, { new: app.site.game })
    : new GalleryScreen(app);
}

/** Making a screen may load other variant files. If it fails, the screen that stays needs its own again. */
export function withRollback<T>(make: () => T): T {
  const before = userFiles();
  try {
    return make();
  } catch (error) {
    setUserFiles(before);
    throw error;
  }
}

/** Shows what the address names or, if that cannot be, the gallery and the reason. */
export function followAddress(app: App): void {
  try {
    app.show(
      withRollback(() => screenFor(app, parseRoute(location.hash))),
      { replaces: true },
    );
  } catch (error) {
    app.show(new GalleryScreen(app), { replaces: true });
    app.notify(describeError(error));
  }
}
