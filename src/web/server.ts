// Serves a site to this machine alone. A request only picks from the site's list, so no other file can be reached.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { InputError } from '../definition/errors.js';
import { phraseOf } from '../i18n/translate.js';
import { WEB_COMMAND } from '../i18n/web.js';
import { causeOf } from '../io/errors.js';
import type { Site } from './site.js';

export const HOST = '127.0.0.1';
/** A browser keeps games by address, so the port should be the same each time. */
export const DEFAULT_PORT = 9010;
const SPARE_PORTS = 20;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  'Cache-Control': 'no-cache',
  'X-Content-Type-Options': 'nosniff',
  // With these two the page has shared memory, through which it stops a search without restarting the worker.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

function respond(site: Site, { method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, body: string | Uint8Array, type = TYPES['.txt']): void => {
    response.writeHead(status, { ...HEADERS, 'Content-Type': type, Allow: 'GET, HEAD' }).end(body);
  };
  const path = url.split('?')[0].slice(1) || 'index.html';
  const content = site.get(path);
  // Another site could point a name of its own at this address, and so read the user's variant files.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '')) send(403, `Open this page at ${HOST}.\n`);
  else if (method !== 'GET' && method !== 'HEAD') send(405, 'Only GET and HEAD are allowed.\n');
  else if (!content) send(404, 'There is no such file.\n');
  else {
    try {
      send(200, content(), TYPES[extname(path)] ?? 'application/octet-stream');
    } catch (error) {
      send(500, `This file cannot be read: ${causeOf(error)}.\n`);
    }
  }
}

/** Listens on the given port or, without one, on the first that is free from the default on. */
export async function serveSite(site: Site, port?: number): Promise<Server> {
  const server = createServer((request, response) => respond(site, request, response));
  for (let tried = port ?? DEFAULT_PORT; ; tried++) {
    try {
      await once(server.listen(tried, HOST), 'listening');
      return server;
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (isTaken && port === undefined && tried < DEFAULT_PORT + SPARE_PORTS) continue;
      const cause = isTaken ? phraseOf(WEB_COMMAND.portInUse) : causeOf(error);
      throw new InputError(phraseOf(WEB_COMMAND.cannotListen, { port: tried, cause }));
    }
  }
}
