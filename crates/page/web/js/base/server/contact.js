// Notices within seconds that a timed game is no longer heard from, whether its views come by
// socket or by polling.

import { tell } from '../backend.js';
import { reconnect } from './http.js';

/** @import { Game } from '../types.js' */

/** In a timed game the server pings every second. */
const SILENCE_MS = 3500;

/** @param {AbortSignal} signal Ends the watch. */
export function watchContact(signal) {
  let isTimed = false;
  let isInTouch = true;
  let silence = 0;

  /** @param {boolean} next */
  function setInTouch(next) {
    if (next === isInTouch || signal.aborted) return;
    isInTouch = next;
    tell('inTouch', next);
  }

  function onSilence() {
    setInTouch(false);
    reconnect();
  }

  /** @param {Game} [view] What was heard, unless it was a ping. */
  function hear(view) {
    // A clock that does not run yet counts too, because the friend's next turn may start it.
    if (view) isTimed = Boolean(view.clock) && !view.result;
    clearTimeout(silence);
    if (isTimed && !signal.aborted) silence = window.setTimeout(onSilence, SILENCE_MS);
    setInTouch(true);
  }

  signal.addEventListener('abort', () => clearTimeout(silence));
  return {
    hear,
    isTimed: () => isTimed,
    /** The connection has closed. */
    lose() {
      if (isTimed) setInTouch(false);
    },
  };
}
