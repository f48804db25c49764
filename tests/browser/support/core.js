// The static site's WebAssembly module, called from Node.
import { readFileSync } from 'node:fs';
import { BINDINGS } from '../../../scripts/compile.js';

async function startCore() {
  const { default: bind } = await import(new URL('core.mjs', BINDINGS).href);
  const core = bind();
  await core({ module_or_path: readFileSync(new URL('core_bg.wasm', BINDINGS)) });
  return core;
}

let started;

/**
 * Answers a request as the site does, with the seed 1. `stored` holds the row of one game at most,
 * and is changed in place.
 * @param {unknown[]} stored
 * @param {string} kind
 * @param {{id?: string} & Record<string, unknown>} given
 */
export async function askCore(stored, kind, { id: game = null, ...fields } = {}) {
  started ??= startCore();
  const core = await started;
  const request = JSON.stringify({ kind, game, fields: JSON.stringify(fields) });
  let thought = null;
  for (;;) {
    const now = Date.now();
    const id = now.toString(36).padStart(27, '0');
    const supplied = { entries: stored, deleted: [], ids: [], now, id, seed: '1', thought };
    const next = JSON.parse(core.answer(request, JSON.stringify(supplied)));
    if (!next.job) {
      Object.assign(stored, next.entries);
      return next.answer;
    }
    thought = JSON.parse(core.think(JSON.stringify(next.job)));
  }
}
