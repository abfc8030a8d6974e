import type { Language } from '../i18n/translate.js';
import type { VariantFile } from '../variants/registry.js';

/** The file from which the page learns what its site holds. */
export const CONFIG_FILE = 'bianqi-site.json';

export interface SiteConfig {
  /** The game that the page opens with. Without one, it opens with the gallery. */
  readonly game?: string;
  /** For a reader who has chosen none. Without one, the browser's language is used. */
  readonly language?: Language;
  readonly variantFiles: readonly VariantFile[];
  /** The ids of the games that have a weights file, and of those that have a picture. */
  readonly weights: readonly string[];
  readonly pictures: readonly string[];
}

export const weightsPath = (id: string): string => `weights/${id}.weights`;
export const picturePath = (id: string): string => `boards/${id}.svg`;
