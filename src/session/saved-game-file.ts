// Tells a saved game from a file of records.
import { isJieqiBox } from '../records/jieqibox.js';

export const MAX_SAVED_MEGABYTES = 16;

/** Any JSON but JieqiBox's is taken for a saved game, so that a damaged one is reported as that. */
export const looksLikeSavedGame = (name: string, head: string): boolean =>
  (/\.json$/i.test(name) || /^\s*\{\s*"\w+"\s*:/.test(head)) && !isJieqiBox(head);
