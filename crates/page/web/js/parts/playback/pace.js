import { centreOf, reducedMotion } from '../../base/dom.js';
import { preference } from '../../base/preferences.js';

/** @typedef {ReturnType<typeof createPace>} Pace */

const STRETCH = { slow: 2, normal: 1, fast: 0.4 };

/** @typedef {keyof typeof STRETCH} Speed */

/** @type {{rule: (wish: Speed) => Speed, signal: AbortSignal} | undefined} */
let limit;

/**
 * Until the signal aborts, the rule turns the player's chosen speed into the one used.
 * @type {(rule: (wish: Speed) => Speed, signal: AbortSignal) => void}
 */
export function limitSpeed(rule, signal) {
  limit = { rule, signal };
}

export const speed = () =>
  limit && !limit.signal.aborted ? limit.rule(preference('speed')) : preference('speed');

/**
 * Time for a playback, at the chosen speed. Once the signal aborts, its animations are undone and
 * every wait throws.
 * @param {AbortSignal} signal
 */
export function createPace(signal) {
  /** @type {Animation[]} */
  const animations = [];
  let share = 1;
  /** @param {number} ms */
  const scaled = (ms) => ms * share * STRETCH[speed()];

  function rewind() {
    for (const animation of animations.splice(0)) animation.cancel();
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  async function wait(ms) {
    signal.throwIfAborted();
    await new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        resolve(null);
      };
      const timer = setTimeout(end, scaled(ms));
      signal.addEventListener('abort', end);
    });
    signal.throwIfAborted();
  }

  /**
   * Starts an animation whose last frame stays until `rewind`. With reduced motion it jumps there.
   * @param {Element | null} el
   * @param {Keyframe[]} frames
   * @param {number} ms
   */
  function animate(el, frames, ms, easing = 'ease-in-out') {
    if (el) {
      animations.push(
        el.animate(frames, {
          duration: reducedMotion() ? 0 : scaled(ms),
          easing,
          fill: 'forwards',
        }),
      );
    }
  }

  signal.addEventListener('abort', rewind);
  /**
   * From now on, everything takes only this share of its time.
   * @param {number} next
   */
  function hurry(next) {
    share = next;
  }
  return { wait, animate, rewind, hurry };
}

/**
 * Runs a playback. An abort ends it quietly.
 * @param {AbortSignal} signal
 * @param {(pace: Pace) => Promise<void>} script
 */
export async function perform(signal, script) {
  const pace = createPace(signal);
  try {
    await script(pace);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    pace.rewind();
  }
}

/**
 * The CSS `translate` that takes an element as large as `from` onto `to`. In per cent, it outlasts
 * a change of size.
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 */
export function shift(from, to) {
  const start = centreOf(from);
  const end = centreOf(to);
  const across = ((end.x - start.x) / from.offsetWidth) * 100;
  const down = ((end.y - start.y) / from.offsetHeight) * 100;
  return `${across}% ${down}%`;
}
