// Opens a file of any kind: a saved game, game records, or a variant file.
import { InputError, printable, textOf } from '../../definition/errors.js';
import { localize, phraseOf } from '../../i18n/translate.js';
import { WEB } from '../../i18n/web.js';
import { decodeText } from '../../io/decode.js';
import { looksLikeSavedGame, MAX_SAVED_MEGABYTES } from '../../session/saved-game-file.js';
import type { App } from './app.js';
import { sessionOf, withRollback } from './navigation.js';
import { say } from './preferences.js';
import { readRecordFile } from './record-file.js';
import { InventorScreen } from './screens/inventor.js';
import { PlayScreen } from './screens/play.js';
import { studyFromFile } from './screens/study.js';
import { filesFor } from './variant-files.js';

const HEAD_SIZE = 256;

const textIn = async (blob: Blob): Promise<string> => decodeText(new Uint8Array(await blob.arrayBuffer())).text;

async function openSavedGame(app: App, file: File): Promise<void> {
  if (file.size > MAX_SAVED_MEGABYTES * 2 ** 20) {
    throw new InputError(say(WEB.tooLarge, { name: printable(file.name), size: `${MAX_SAVED_MEGABYTES} MB` }));
  }
  const text = await textIn(file);
  app.show(
    new PlayScreen(
      app,
      withRollback(() => sessionOf(text)),
    ),
  );
}

async function openRecords(app: App, file: File): Promise<void> {
  const { screen } = app;
  // The screen stays while the file is read, so it must not lose the rules of its own game.
  if (filesFor(screen?.variant?.id ?? '').length === 0) app.loadOwnGames();
  const records = await readRecordFile(file, (count) => {
    if (app.screen === screen) app.notify(localize(WEB.reading, { name: printable(file.name), count }));
    return app.screen === screen;
  });
  if (app.screen !== screen) return;
  const readable = records.entries.find(({ record, partial }) => record ?? partial?.record.moves.length);
  studyFromFile(app, records, readable ?? records.entries[0]);
}

export async function openFile(app: App, file: File): Promise<void> {
  try {
    if (/\.(ya?ml|ini)$/i.test(file.name)) {
      const screen = new InventorScreen(app);
      app.show(screen);
      await screen.open(file);
    } else if (looksLikeSavedGame(file.name, await textIn(file.slice(0, HEAD_SIZE)))) await openSavedGame(app, file);
    else await openRecords(app, file);
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    throw new InputError(phraseOf(WEB.cannotOpen, { name: printable(file.name), cause: textOf(error) }));
  }
}

/** A file may also be dropped on the page, and a record's text pasted anywhere but in a field. */
export function takeDroppedFiles(app: App): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    app.attempt(() => openFile(app, file));
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (!text || (target as Element).closest('input, textarea')) return;
    app.attempt(() => openFile(app, new File([text], say(WEB.pasted))));
  });
}
