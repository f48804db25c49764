// The static site's WebAssembly, called from Node: by the build, and by tests.
import { readFileSync } from 'node:fs';

export const BINDINGS = new URL('../target/wasm/bindings/', import.meta.url);

/**
 * Starts the code in these files: one whole module, or its two parts.
 * @param {string} first
 * @param {string} [rest]
 * @param {string} seed
 */
export async function loadCore(first, rest, seed = '1') {
  const core = (await import(new URL('core.mjs', BINDINGS).href)).default();
  const primary = await core({ module_or_path: readFileSync(new URL(first, BINDINGS)) });
  if (rest) await WebAssembly.instantiate(readFileSync(new URL(rest, BINDINGS)), { primary });

  /**
   * Answers a request as the site does. `entries` holds one game at most, and is changed in place.
   * @type {(
   *   entries: unknown[],
   *   kind: string,
   *   fields?: {id?: string} & Record<string, unknown>,
   *   thought?: unknown,
   * ) => any}
   */
  function ask(entries, kind, { id: game, ...fields } = {}, thought = null) {
    const [now, request] = [
      Date.now(),
      JSON.stringify({ kind, game: game ?? null, fields: JSON.stringify(fields) }),
    ];
    core.answer(request, 'null');
    const supplied = {
      entries,
      deleted: [],
      ids: [],
      now,
      id: now.toString(36).padStart(27, '0'),
      seed,
      thought,
    };
    const next = JSON.parse(core.answer(request, JSON.stringify(supplied)));
    if (next.job)
      return ask(
        entries,
        kind,
        { id: game, ...fields },
        JSON.parse(core.think(JSON.stringify(next.job))),
      );
    Object.assign(entries, next.entries);
    return next.answer;
  }
  return { ask, exports: primary };
}
