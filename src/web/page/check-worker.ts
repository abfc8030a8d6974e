// Checks an inventor's file off the page's thread, since that compiles every game in it.
import { wordingIn } from '../../i18n/error-text.js';
import type { Language } from '../../i18n/translate.js';
import { checkVariantText } from '../../variants/check-file.js';
import type { VariantFile } from '../../variants/registry.js';
import { loadOnly } from './variant-files.js';

export interface CheckJob {
  readonly file: VariantFile;
  /** The files whose games it may inherit from. */
  readonly others: readonly VariantFile[];
  readonly language: Language;
}

addEventListener('message', ({ data }: MessageEvent<CheckJob>) => {
  loadOnly(data.others);
  postMessage(checkVariantText(data.file, wordingIn(data.language)));
});
