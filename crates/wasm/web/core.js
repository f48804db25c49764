// Calls into `play`. The page and each worker have an instance of their own.
import bind from 'core';
import { Refused } from '../../page/web/js/base/backend.js';

/** @import { Instruction } from './protocol.js' */

/** @typedef {Awaited<ReturnType<typeof startCore>>} Core */

/** @param {WebAssembly.Module} module */
export async function startCore(module) {
  const core = bind();
  await core({ module_or_path: module });

  /**
   * Takes JSON, and parses the answer. What `think` returns is typed as `Instruction` too: the page never
   * looks into it, and only passes it back to `answer`.
   * @type {(name: 'answer' | 'think', values: string[]) => Instruction}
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
