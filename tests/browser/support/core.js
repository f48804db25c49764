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
  let jobResult = null;
  for (;;) {
    const now = Date.now();
    const id = now.toString(36).padStart(27, '0');
    const rows = { named: game ? stored : [] };
    const supplied = JSON.stringify({ rows, now, id, seed: '1', jobResult });
    const instruction = JSON.parse(core.answer(request, supplied));
    if (instruction.do === 'finish') {
      Object.assign(stored, instruction.writes.games);
      return instruction.answer;
    }
    jobResult = JSON.parse(core.think(JSON.stringify(instruction.job)));
  }
}
