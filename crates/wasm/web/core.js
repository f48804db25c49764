// Calls into `play`. The page and each worker have an instance of their own.
import init, * as core from 'core';
import { Refused } from '../../page/web/js/backend.js';

export const { twinKey } = core;

/** @param {ArrayBuffer} code */
export const startCore = (code) => init({ module_or_path: code });

/**
 * What `Needs` and `Selection` in `play` say.
 * @typedef {{game: boolean, library: Selection | null}} Needs
 * @typedef {{by: 'latest', shelves: string[], skip: number, take: number, deleted: boolean} | {by: 'contents'} | {by: 'ids', ids: string[]} | {by: 'keys', keys: string[]}} Selection
 */

/**
 * What `local::Next` in `play` says; each `step` has some of the fields.
 * @typedef {object} Next
 * @property {'supply' | 'think' | 'then' | 'done'} step
 * @property {Needs} [needs]
 * @property {unknown} [job]
 * @property {import('../../page/web/js/backend.js').Request} [request]
 * @property {unknown} [answer]
 * @property {import('./rows.js').Entry[]} [entries]
 * @property {boolean} [released]
 * @property {import('./rows.js').Row[]} [results]
 */

/** It takes JSON. A job's thought is only handed back, so its type is of no account. @type {(name: 'answer' | 'think', first: string, second?: string) => Next} */
export function call(name, first, second = 'null') {
  try {
    return JSON.parse(core[name](first, second));
  } catch (error) {
    throw typeof error === 'string' ? new Refused(JSON.parse(error)) : error;
  }
}
