// Keeps a page up with a room, and takes a player's phone to each new game from whatever screen it
// shows.
import { ask } from '../../base/backend.js';
import { either, latestOnly } from '../../base/dom.js';
import { kept, tabPlaces } from '../../base/preferences.js';

/** @import { Room } from '../../base/types.js' */

const POLL_MS = 1500;
/** How long a result stays on screen. */
const RESULT_MS = 7000;

/**
 * The rooms of this browser by their ids: each with its `name`, and the organiser's `token`.
 */
export const rooms = kept('feldzug.rooms.v1');

/** @type {(id: string, known: {name?: string, token?: string}) => unknown} */
export const noteRoom = (id, known) =>
  rooms.write({ [id]: { ...Object(rooms.read()[id]), ...known } });

/**
 * Waits for the next poll, or until the page is shown or hidden.
 * @param {AbortSignal} signal
 */
function pause(signal) {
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
  }
  return {
    ended: poll().catch((error) => {
      if (!signal.aborted) throw error;
    }),
    send,
  };
}

/**
 * Opens the player's game if it is a new one. Tells whether they are still in the room.
 * @type {(id: string, room: Room) => boolean}
 */
export function lead(id, { own, isOver }) {
  const isIn = Boolean(own) && own?.status !== 'left' && !isOver;
  const isNew = own?.game && own.game !== tabPlaces.read().entered;
  tabPlaces.write({ room: isIn ? id : undefined, ...(isNew && { entered: own.game }) });
  if (isNew) location.assign(`#/game/${own.game}`);
  return isIn;
}

/** Each call ends the following that was begun before. */
export const stopFollowing = latestOnly();

/**
 * Follows a room behind other screens.
 * @type {(id: string, entered?: string) => void}
 */
export function followRoom(id, entered) {
  if (entered) tabPlaces.write({ entered });
  const { ended } = watchRoom(id, { signal: stopFollowing() }, (room) => {
    if (!lead(id, room)) stopFollowing();
  });
  ended.catch(() => tabPlaces.write({ room: undefined }));
}

/** Goes on with the room that this tab is in, unless that is on screen. */
export function resume() {
  const { room } = tabPlaces.read();
  if (typeof room === 'string' && location.hash !== `#/room/${room}`) followRoom(room);
}

/**
 * Goes back to the standings, unless the player does something else first.
 * @type {(id: string, signal: AbortSignal) => void}
 */
export function returnSoon(id, signal) {
  const timer = setTimeout(() => location.assign(`#/room/${id}`), RESULT_MS);
  const stay = () => clearTimeout(timer);
  signal.addEventListener('abort', stay);
  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('.verdict button')) stay();
    },
    {
      signal,
    },
  );
}
