// The static site, on a file server that is as plain as can be, and its core, called from here.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { loadCore } from '../../../scripts/core.js';

const TARGET = new URL('../../../target/', import.meta.url);
export const SITE = fileURLToPath(new URL('site', TARGET));
export const SINGLE_FILE = new URL('feldzug.html', TARGET).href;

const PATH = '/spiele/feldzug/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
};

export class Site {
  folder = SITE;
  /** Gives the headers that a web space adds to a file. */
  headers = () => ({});
  /** The status for a file that is not there. */
  missing = 404;

  async start({ compress = false } = {}) {
    const packed = new Map();
    this.server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, 'http://site');
      const name = pathname.slice(PATH.length) || 'index.html';
      const body =
        pathname.startsWith(PATH) && (await readFile(join(this.folder, name)).catch(() => null));
      if (!body)
        return response
          .writeHead(this.missing, { 'Content-Type': 'text/html' })
          .end(await readFile(join(SITE, '404.html')));
      response.setHeader('Content-Type', TYPES[extname(name)] ?? 'text/plain');
      for (const [header, value] of Object.entries(this.headers(name)))
        response.setHeader(header, value);
      if (!compress) return response.end(body);
      if (!packed.has(name)) packed.set(name, gzipSync(body));
      response.setHeader('Content-Encoding', 'gzip').end(packed.get(name));
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}${PATH}`;
    return this;
  }

  remove() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

let core;

/** See `ask` in scripts/core.js. */
export async function askCore(...values) {
  core ??= loadCore('first.wasm', 'rest.wasm');
  return (await core).ask(...values);
}

/**
 * Calls a method of the page's store of games, such as `get` or `put`. It makes the store as
 * version 1 has it.
 */
export const inStore = (page, method, value) =>
  page.evaluate(
    ([method, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('feldzug');
        opening.onupgradeneeded = () =>
          opening.result.createObjectStore('games', { keyPath: 'id' });
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('games', 'readwrite');
          const request = transaction.objectStore('games')[method](value);
          transaction.oncomplete = () => resolve(request.result);
          opening.result.close();
        };
      }),
    [method, value],
  );

export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
