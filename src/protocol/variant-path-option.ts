import { DEFAULT_GAME } from '../variants/catalogue.js';
import type { Voice } from './options.js';
import type { Session } from './session.js';

/** Loads the games of a variant file, in place of those of the file before it. With no path, just unloads those. */
export async function setVariantPath(path: string, session: Session, voice: Voice): Promise<void> {
  const old = session.variantPath;
  if (path === '' && old === '') return;
  // The parsers take long to load, and most clients never need them.
  const [{ readVariantFile }, { removeVariantFile }] = await Promise.all([
    import('../io/variant-file.js'),
    import('../variants/user-games.js'),
  ]);
  if (path !== '') {
    const { notices, refusals } = readVariantFile(path);
    for (const line of notices) voice.notice(line);
    for (const line of refusals) voice.complain(line);
  }
  if (old !== '' && old !== path) removeVariantFile(old);
  session.variantPath = path;
  session.current.refresh(DEFAULT_GAME);
}
