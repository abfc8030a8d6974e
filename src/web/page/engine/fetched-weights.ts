// In the page, the import `#shipped-weights` leads here.
import { weightsPath } from '../../site-config.js';
import { fetchFile } from '../fetch-file.js';

const fetched = new Map<string, Uint8Array>();

export const shippedFile = (id: string): Uint8Array | undefined => fetched.get(id);

export async function fetchWeights(id: string): Promise<void> {
  if (!fetched.has(id)) fetched.set(id, new Uint8Array(await (await fetchFile(weightsPath(id))).arrayBuffer()));
}
