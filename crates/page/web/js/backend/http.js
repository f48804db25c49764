// Requests to the server. Those that are safe to repeat wait out a missing server.
import { Refused, tell } from '../backend.js';
import { either } from '../dom.js';

const RETRY_MS = 700;
const PATIENCE_MS = 10_000;
const UPLOAD_PATIENCE_MS = 60_000;
const PASSING = ['rate_limited', 'busy'];
const NO_SERVER = [502, 503, 504];
/** @type {Record<number, string>} */
const PROXY_REFUSALS = { 413: 'too_large', 429: 'rate_limited' };

/** @type {Promise<void> | null} */
let outage = null;

export const pause = (ms = RETRY_MS) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Gives `work` a signal that aborts after so long. Null if it fails.
 * @type {<T>(ms: number, work: (signal: AbortSignal) => Promise<T>) => Promise<T | null>}
 */
async function within(ms, work) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ms);
  const outcome = await work(late.signal).catch(() => null);
  clearTimeout(timer);
  late.abort();
  return outcome;
}

const healthy = async () => (await within(PATIENCE_MS, (signal) => fetch('/healthz', { signal })))?.ok ?? false;

function untilReachable() {
  outage ??= (async () => {
    tell('reachable', false);
    do await pause();
    while (!(await healthy()));
    outage = null;
    tell('reachable', true);
  })();
  return outage;
}

export async function outlastOutage() {
  if (await healthy()) return false;
  await untilReachable();
  return true;
}

/**
 * A GET, or with a body a POST. Once the signal aborts, the request is dropped and the promise rejects.
 * A `patient` one also waits out a server that asks for a pause. A `plain` one is answered with text.
 * With `keepalive` it outlasts the page.
 * @param {string} path
 * @param {object} [body]
 * @param {{repeatable?: boolean, patient?: boolean, plain?: boolean, keepalive?: boolean, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, options = {}) {
  const { repeatable = true, patient = false, plain = false, signal = new AbortController().signal } = options;
  const post = body && { method: 'POST', ...pack(body) };
  const patienceMs = body instanceof Blob ? UPLOAD_PATIENCE_MS : PATIENCE_MS;
  for (;;) {
    const answer = await within(patienceMs, async (late) =>
      unpack(
        await fetch(path, { ...post, keepalive: options.keepalive, cache: 'no-store', signal: either(signal, late) }),
        plain,
      ),
    );
    signal.throwIfAborted();
    if (answer?.ok) return answer.value;
    if (answer) {
      const refused = new Refused(answer.value);
      if (!patient || !PASSING.includes(refused.refusal.error)) throw refused;
      tell('trouble', refused);
      await pause(Math.min(Math.max(answer.retryMs, RETRY_MS), PATIENCE_MS));
    } else {
      const back = untilReachable();
      if (!repeatable) throw new Refused({ error: 'unreachable', message: path });
      await back;
    }
  }
}

/** @type {(body: object) => RequestInit} */
const pack = (body) =>
  body instanceof Blob ? { body } : { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };

/**
 * What is not JSON comes from a proxy. Null if that proxy cannot reach the server.
 * @param {Response} response
 * @param {boolean} plain
 */
async function unpack(response, plain) {
  const { ok, status, headers } = response;
  const text = await response.text();
  const retryMs = Number(headers.get('Retry-After')) * 1000 || 0;
  try {
    return { ok, retryMs, value: ok && plain ? text : JSON.parse(text) };
  } catch {
    if (NO_SERVER.includes(status)) return null;
    return { ok: false, retryMs, value: { error: PROXY_REFUSALS[status] ?? 'internal', message: text } };
  }
}

/** @type {(area: 'api' | 'ui', id: string, rest?: string) => string} */
export const gamePath = (area, id, rest = '') => `/${area}/games/${encodeURIComponent(id)}${rest}`;
