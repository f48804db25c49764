// Takes a player's phone to each new game of their rooms, from whatever screen it shows.
import { isRefusal } from '../../base/backend.js';
import { t } from '../../base/i18n.js';
import { tabPlaces } from '../../base/preferences.js';
import { showNote } from '../shell/notices.js';
import { keepAwake } from './awake.js';
import { POLL_MS, watchRoom } from './rooms.js';

/** @import { Game, Room } from '../../base/types.js' */

/** A result is in sight for so long before the next game opens. */
const GLANCE_MS = 4000;
/** Without a next game, it stays for so long. */
const RESULT_MS = 7000;

/**
 * What ends the following of each room that is followed behind other screens.
 * @type {Map<string, AbortController>}
 */
const followed = new Map();

/** Until this time the screen is busy with the end of a game. */
let busyUntil = 0;

/**
 * The rooms that this tab plays in, each with the game that it has entered last, or null.
 * @returns {Record<string, unknown>}
 */
const entered = () => Object(tabPlaces.read().rooms);

/**
 * With undefined, the tab leaves the room.
 * @type {(id: string, game: unknown) => unknown}
 */
const noteEntered = (id, game) => tabPlaces.write({ rooms: { ...entered(), [id]: game } });

/**
 * Opens the player's game if it is a new one. That waits for the end of their last game, but only
 * for as long as it costs no time. Tells whether they are still in the room.
 * @type {(id: string, room: Room) => boolean}
 */
export function lead(id, { own, isOver }) {
  if (!own || own.status === 'left' || isOver) {
    noteEntered(id, undefined);
    return false;
  }
  const last = entered()[id] ?? null;
  const mayWait = performance.now() < busyUntil && own.freeMs > POLL_MS;
  const opens = own.game && own.game !== last && !mayWait;
  noteEntered(id, opens ? own.game : last);
  if (opens) location.assign(`#/game/${own.game}`);
  return true;
}

/** @param {string} id */
export function stopFollowing(id) {
  followed.get(id)?.abort();
  followed.delete(id);
}

/**
 * Follows a room behind other screens. The game that is `known` already is not opened.
 * @type {(id: string, known?: string | null) => void}
 */
export function followRoom(id, known) {
  if (known) noteEntered(id, known);
  if (followed.has(id)) return;
  const following = new AbortController();
  followed.set(id, following);
  keepAwake(following.signal);
  const { ended } = watchRoom(id, { signal: following.signal }, (room) => {
    if (!lead(id, room)) stopFollowing(id);
  });
  ended.catch((error) => {
    stopFollowing(id);
    if (!isRefusal(error, 'not_found')) return;
    noteEntered(id, undefined);

    showNote('room-gone', t('cause.room_gone'));
  });
}

/** Goes on with the rooms that this tab is in, but for one that is on screen. */
export function resume() {
  for (const id of Object.keys(entered())) {
    if (location.hash !== `#/room/${id}`) followRoom(id);
  }
}

/**
 * Call it when a player's own game of the room `id` comes on screen.
 * @type {(id: string, game: Game, left: AbortSignal) => void}
 */
export function playsInRoom(id, game, left) {
  if (game.result && !game.unwatched) return followRoom(id);
  followRoom(id, game.result ? null : game.id);
  busyUntil = Number.POSITIVE_INFINITY;
  left.addEventListener('abort', () => {
    busyUntil = 0;
  });
}

/**
 * Call it when that game's result appears. The standings follow, unless the player does something
 * else first.
 * @type {(id: string, signal: AbortSignal) => void}
 */
export function showsResult(id, signal) {
  busyUntil = performance.now() + GLANCE_MS;
  const timer = setTimeout(() => location.assign(`#/room/${id}`), RESULT_MS);
  const stay = () => clearTimeout(timer);
  signal.addEventListener('abort', stay);
  /** @param {Event} event */
  const onClick = ({ target }) => {
    if (target instanceof Element && target.closest('main button')) stay();
  };
  addEventListener('click', onClick, { signal });
}
