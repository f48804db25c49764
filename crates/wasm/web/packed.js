// Gets the WebAssembly module, from the web space or out of the single file, and compiles it.
//
// The build packs the module with gzip. So it is small even where a web space compresses nothing,
// and gzip's checksum shows any damage.
import { Refused, tell } from '../../page/web/js/base/backend.js';

/** A download is given up when no byte has come for this long. Each retry waits that much more. */
const STALL_MS = 8000;
/** The pause before a retry doubles, from the first of these to the second. */
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 60_000;

/**
 * Only with these options does every browser use the download that index.html has begun.
 * @type {RequestInit}
 */
const AS_PRELOADED = { mode: 'no-cors', credentials: 'include' };
/**
 * The HTTP cache and the service worker may hold the damaged copy. This replaces it in both.
 * @type {RequestInit}
 */
const AFRESH = { cache: 'reload' };

/**
 * Compiles while the bytes arrive.
 * @param {ReadableStream<BufferSource>} packed
 */
function compile(packed) {
  const code = packed.pipeThrough(new DecompressionStream('gzip'));
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(code, { headers }));
}

/**
 * Rejects if the file is missing or damaged, or if no byte comes for `stallMs`.
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} stallMs
 */
async function download(url, options, stallMs) {
  const stop = new AbortController();
  let timer = 0;
  function restartTimer() {
    clearTimeout(timer);
    timer = window.setTimeout(() => stop.abort(), stallMs);
  }
  const watched = new TransformStream({
    transform(chunk, output) {
      restartTimer();
      output.enqueue(chunk);
    },
  });

  try {
    restartTimer();
    const response = await fetch(url, { ...options, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    return await compile(response.body.pipeThrough(watched, { signal: stop.signal }));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Tries until it succeeds, and lets the page say so meanwhile.
 * @param {string} url
 */
export async function fetchModule(url) {
  for (let failures = 0; ; failures++) {
    try {
      const options = failures === 0 ? AS_PRELOADED : AFRESH;
      const module = await download(url, options, STALL_MS * (failures + 1));
      tell('refetching', false);
      return module;
    } catch (error) {
      console.warn(error);
      tell('refetching', true);
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
}

/** The single file holds the module as Base64. */
export async function embeddedModule() {
  try {
    const text = document.getElementById('module')?.textContent ?? '';
    const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
    return await compile(new Blob([bytes]).stream());
  } catch (error) {
    throw new Refused({ error: 'damaged_file', message: String(error) });
  }
}
