// Calls into `play`. The page and each worker have an instance of their own.
import init, * as core from 'core';
import { Refused } from '../../page/web/js/backend.js';

/** @param {ArrayBuffer} code */
export const startCore = (code) => init({ module_or_path: code });

/** @typedef {{shelves: string[], latestFirst: boolean, skip: number, take: number, deleted: boolean}} Selection */

/**
 * What `local::Next` in `play` says; each `step` has some of the fields.
 * @typedef {object} Next
 * @property {'supply' | 'think' | 'then' | 'done'} step
 * @property {{game: boolean, seat: boolean, papers: boolean, library: Selection | null}} [needs]
 * @property {string} [cost]
 * @property {unknown} [job]
 * @property {import('../../page/web/js/backend.js').Request} [request]
 * @property {unknown} [answer]
 * @property {import('./store.js').Entry[]} [entries]
 * @property {boolean} [released]
 * @property {import('./store.js').Finished | null} [finished]
 */

/** A job's thought is only handed back, so its type is of no account. @type {(name: 'answer' | 'think', first: unknown, second?: unknown) => Next} */
export function call(name, first, second) {
  try {
    return JSON.parse(core[name](JSON.stringify(first), JSON.stringify(second)));
  } catch (error) {
    throw typeof error === 'string' ? new Refused(JSON.parse(error)) : error;
  }
}
