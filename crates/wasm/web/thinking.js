// Gives each job a worker of its own. A job that nobody waits for is ended with its worker.
import { Refused } from '../../page/web/js/backend.js';
import { code } from './code.js';

/** From a blob, a worker also starts under `file://`, and is always of the page's version. @type {string | undefined} */
let script;
/** One worker is kept, since it has worked out the evaluation's lookups. @type {Worker | null} */
let idle = null;

/** @type {(signal: AbortSignal, name: 'answer' | 'think', ...values: unknown[]) => Promise<import('./core.js').Next>} */
export async function think(signal, name, ...values) {
  const bytes = await code();
  signal.throwIfAborted();
  script ??= URL.createObjectURL(new Blob([WORKER_CODE], { type: 'text/javascript' }));
  const worker = idle ?? new Worker(script);
  worker.postMessage({ code: idle ? null : bytes, name, values });
  idle = null;

  const listening = new AbortController();
  try {
    const { value, refusal } = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => reject(new Error(`the worker failed: ${event.message}`));
      signal.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
    });
    if (refusal) throw new Refused(refusal);
    idle ??= worker;
    return value;
  } finally {
    listening.abort();
    if (idle !== worker) worker.terminate();
  }
}
