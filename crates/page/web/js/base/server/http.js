// Requests to the server. Those that are safe to repeat wait out a missing server.
import { Refused, tell } from '../backend.js';
import { either } from '../dom.js';
import { kept } from '../preferences.js';

/** @import { Backend, Manner } from '../backend.js' */

const RETRY_MS = 700;
const PATIENCE_MS = 10_000;
const UPLOAD_PATIENCE_MS = 60_000;
/** Probes overlap, and give up soon enough to leave one of the browser's connections free. */
const PROBE_PATIENCE_MS = 3500;
/** A browser keeps so many connections to one server. */
const CONNECTIONS = 6;
const FLUSH_PATIENCE_MS = 1000;
const LARGE_BODY = 16_384;
const PASSING = ['rate_limited', 'busy'];
const NO_SERVER = [502, 503, 504];
/** @type {Record<number, string>} */
const PROXY_REFUSALS = { 413: 'too_large', 429: 'rate_limited' };

/** The page's version, from this module's address: `/v/VERSION/js/...`. */
const VERSION = { 'Feldzug-Page': new URL(import.meta.url).pathname.split('/')[2] ?? '' };
const reloads = kept('feldzug.reload.v1', 'sessionStorage');

/** @type {Promise<void> | null} */
let outage = null;
let isReloading = false;
/**
 * Each ends an attempt that is under way.
 * @type {Set<AbortController>}
 */
const attempts = new Set();

export const pause = (ms = RETRY_MS) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Gives `work` a signal that aborts after so long. Null if it fails.
 * @type {<T>(ms: number, work: (signal: AbortSignal) => Promise<T>) => Promise<T | null>}
 */
async function within(ms, work) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ms);
  attempts.add(late);
  const outcome = await work(late.signal).catch(() => null);
  attempts.delete(late);
  clearTimeout(timer);
  late.abort();
  return outcome;
}

/**
 * Reloads the page, which loses nothing: unconfirmed steps are in the tab's storage. If a cache
 * brings the same old version again, it throws instead of reloading for ever.
 * @returns {Promise<never>}
 */
async function takeNewVersion() {
  const left = VERSION['Feldzug-Page'];
  if (reloads.read().left === left && !isReloading) {
    throw new Refused({ error: 'new_version', message: left });
  }
  reloads.write({ left });
  isReloading = true;
  location.reload();
  return new Promise(() => {});
}

/** Whether the server answers at all, even with an error. */
async function healthy(patienceMs = PATIENCE_MS) {
  const answer = await within(patienceMs, async (signal) =>
    unpack(await fetch('/healthz', { headers: VERSION, signal, cache: 'no-store' })),
  );
  if (answer?.value.error === 'new_version') await takeNewVersion().catch(() => {});
  return answer !== null;
}

/**
 * Probes until the server answers. A probe that hangs does not hold up the next.
 * @returns {Promise<void>}
 */
function firstAnswer() {
  return new Promise((resolve) => {
    const timer = setInterval(async () => {
      if (await healthy(PROBE_PATIENCE_MS)) resolve(clearInterval(timer));
    }, RETRY_MS);
  });
}

function untilReachable() {
  outage ??= (async () => {
    tell('reachable', false);
    await firstAnswer();
    outage = null;
    tell('reachable', true);
  })();
  return outage;
}

/**
 * Gives up on all connections, because one has gone silent. Requests that are under way are sent
 * again once the server answers. The browser would send them over its idle connections, which may
 * be dead too, so each of those gets a probe: one that is given up closes its connection.
 */
export function reconnect() {
  for (const attempt of attempts) attempt.abort();
  for (let count = 0; count < CONNECTIONS; count++) healthy(FLUSH_PATIENCE_MS);
  untilReachable();
}

export async function outlastOutage() {
  if (await healthy()) return false;
  await untilReachable();
  return true;
}

/**
 * A GET, or with a body in JSON a POST.
 * @template Answer
 * @param {string} path
 * @param {string | undefined} body
 * @param {Manner} manner
 * @returns {Promise<Answer>}
 */
export async function request(
  path,
  body,
  { once, patient, keepalive, token, signal = new AbortController().signal },
) {
  const headers = {
    ...VERSION,
    'Content-Type': 'application/json',
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  let hasNewCookie = false;
  const patienceMs = body && body.length > LARGE_BODY ? UPLOAD_PATIENCE_MS : PATIENCE_MS;
  /** @param {AbortSignal} late */
  async function send(late) {
    const method = body ? 'POST' : 'GET';
    const options = { method, headers, body, keepalive, signal: either(signal, late) };
    return unpack(await fetch(path, { ...options, cache: 'no-store' }));
  }
  // A request that is sent into a known outage may hang for long after the server is back.
  if (outage && !once && !keepalive) await outage;
  for (;;) {
    const answer = await within(patienceMs, send);
    signal.throwIfAborted();
    if (!answer) {
      const back = untilReachable();
      if (once) throw new Refused({ error: 'unreachable', message: path });
      await back;
      continue;
    }
    if (answer.ok) return answer.value;
    if (answer.value.error === 'new_version') await takeNewVersion();
    // This refusal sets a new cookie, so the request gets one more try.
    if (answer.value.error === 'no_cookie' && !hasNewCookie) {
      hasNewCookie = true;
      continue;
    }
    const refused = new Refused(answer.value);
    if (!patient || !PASSING.includes(refused.refusal.error)) throw refused;
    tell('trouble', refused);
    await pause(Math.min(Math.max(answer.retryMs, RETRY_MS), PATIENCE_MS));
  }
}

/** @type {Backend['carry']} */
export const carry = ({ kind, game, fields }, manner) =>
  request(
    `/ui/ask/${kind}${game === null ? '' : `?game=${encodeURIComponent(game)}`}`,
    fields,
    manner,
  );

/**
 * Reads a response. One that is not JSON comes from a proxy; null if that cannot reach the server.
 * @param {Response} response
 */
async function unpack(response) {
  const { ok, status, headers } = response;
  const text = await response.text();
  const retryMs = Number(headers.get('Retry-After')) * 1000 || 0;
  try {
    return { ok, retryMs, value: JSON.parse(text) };
  } catch {
    if (NO_SERVER.includes(status)) return null;
    return {
      ok: false,
      retryMs,
      value: { error: PROXY_REFUSALS[status] ?? 'internal', message: text },
    };
  }
}

/** @type {(id: string, route: string) => string} */
export const gamePath = (id, route) => `/ui/games/${encodeURIComponent(id)}/${route}`;
