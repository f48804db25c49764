// Calls into `play`. The page and each worker have an instance of their own.
import init, * as core from 'core';
import { Refused } from '../../page/web/js/backend.js';

/** @param {ArrayBuffer} code */
export const startCore = (code) => init({ module_or_path: code });

/**
 * `src/lib.rs` lists the names. Bytes are a file of games, whatever the name.
 * @param {string} name
 * @param {...unknown} values
 * @returns {any}
 */
export function call(name, ...values) {
  const [first] = values;
  try {
    return JSON.parse(
      first instanceof Uint8Array
        ? core.read_file(first)
        : core.call(
            name,
            values.map((value) => JSON.stringify(value)),
          ),
    );
  } catch (error) {
    throw typeof error === 'string' ? new Refused(JSON.parse(error)) : error;
  }
}
