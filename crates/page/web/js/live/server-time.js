// The server's time. The device's own may be wrong, and its steady one may stand still while it sleeps.
import { ask, watch } from '../backend.js';

const ASK_EVERY_MS = 20_000;
/** A larger step of either clock between two readings is a sleep, or a change of the device's time. */
const STEP_MS = 1500;
const LONGEST_TRIP_MS = 1000;

/** Gives a function that tells it, once that is known. Read it at least once a second. @param {AbortSignal} signal */
export function serverTime(signal) {
  /** The server's time less the steady one. @type {number | null} */
  let offset = null;
  let [steady, wall, askedAt, isAsking] = [performance.now(), Date.now(), 0, false];

  async function compare() {
    if (isAsking) return;
    [askedAt, isAsking] = [performance.now(), true];
    const now = await ask('now', {}, { signal, patient: true }).catch(() => null);
    const trip = performance.now() - askedAt;
    if (now !== null) offset = now + Math.min(trip, LONGEST_TRIP_MS) / 2 - performance.now();
    // An answer that took long is asked for again soon.
    if (now === null || trip > LONGEST_TRIP_MS) askedAt = performance.now() - ASK_EVERY_MS + STEP_MS;
    isAsking = false;
  }

  compare();
  document.addEventListener('visibilitychange', compare, { signal });
  watch('reachable', compare, signal);
  return () => {
    const [passed, shown] = [performance.now() - steady, Date.now() - wall];
    [steady, wall] = [steady + passed, wall + shown];
    if (Math.max(passed, Math.abs(shown)) > STEP_MS || steady - askedAt > ASK_EVERY_MS) {
      // Until the server has answered, a sleep that the steady clock has missed would show too much time.
      if (shown - passed > STEP_MS) offset = null;
      compare();
    }
    return offset === null ? null : steady + offset;
  };
}
