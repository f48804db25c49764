// Gets the WebAssembly code, and starts the page's own instance. The first screen does not wait for it.
import { Refused } from '../../page/web/js/backend.js';
import { startCore } from './core.js';

/** @param {string} url */
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Read as bytes, it works whatever type the web space gives it.
  return response.arrayBuffer();
}

function embedded() {
  const packed = Uint8Array.from(atob(document.getElementById('core')?.textContent ?? ''), (byte) =>
    byte.charCodeAt(0),
  );
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** @type {Promise<ArrayBuffer> | null} */
let loading = null;

/** Resolves once `call` works. After a failure, the next call tries again. */
export function code() {
  loading ??= (CORE_URL ? fetched(CORE_URL) : embedded())
    .then((bytes) => startCore(bytes).then(() => bytes))
    .catch((error) => {
      loading = null;
      throw new Refused({ error: 'not_loaded', message: String(error) });
    });
  return loading;
}
