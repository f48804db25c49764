// The server's time. The device's wall clock, `Date.now`, may be wrong. Its steady clock,
// `performance.now`, may stand still while it sleeps.
import { ask, watch } from '../../base/backend.js';
import { latestOnly } from '../../base/dom.js';

const ASK_EVERY_MS = 20_000;
/**
 * If a clock moves more than this between two readings, the device has slept or was set.
 */
const LEAP_MS = 1500;
const LONGEST_TRIP_MS = 1000;

/**
 * Gives a function for the server's time, which is null until known. Call it at least
 * once a second.
 * @param {AbortSignal} signal
 */
export function serverTime(signal) {
  /**
   * The server's time less the steady clock's.
   * @type {number | null}
   */
  let offset = null;
  let steady = performance.now();
  let wall = Date.now();
  let askedAt = 0;
  // An answer from before a sleep is of no use after it.
  const nextSignal = latestOnly(signal);

  async function compare() {
    askedAt = performance.now();
    const now = await ask('now', {}, { signal: nextSignal(), patient: true }).catch(() => null);
    if (now === null) return;
    const trip = performance.now() - askedAt;
    offset = now + Math.min(trip, LONGEST_TRIP_MS) / 2 - performance.now();
    // After an answer that took long, the next is asked for soon.
    if (trip > LONGEST_TRIP_MS) askedAt = performance.now() - ASK_EVERY_MS + LEAP_MS;
  }

  /** A server that was out of touch may have been launched again, with another time. */
  function startAfresh() {
    offset = null;
    compare();
  }

  compare();
  document.addEventListener('visibilitychange', compare, { signal });
  watch('reachable', compare, signal);
  watch('inTouch', (isInTouch) => isInTouch && startAfresh(), signal);
  return () => {
    const passed = performance.now() - steady;
    const shown = Date.now() - wall;
    steady += passed;
    wall += shown;
    if (Math.max(Math.abs(passed), Math.abs(shown)) > LEAP_MS || steady - askedAt > ASK_EVERY_MS) {
      // Until the server has answered, a leap of the device's time is taken for a sleep that the
      // steady clock has missed.
      if (offset !== null && shown - passed > LEAP_MS) offset += shown - passed;
      compare();
    }
    return offset === null ? null : steady + offset;
  };
}
