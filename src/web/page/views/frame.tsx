// What is on every screen: the header, and any notice.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LANGUAGES } from '../../../i18n/translate.js';
import { WEB } from '../../../i18n/web.js';
import type { App } from '../app.js';
import { variantName } from '../labels.js';
import { openFile } from '../open-file.js';
import { prefer, preferences, say } from '../preferences.js';
import { formatRoute } from '../route.js';
import { EditorScreen } from '../screens/editor.js';
import { GalleryScreen } from '../screens/gallery.js';
import { InventorScreen } from '../screens/inventor.js';
import { NewGameScreen } from '../screens/new-game.js';
import { PlayScreen } from '../screens/play.js';
import { StudyScreen } from '../screens/study.js';
import { AppContext, Button, FileButton, Select } from './controls.js';
import { EditorView } from './editor.js';
import { GalleryView } from './gallery.js';
import { InventorView } from './inventor.js';
import { NewGameView } from './new-game.js';
import { PlayView } from './play.js';
import { StudyView } from './study.js';

const LANGUAGE_NAMES = { en: 'English', 'zh-Hant': '繁體中文', 'zh-Hans': '简体中文' } as const;

function viewFor({ screen }: App): JSX.Element | undefined {
  if (screen instanceof GalleryScreen) return <GalleryView screen={screen} />;
  if (screen instanceof NewGameScreen) return <NewGameView screen={screen} />;
  if (screen instanceof PlayScreen) return <PlayView key={screen.key} screen={screen} />;
  if (screen instanceof StudyScreen) return <StudyView key={(screen.file ?? screen).key} screen={screen} />;
  if (screen instanceof EditorScreen) return <EditorView screen={screen} />;
  if (screen instanceof InventorScreen) return <InventorView screen={screen} />;
  return undefined;
}

export function Frame({ app }: { app: App }): JSX.Element {
  const { language } = preferences;
  const variant = app.screen?.variant;
  const name = variant && variantName(variant.id);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = name ? `${name} · bianqi` : 'bianqi 變棋';
  }, [language, name]);
  return (
    <AppContext.Provider value={app}>
      <header>
        <a class="brand" href={formatRoute({ games: '' })}>
          bianqi
        </a>
        <h1>{name}</h1>
        <nav>
          <a href={formatRoute({ games: '' })}>{say(WEB.games)}</a>
          <FileButton action={(file) => openFile(app, file)}>{say(WEB.open)}</FileButton>
          <a href={formatRoute({ invent: '' })}>{say(WEB.invent)}</a>
          <Select
            label={say(WEB.language)}
            hidesLabel
            value={language}
            options={LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each]])}
            action={(chosen) => prefer({ language: chosen })}
          />
        </nav>
      </header>
      {app.notices.length > 0 && (
        <div class="notice" role="alert">
          <p>{app.notices.map((notice) => notice(language)).join('\n')}</p>
          <Button label={say(WEB.close)} action={() => app.notify()}>
            ×
          </Button>
        </div>
      )}
      <main>{viewFor(app)}</main>
    </AppContext.Provider>
  );
}
