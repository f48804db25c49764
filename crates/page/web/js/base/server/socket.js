// Follows a game through dropped connections, sleeping devices and restarts of the server.

import { ask, Refused, tell, watch } from '../backend.js';
import { either } from '../dom.js';
import { watchContact } from './contact.js';
import { gamePath, pause, request } from './http.js';

/** @import { Game } from '../types.js' */

/** The server pings at least every 20 s. */
const SILENCE_MS = 45_000;
const OPENING_MS = 5000;
/** In a timed game the next poll must come before the wait counts as silence. */
const TIMED_OPENING_MS = 2000;
const RECONNECT_MS = 700;
const MOST_DOUBLINGS = 4;
const FAILURES_TOLD = 3;

/** @type {(action: () => void, signal: AbortSignal) => void} */
function onWaking(action, signal) {
  addEventListener('online', action, { signal });
  document.addEventListener(
    'visibilitychange',
    () => {
      if (!document.hidden) action();
    },
    { signal },
  );
}

/**
 * Passes on a socket's views, and tells why that ended: the socket was `refused` before its first
 * message, `lost` later, or is `doubted` after a silence or the device's sleep.
 * @param {WebSocket} socket
 * @param {ReturnType<typeof watchContact>} contact
 * @param {(view: Game) => void} onView
 * @param {AbortSignal} left
 * @returns {Promise<'refused' | 'lost' | 'doubted'>}
 */
function listen(socket, contact, onView, left) {
  const ended = new AbortController();
  const { signal } = ended;
  let heard = false;
  let silence = 0;
  return new Promise((resolve) => {
    /** @param {'refused' | 'lost' | 'doubted'} why */
    const end = (why) => {
      ended.abort();
      clearTimeout(silence);
      clearTimeout(opening);
      resolve(why);
    };
    const doubt = () => end('doubted');
    // Some networks swallow a WebSocket without refusing it.
    const giveUpOpening = () => {
      if (socket.readyState === WebSocket.CONNECTING) end('refused');
    };
    const opening = setTimeout(giveUpOpening, contact.isTimed() ? TIMED_OPENING_MS : OPENING_MS);
    const awaitPing = () => {
      clearTimeout(silence);
      silence = window.setTimeout(doubt, SILENCE_MS);
    };
    /** @param {MessageEvent<string>} event */
    const hear = ({ data }) => {
      heard = true;
      awaitPing();
      if (data === 'ping') contact.hear();
      else onView(JSON.parse(data));
    };
    socket.addEventListener('message', hear, { signal });
    socket.addEventListener('close', () => end(heard ? 'lost' : 'refused'), { signal });
    left.addEventListener('abort', doubt, { signal });
    onWaking(doubt, signal);
    watch('inTouch', (isInTouch) => isInTouch || doubt(), signal);
    awaitPing();
  });
}

/**
 * Whether the clocks rest after a downtime until this browser makes a request.
 * @param {Game} view
 */
const isAwaited = ({ clock, seats }) => seats.some((side) => clock?.rest?.awaited.includes(side));

/**
 * Reports a game now and after every change, until the signal aborts. While no socket is to be had,
 * it polls.
 * @param {string} id
 * @param {(view: Game) => void} onView
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Rejects if the game cannot be had.
 */
export async function followGame(id, onView, signal) {
  const address = new URL(gamePath(id, 'live'), location.href.replace(/^http/, 'ws'));
  /**
   * A doubted socket stays open until the next has sent a view, so that the friend does not see
   * us leave.
   * @type {WebSocket[]}
   */
  const sockets = [];
  /** @param {number} count */
  const keepNewest = (count) => {
    for (const socket of sockets.splice(0, Math.max(0, sockets.length - count))) socket.close();
  };
  const ended = new AbortController();
  const contact = watchContact(either(signal, ended.signal));
  const manner = { patient: true, signal };
  /** @param {Game} view */
  const show = (view) => {
    contact.hear(view);
    onView(view);
  };
  /** @param {Game} view */
  const onPush = (view) => {
    keepNewest(1);
    show(view);
    // The socket brings what this request changes. If it fails, the rest ends by itself.
    if (isAwaited(view)) ask('game', { id }, manner).catch(() => {});
  };
  let failures = 0;
  try {
    while (!signal.aborted) {
      // A poll also tells the friend that we are here, as a socket would.
      if (failures > 0) show(await request(gamePath(id, 'poll'), '{}', manner));
      else show(await ask('game', { id }, manner));
      const socket = new WebSocket(address);
      sockets.push(socket);
      keepNewest(2);
      const why = await listen(socket, contact, onPush, signal);
      if (why === 'doubted') continue;
      keepNewest(0);
      if (why === 'lost') contact.lose();
      failures = why === 'refused' ? failures + 1 : 0;
      if (failures === FAILURES_TOLD) {
        tell('trouble', new Refused({ error: 'not_live', message: address.pathname }));
      }
      const doublings = contact.isTimed() ? 0 : Math.min(failures, MOST_DOUBLINGS);
      await pause(RECONNECT_MS * 2 ** doublings);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    ended.abort();
    keepNewest(0);
  }
}
