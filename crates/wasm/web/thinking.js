// Gives each job a worker of its own. A job that nobody waits for is ended with its worker.
import { Refused } from '../../page/web/js/base/backend.js';
import { callHere, wholeCode } from './code.js';

/**
 * A browser may end a worker without a word. One that does not take a job within this time is
 * replaced.
 */
const TAKING_MS = 5000;
/**
 * So is one that then stays silent for so long. Each further worker gets more time, in case the
 * device is slow.
 */
const WORKING_MS = [15_000, 60_000, 180_000];

/**
 * Where a worker may come from; one that fails before its first word is struck off. A web space may
 * forbid the blob, and the file is gone once there is a new version. With neither, the page itself
 * thinks.
 */
const scripts = [
  ...(WORKER_URL ? [() => String(WORKER_URL)] : []),
  () => (blob ??= URL.createObjectURL(new Blob([WORKER_CODE], { type: 'text/javascript' }))),
];
/** @type {string | undefined} */
let blob;
/**
 * One worker is kept, since it has worked out the evaluation's lookups.
 * @type {Worker | null}
 */
let idle = null;

/** @typedef {import('./core.js').Next} Next */

/** @typedef {{name: 'answer' | 'think', values: string[]}} Call */

/** @param {string} script */
function newWorker(script) {
  try {
    return new Worker(script);
  } catch {
    return null;
  }
}

/**
 * Null if the worker has died.
 * @type {(signal: AbortSignal, call: Call, patienceMs: number) => Promise<Next | null>}
 */
async function attempt(signal, call, patienceMs) {
  const code = await wholeCode();
  signal.throwIfAborted();
  const [script] = scripts;
  if (!script) return callHere(call.name, ...call.values);
  const withNextScript = () => {
    if (scripts[0] === script) scripts.shift();
    return attempt(signal, call, patienceMs);
  };
  const worker = idle ?? newWorker(script());
  if (!worker) return withNextScript();
  let hasSpoken = idle !== null;
  worker.postMessage({ code: idle ? null : code, ...call });
  idle = null;

  const listening = new AbortController();
  let timer = 0;
  try {
    const {
      value = null,
      refusal,
      isBarred,
    } = await new Promise((resolve, reject) => {
      timer = window.setTimeout(resolve, TAKING_MS, {});
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        hasSpoken = true;
        if (data.isAlive) timer = window.setTimeout(resolve, patienceMs, {});
        else resolve(data);
      };
      worker.onerror = () => resolve({ isBarred: !hasSpoken });
      signal.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
    });
    if (isBarred) return withNextScript();
    if (refusal) throw new Refused(refusal);
    if (value) idle ??= worker;
    return value;
  } finally {
    clearTimeout(timer);
    listening.abort();
    if (idle !== worker) worker.terminate();
  }
}

/**
 * A worker stores nothing, so a call can be made again.
 * @type {(signal: AbortSignal, name: 'answer' | 'think', ...values: string[]) => Promise<Next>}
 */
export async function think(signal, name, ...values) {
  for (const patienceMs of WORKING_MS) {
    const value = await attempt(signal, { name, values }, patienceMs);
    if (value) return value;
  }
  throw new Refused({ error: 'no_worker', message: 'no worker has answered' });
}
