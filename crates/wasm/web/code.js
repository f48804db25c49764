// The compiled WebAssembly module, and the page's own instance of it.
import { startCore } from './core.js';
import { embeddedModule, fetchModule } from './packed.js';

/** @import { Core } from './core.js' */
/** @import { Instruction } from './protocol.js' */

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;
/** @type {Promise<Core> | null} */
let instance = null;

/** The page and its workers share one compiled module. */
export function compiledModule() {
  compiled ??= MODULE_URL ? fetchModule(MODULE_URL) : embeddedModule();
  return compiled;
}

export function ownCore() {
  instance ??= compiledModule().then(startCore);
  return instance;
}

/**
 * Calls `play` on the page's own thread.
 * @param {'answer' | 'think'} name
 * @param {...string} values
 * @returns {Promise<Instruction>}
 */
export async function callHere(name, ...values) {
  const used = ownCore();
  const core = await used;
  // Another call has panicked while this one waited.
  if (used !== instance) return callHere(name, ...values);
  try {
    return core.call(name, values);
  } catch (error) {
    // A panic leaves an instance in the middle of its work, so the next call gets a new one.
    if (error instanceof WebAssembly.RuntimeError) instance = null;
    throw error;
  }
}
