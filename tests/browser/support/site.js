// The static site, on a file server that is as plain as can be.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export { askCore } from './core.js';

const TARGET = new URL('../../../target/', import.meta.url);
export const SITE = fileURLToPath(new URL('site', TARGET));
export const SINGLE_FILE = new URL('feldzug.html', TARGET).href;

/** The packed WebAssembly module's name. */
export const MODULE = /core-\w+\.bin$/;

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
  /**
   * Sends a file. A test replaces this to damage a download, or to hold it back.
   * @type {(response: import('node:http').ServerResponse, body: Buffer, name: string) => unknown}
   */
  send = (response, body) => response.end(body);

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
      if (!compress) return this.send(response, body, name);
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
