import { setUserFiles, type UserFile, userFiles, type VariantFile } from '../../variants/registry.js';
import { addVariantFile } from '../../variants/user-games.js';

const MAX_REMEMBERED = 8;
/** Reading a large file takes a second or more, so the last few sets are remembered. */
const remembered = new Map<string, readonly UserFile[]>();

/** Makes these the only variant files that are loaded. After an `InputError` nothing has changed. */
export function loadOnly(files: readonly VariantFile[]): void {
  const [key, before] = [JSON.stringify(files), userFiles()];
  const known = remembered.get(key);
  setUserFiles(known ?? []);
  if (known) return;
  try {
    for (const file of files) addVariantFile(file);
  } catch (error) {
    setUserFiles(before);
    throw error;
  }
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(key, userFiles());
}

/** The loaded files that a variant needs: none for a built-in game, and otherwise all, since games inherit. */
export function filesFor(id: string): VariantFile[] {
  const isUsers = userFiles().some(({ games }) => games.some((game) => game.id === id.split('+')[0]));
  return isUsers ? userFiles().map(({ file }) => file) : [];
}
