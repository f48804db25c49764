// The page's only way to the game. Requests that are safe to repeat wait out a missing server.

/** @import { Draft, GameSummary, GameView, Order, Refusal, Side, Thoughts } from './types.js' */
/** @typedef {{opponent: string, side?: Side, order?: Order, rows?: number, rounds?: number, original?: boolean, position?: string}} GameSettings */

const RETRY_MS = 700;
const PATIENCE_MS = 10_000;

export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** @type {Set<(reachable: boolean) => void>} */
const watchers = new Set();
/** @type {Promise<void> | null} */
let outage = null;

/** @param {(reachable: boolean) => void} watcher Told when the server goes and when it is back. */
export function watchConnection(watcher) {
  watchers.add(watcher);
}

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

async function healthy() {
  const response = await fetch('/healthz', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  return response?.ok ?? false;
}

function untilReachable() {
  outage ??= (async () => {
    for (const watcher of watchers) watcher(false);
    do await pause();
    while (!(await healthy()));
    outage = null;
    for (const watcher of watchers) watcher(true);
  })();
  return outage;
}

/** If the server is gone, waits for it. Tells whether it was gone. */
export async function outlastOutage() {
  if (await healthy()) return false;
  await untilReachable();
  return true;
}

/**
 * A GET, or with a body a POST. Once the signal aborts, the request is dropped and the promise rejects.
 * @param {string} path
 * @param {object} [body]
 * @param {{repeatable?: boolean, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, { repeatable = true, signal = new AbortController().signal } = {}) {
  const post = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  for (;;) {
    const patience = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    const answer = await fetch(path, { ...post, cache: 'no-store', signal: patience })
      .then(async (response) => ({ ok: response.ok, text: await response.text() }))
      .catch(() => null);
    signal.throwIfAborted();
    if (answer) return unpack(answer);
    const back = untilReachable();
    if (!repeatable) throw new Refused({ error: 'unreachable', message: path });
    await back;
  }
}

/** @param {{ok: boolean, text: string}} answer */
function unpack({ ok, text }) {
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused({ error: 'internal', message: text });
  }
  if (!ok) throw new Refused(value);
  return value;
}

/** @type {(area: 'api' | 'ui', id: string, rest?: string) => string} */
export const gamePath = (area, id, rest = '') => `/${area}/games/${encodeURIComponent(id)}${rest}`;

/** @type {(settings: GameSettings) => Promise<GameView>} */
export const createGame = (settings) => request('/ui/games', settings, { repeatable: false });

/** @type {() => Promise<GameSummary[]>} */
export const listGames = async () => (await request('/ui/games')).games;

/** @type {(id: string) => Promise<GameView>} */
export const loadGame = (id) => request(gamePath('api', id));

/** @type {(id: string, turn: {round: number, turn: string, revision: number}) => Promise<GameView>} */
export const playTurn = (id, turn) => request(gamePath('api', id, '/turns'), turn);

/** @type {(id: string, version: number) => Promise<GameView>} */
export const takeBack = (id, version) => request(gamePath('ui', id, '/take-back'), { version });

/** @type {(id: string, side: Side) => Promise<GameView>} */
export const resign = (id, side) => request(gamePath('ui', id, '/resign'), { side });

/** @type {(id: string, round: number) => Promise<GameView>} */
export const markSeen = (id, round) => request(gamePath('ui', id, '/seen'), { round }, { repeatable: false });

/** @type {(id: string) => Promise<GameView>} */
export const rematch = (id) => request(gamePath('ui', id, '/rematch'), {});

/** @type {(id: string) => Promise<Thoughts[]>} */
export const loadThoughts = async (id) => (await request(gamePath('ui', id, '/thoughts'))).thoughts;

/** @type {(position: string, steps: string[]) => Promise<Draft>} */
export const loadDraft = (position, steps) => request('/ui/draft', { position, steps });

/**
 * Reports a game now and after every change, through outages, until the signal aborts.
 * @param {string} id
 * @param {(view: GameView) => void} onView
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Rejects if the game cannot be had.
 */
export async function followGame(id, onView, signal) {
  const address = new URL(gamePath('ui', id, '/live'), location.href.replace(/^http/, 'ws'));
  while (!signal.aborted) {
    const view = await loadGame(id);
    if (signal.aborted) return;
    onView(view);
    const socket = new WebSocket(address);
    const close = () => socket.close();
    signal.addEventListener('abort', close);
    socket.addEventListener('message', (event) => onView(JSON.parse(event.data)));
    await new Promise((resolve) => socket.addEventListener('close', resolve));
    signal.removeEventListener('abort', close);
    await pause();
  }
}
