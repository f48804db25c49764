// Calls into `play`. The page and each worker have an instance of their own.
import bind from 'core';
import { Refused } from '../../page/web/js/base/backend.js';

/**
 * What `Needs` and `Selection` in `play` say.
 * @typedef {{game: boolean, library: Selection | null}} Needs
 * @typedef {{by: 'latest'; shelves: string[]; skip: number; take: number; deleted: boolean}
 *   | {by: 'contents'}
 *   | {by: 'ids'; ids: string[]}
 *   | {by: 'keys'; keys: string[]}} Selection
 */

/**
 * What `local::Next` in `play` says; each `step` has some of the fields.
 * @typedef {object} Next
 * @property {'supply' | 'think' | 'then' | 'done'} step
 * @property {Needs} [needs]
 * @property {unknown} [job]
 * @property {import('../../page/web/js/base/backend.js').Request} [request]
 * @property {unknown} [answer]
 * @property {import('./rows.js').Entry[]} [entries]
 * @property {boolean} [released]
 * @property {import('./rows.js').Row[]} [results]
 */

/** @typedef {Awaited<ReturnType<typeof startCore>>} Core */

/** @param {WebAssembly.Module} module */
export async function startCore(module) {
  const core = bind();
  await core({ module_or_path: module });

  /**
   * Takes JSON, and parses the answer. What `think` returns is typed as `Next` too: the page never
   * looks into it, and only passes it back to `answer`.
   * @type {(name: 'answer' | 'think', values: string[]) => Next}
   */
  function call(name, [value = '', supplied = '']) {
    try {
      return JSON.parse(core[name](value, supplied));
    } catch (error) {
      throw typeof error === 'string' ? new Refused(JSON.parse(error)) : error;
    }
  }
  return { call, twinKey: core.twinKey };
}
