// The rooms that this browser knows, and keeping up with one of them.
import { ask } from '../../base/backend.js';
import { either } from '../../base/dom.js';
import { kept } from '../../base/preferences.js';

/** @import { Room } from '../../base/types.js' */

export const POLL_MS = 1500;

/**
 * The rooms of this browser by their ids: each with its `name`, and for the organiser the `token`
 * and the server's `address` that they have chosen.
 */
export const rooms = kept('feldzug.rooms.v1');

/** @type {(id: string, known: {name?: string, token?: string, address?: string}) => unknown} */
export const noteRoom = (id, known) =>
  rooms.write({ [id]: { ...Object(rooms.read()[id]), ...known } });

/**
 * Waits for the next poll, or until the page is shown or hidden.
 * @param {AbortSignal} signal
 */
export function pause(signal) {
  const over = new AbortController();
  return new Promise((resolve) => {
    const timer = setTimeout(() => over.abort(), POLL_MS);
    document.addEventListener('visibilitychange', () => over.abort(), { signal: over.signal });
    either(signal, over.signal).addEventListener('abort', () => resolve(clearTimeout(timer)));
  });
}

/**
 * Reports a room until the signal aborts. `ended` rejects if it cannot be had. `send` shows the
 * answer to a request.
 * @param {string} id
 * @param {{boards?: boolean, token?: string, signal: AbortSignal}} manner
 * @param {(room: Room) => void} onRoom
 */
export function watchRoom(id, { boards = false, token, signal }, onRoom) {
  let answers = 0;
  async function poll() {
    while (!signal.aborted) {
      const before = answers;
      const room = await ask('room', { id, boards }, { token, signal, patient: true });
      // A poll that `send` has overtaken may be out of date.
      if (before === answers) onRoom(room);
      if (!signal.aborted) await pause(signal);
    }
  }
  /** @param {Promise<Room>} request */
  async function send(request) {
    const room = await request;
    answers++;
    if (!signal.aborted) onRoom(room);
    return room;
  }
  return {
    ended: poll().catch((error) => {
      if (!signal.aborted) throw error;
    }),
    send,
  };
}
