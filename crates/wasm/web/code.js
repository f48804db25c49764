// Gets the WebAssembly code, and runs the page's own instance. The code's first part is enough for
// a first turn.
import { XzReadableStream } from 'xz-decompress';
import { Refused } from '../../page/web/js/base/backend.js';
import { startCore } from './core.js';
import { packed } from './packed.js';

/** @import { Core, Next } from './core.js' */

/**
 * After a failure, the next call tries again.
 * @type {<T>(make: () => Promise<T>) => () => Promise<T>}
 */
function once(make) {
  /** @type {ReturnType<typeof make> | null} */
  let made = null;
  return () =>
    (made ??= make().catch((error) => {
      made = null;
      throw error instanceof Refused
        ? error
        : new Refused({ error: 'not_loaded', message: String(error) });
    }));
}

/**
 * The parts are one packed stream. The first alone ends in a fault, a little after its code.
 * @param {Uint8Array[]} parts
 */
async function unpacked(parts) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const sink = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
  const stream = new ReadableStream({
    start(source) {
      for (const part of parts) source.enqueue(part);
      source.close();
    },
  });
  const fault = await new XzReadableStream(stream).pipeTo(sink).catch((error) => error);
  const code = new ArrayBuffer(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    new Uint8Array(code).set(chunk, at);
    at += chunk.length;
  }
  if (fault && (parts.length > 1 || code.byteLength < FIRST_LENGTH)) throw fault;
  return [code.slice(0, FIRST_LENGTH), code.slice(FIRST_LENGTH)].slice(0, parts.length);
}

const firstCode = once(async () => unpacked([await packed(0)]));
export const wholeCode = once(async () => unpacked([await packed(0), await packed(1)]));

/** @type {Core | null} */
let core = null;
/** @type {Promise<unknown> | null} */
let starting = null;

/**
 * The page's instance, which with `isWhole` has all the code.
 * @param {boolean} isWhole
 */
export async function ownCore(isWhole) {
  const parts = await (isWhole ? wholeCode() : firstCode());
  while (!core || (isWhole && !core.isWhole)) {
    starting ??= startCore(parts)
      .then((started) => (core = started))
      .finally(() => (starting = null));
    await starting;
  }
  return core;
}

/** @type {(name: 'answer' | 'think', ...values: string[]) => Promise<Next>} */
export async function callHere(name, ...values) {
  for (let needsAll = false; ; ) {
    const used = await ownCore(needsAll);
    try {
      if (used === core) return used.call(name, values);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      // A trap leaves an instance in the middle of its work.
      core = null;
      if (used.isWhole) throw error;
      needsAll = true;
    }
  }
}
