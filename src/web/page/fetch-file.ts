/** One of the site's own files could not be had, most likely because its server has been stopped. */
export class FetchError extends Error {
  constructor(readonly path: string) {
    super(`cannot load ${path}`);
  }
}

/** `path` is relative to the page, beside which its workers lie. */
export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new FetchError(path);
  return response;
}
