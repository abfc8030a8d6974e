import { InputError } from '../../../definition/errors.js';
import { WEB } from '../../../i18n/web.js';
import { decodeText } from '../../../io/decode.js';
import type { FileCheck } from '../../../variants/check-file.js';
import { FILE_LIMITS } from '../../../variants/files/common.js';
import type { VariantFile } from '../../../variants/registry.js';
import { type App, describeError, type Screen } from '../app.js';
import type { CheckJob } from '../check-worker.js';
import { FetchError } from '../fetch-file.js';
import { preferences, say } from '../preferences.js';
import { read } from '../storage.js';
import { loadOnly } from '../variant-files.js';
import { NewGameScreen } from './new-game.js';

const SCRIPT = 'check-worker.js';
/** In milliseconds: the check waits for a pause in typing. */
const TYPING_PAUSE = 400;

const EXAMPLE: VariantFile = {
  name: 'my-games.yaml',
  text: `format: 1

flying-horse:
  parent: xiangqi
  name: { en: Flying horse, zh-Hant: 飛馬象棋, zh-Hans: 飞马象棋 }
  summary: Xiangqi in which a horse may also leap three points in a straight line.
  pieces:
    horse: { moves: nNH }
`,
};

/** A variant file that is being written. It is checked as it changes, and kept in the browser. */
export class InventorScreen implements Screen {
  readonly route = { invent: '' };
  file = read<VariantFile>('draft') ?? EXAMPLE;
  /** There is none while the check runs. */
  check: FileCheck | undefined;
  private worker: Worker | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly app: App) {}

  enter(): void {
    this.startCheck();
  }

  leave(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
  }

  edit(text: string, name = this.file.name): void {
    this.leave();
    this.file = { name, text };
    this.check = undefined;
    this.app.store('draft', this.file);
    this.timer = setTimeout(() => this.startCheck(), TYPING_PAUSE);
    this.app.changed();
  }

  async open(file: File): Promise<void> {
    if (file.size > FILE_LIMITS.size) {
      throw new InputError(say(WEB.tooLarge, { name: file.name, size: `${FILE_LIMITS.size / 1024} KB` }));
    }
    const { text, guess } = decodeText(new Uint8Array(await file.arrayBuffer()));
    this.edit(text, file.name);
    if (guess) this.app.notify(() => say(WEB.guessedEncoding, { encoding: guess }));
  }

  play(id: string): void {
    const { app, file } = this;
    loadOnly([...app.site.variantFiles, file]);
    app.show(new NewGameScreen(app, { new: id }));
    app.store('invented', file);
  }

  private startCheck(): void {
    const worker = new Worker(SCRIPT, { type: 'module' });
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<FileCheck>) => {
      worker.terminate();
      this.check = data;
      this.app.changed();
    };
    worker.onerror = ({ message }) => this.app.notify(describeError(message || new FetchError(SCRIPT)));
    worker.postMessage({
      file: this.file,
      others: this.app.site.variantFiles,
      language: preferences.language,
    } satisfies CheckJob);
  }
}
