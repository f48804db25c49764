// Gives each job a worker of its own. A job that nobody waits for is ended with its worker.
import { Refused } from '../../page/web/js/base/backend.js';
import { callHere, compiledModule } from './code.js';

/** @import { Instruction } from './protocol.js' */

/** @typedef {{name: 'answer' | 'think', values: string[]}} Call */
/**
 * How a call ended. It is empty if the worker has died.
 * @typedef {object} Outcome
 * @property {Instruction} [value]
 * @property {Refused['refusal']} [refusal]
 * @property {boolean} [isBarred] The worker's script could not be started at all.
 */

/**
 * A browser may end a worker without telling the page. A worker that does not confirm a call within
 * this time is replaced.
 */
const CONFIRMING_MS = 5000;
/**
 * So is one that takes longer than this to answer. Each further worker gets more time, in case the
 * device is slow.
 */
const WORKING_MS = [15_000, 60_000, 180_000];

/**
 * The addresses of the worker's script; one that cannot be started is removed. The file is gone
 * once there is a new version, and a web space may forbid the blob. With neither, the page itself
 * thinks.
 */
const scripts = [
  ...(WORKER_URL ? [WORKER_URL] : []),
  URL.createObjectURL(new Blob([WORKER_CODE], { type: 'text/javascript' })),
];

/**
 * One worker is kept between jobs, since it has already computed the evaluation's lookup tables.
 * @type {Worker | null}
 */
let idle = null;

/**
 * Null if the browser forbids this script.
 * @param {string} script
 */
function newWorker(script) {
  try {
    return new Worker(script);
  } catch {
    return null;
  }
}

/**
 * Waits for the end of the call that a worker has been given. Rejects if the signal aborts.
 * @param {Worker} worker
 * @param {{isNew: boolean, patienceMs: number, signal: AbortSignal}} options
 * @returns {Promise<Outcome>}
 */
async function outcomeOf(worker, { isNew, patienceMs, signal }) {
  const listening = new AbortController();
  let hasStarted = !isNew;
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      timer = window.setTimeout(resolve, CONFIRMING_MS, {});
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        hasStarted = true;
        if (data.isAlive) timer = window.setTimeout(resolve, patienceMs, {});
        else resolve(data);
      };
      worker.onerror = () => resolve({ isBarred: !hasStarted });
      signal.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
    });
  } finally {
    clearTimeout(timer);
    listening.abort();
  }
}

/**
 * Null if the worker has died.
 * @type {(signal: AbortSignal, call: Call, patienceMs: number) => Promise<Instruction | null>}
 */
async function attempt(signal, call, patienceMs) {
  const module = await compiledModule();
  signal.throwIfAborted();
  const [script] = scripts;
  if (!script) return callHere(call.name, ...call.values);
  const withNextScript = () => {
    if (scripts[0] === script) scripts.shift();
    return attempt(signal, call, patienceMs);
  };

  const isNew = idle === null;
  const worker = idle ?? newWorker(script);
  if (!worker) return withNextScript();
  idle = null;
  try {
    worker.postMessage({ module: isNew ? module : null, ...call });
    const { value, refusal, isBarred } = await outcomeOf(worker, { isNew, patienceMs, signal });
    if (isBarred) return withNextScript();
    if (refusal) throw new Refused(refusal);
    if (value) idle ??= worker;
    return value ?? null;
  } finally {
    if (idle !== worker) worker.terminate();
  }
}

/**
 * Calls `play` in a worker. A worker stores nothing, so if it dies the call is made again.
 * @type {(signal: AbortSignal, name: 'answer' | 'think', ...values: string[]) => Promise<Instruction>}
 */
export async function think(signal, name, ...values) {
  for (const patienceMs of WORKING_MS) {
    const value = await attempt(signal, { name, values }, patienceMs);
    if (value) return value;
  }
  throw new Refused({ error: 'no_worker', message: 'no worker has answered' });
}
