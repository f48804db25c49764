// Dates as the player's calendar has them, written as `2026-12-25`.

/** @import { Zone } from './types.js' */

const DAY_MS = 86_400_000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** @type {(date: string, days: number) => string} */
export const daysAfter = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/**
 * Whether this is a real date whose puzzle is out.
 * @param {string} text
 */
export const hasCome = (text) =>
  Date.parse(text) >= 0 && dateAt(Date.parse(text)) === text && text <= today();

/**
 * How this device's clock has differed from UTC since before the first game, as `play` takes it.
 * @returns {Zone}
 */
export function zone() {
  const quarter = DAY_MS / 96;
  const first = Date.UTC(2026, 0);
  const aheadAt = (/** @type {number} */ time) => -new Date(time).getTimezoneOffset();
  /** @type {[number, number][]} */
  const changes = [[0, aheadAt(first)]];
  for (let day = first; day < Date.now(); day += DAY_MS) {
    const next = aheadAt(day + DAY_MS);
    let time = day;
    while (aheadAt(time) !== next) time += quarter;
    if (time > day) changes.push([time, next]);
  }
  return changes;
}

/**
 * Calls `listener` when the date has changed: at midnight, or once a tab that has slept is looked
 * at.
 * @type {(listener: () => void, signal: AbortSignal) => void}
 */
export function onNewDay(listener, signal) {
  let known = today();
  function look() {
    if (known === today()) return;
    known = today();
    listener();
  }
  for (const event of ['visibilitychange', 'focus', 'pageshow']) {
    addEventListener(event, look, { signal, capture: true });
  }
  const timer = setInterval(look, 10_000);
  signal.addEventListener('abort', () => clearInterval(timer));
}
