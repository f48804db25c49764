// The static site, on a file server that is as plain as can be, and its core, called from here.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const TARGET = new URL('../../../target/', import.meta.url);
export const SITE = fileURLToPath(new URL('site', TARGET));
export const SINGLE_FILE = new URL('feldzug.html', TARGET).href;

const PATH = '/spiele/feldzug/';
/** It knows no type for `.wasm`. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

export class Site {
  folder = SITE;

  async start({ compress = false } = {}) {
    const packed = new Map();
    this.server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, 'http://site');
      const name = pathname.slice(PATH.length) || 'index.html';
      const body = pathname.startsWith(PATH) && (await readFile(join(this.folder, name)).catch(() => null));
      if (!body)
        return response.writeHead(404, { 'Content-Type': 'text/html' }).end(await readFile(join(SITE, '404.html')));
      response.setHeader('Content-Type', TYPES[extname(name)] ?? 'text/plain');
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

/** Answers a request as the site does, with the seed 1. `entries` holds one game at most, and is changed in place. */
export async function askCore(entries, kind, { id: game = null, ...fields } = {}, thought = null) {
  core ??= import(
    `data:text/javascript,${encodeURIComponent(readFileSync(new URL('wasm/bindings/core.js', TARGET), 'utf8'))}`
  ).then((module) => {
    module.initSync({ module: readFileSync(new URL('wasm/bindings/core_bg.wasm', TARGET)) });
    return module;
  });
  const { answer, think } = await core;
  const now = Date.now();
  const supplied = { now, seed: '1', id: now.toString(36).padStart(9, '0'), entries, deleted: [], ids: [], thought };
  const next = JSON.parse(
    answer(JSON.stringify({ kind, game, fields: JSON.stringify(fields) }), JSON.stringify(supplied)),
  );
  if (next.job) return askCore(entries, kind, { id: game, ...fields }, JSON.parse(think(JSON.stringify(next.job))));
  Object.assign(entries, next.entries);
  return next.answer;
}

/** Calls a method of the page's store of games, such as `get` or `put`. It makes the store as version 1 has it. */
export const inStore = (page, method, value) =>
  page.evaluate(
    ([method, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('feldzug');
        opening.onupgradeneeded = () => opening.result.createObjectStore('games', { keyPath: 'id' });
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
