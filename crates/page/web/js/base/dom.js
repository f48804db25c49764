// Builds elements. Strings always become text, never markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * @typedef {Record<
 *   string,
 *   string | number | boolean | null | undefined | ((event: any) => unknown)
 * >} Attributes
 */

/** Two clicks within this time, which the browser counts as a pair, are a double click. */
const DOUBLE_CLICK_MS = 600;
/**
 * Not every phone counts taps, so two that are this close in time and place are a double tap too.
 */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;
/** A tap that comes this soon after a control has appeared was meant for what was there before. */
const REACTION_MS = 450;

/**
 * Sets attributes. `onclick` and its like add listeners; null, undefined and false remove the
 * attribute, except that ARIA states spell out false.
 * @param {Element} el
 * @param {Attributes} attributes
 */
export function setAttributes(el, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      el.addEventListener(name.slice(2), value);
    } else if (value === null || value === undefined) {
      el.removeAttribute(name);
    } else if (typeof value === 'boolean' && !name.startsWith('aria-')) {
      el.toggleAttribute(name, value);
    } else {
      el.setAttribute(name, String(value));
    }
  }
}

/**
 * Replaces an element's children.
 * @param {Element} el
 * @param {...(Child | Child[])} children
 */
export function fill(el, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  el.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Such as `h('p.note', text)` or `h('a.button.primary', { href }, text)`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {Attributes | Child | Child[]} [first] Attributes, or the first child.
 * @param {...(Child | Child[])} children
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split('.');
  const el = document.createElement(/** @type {Tag} */ (tag));
  if (classes.length > 0) el.classList.add(...classes);
  if (first?.constructor === Object) setAttributes(el, /** @type {Attributes} */ (first));
  else children.unshift(/** @type {Child} */ (first));
  fill(el, ...children);
  return el;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  const el = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(el, attributes);
  fill(el, ...children);
  return el;
}

/**
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function button(attributes, ...children) {
  return h('button', { type: 'button', class: 'button', ...attributes }, ...children);
}

/**
 * A button that acts only once for a double click or a repeating key.
 * @param {() => unknown} action
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function onceButton(action, attributes, ...children) {
  const el = button({ ...attributes, 'data-once': true, onclick: () => action() }, ...children);
  el.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
  return el;
}

/** @typedef {{control: Element, x: number, y: number, time: number}} Tap */

/** @type {(first: Tap, second: Tap, click: {count: number, byFinger: boolean}) => boolean} */
function isDoubleTap(first, second, { count, byFinger }) {
  const passedMs = second.time - first.time;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  if (byFinger && passedMs < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX) return true;
  return count > 1 && passedMs < DOUBLE_CLICK_MS;
}

/**
 * Whether the second tap is on the same `onceButton`, or on a control that has appeared where the
 * first tap was.
 * @type {(first: Tap, second: Tap) => boolean}
 */
function isHarmful(first, { control }) {
  if (control === first.control) return control.hasAttribute('data-once');
  const box = control.getBoundingClientRect();
  return first.x > box.left && first.x < box.right && first.y > box.top && first.y < box.bottom;
}

/** From now on, the second tap of a double tap is ignored where it would do harm. */
export function guardTaps() {
  /** @type {Tap | null} */
  let last = null;
  let byFinger = false;
  addEventListener(
    'pointerdown',
    (event) => {
      byFinger = event.pointerType !== 'mouse';
    },
    true,
  );

  /** @param {MouseEvent} event */
  function guard(event) {
    const { target, detail: count } = event;
    const control =
      target instanceof Element && target.closest('button, a, summary, label, select');
    const isByKeyboard = count === 0;
    if (!control || isByKeyboard || !event.isTrusted) return;
    const tap = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
    if (last && isDoubleTap(last, tap, { count, byFinger }) && isHarmful(last, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = tap;
    }
  }
  addEventListener('click', guard, true);
}

/**
 * Lets a control that has just appeared, or changed its meaning, ignore the tap that was already on
 * its way.
 * @template {Element} Control
 * @param {Control} el
 */
export function settling(el) {
  el.animate({ pointerEvents: ['none', 'none'] }, REACTION_MS);
  return el;
}

/** @param {Element} el */
export function centreOf(el) {
  const box = el.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * Aborts as soon as one of the signals does. WebKit collects what `AbortSignal.any` makes, and then
 * it never aborts.
 * @param {...AbortSignal} signals
 */
export function either(...signals) {
  const joint = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joint.abort(signal.reason);
    signal.addEventListener('abort', () => joint.abort(signal.reason), { signal: joint.signal });
  }
  return joint.signal;
}

/**
 * Gives out signals of which only the newest is alive, and none once `lifetime` aborts.
 * @param {AbortSignal} [lifetime]
 */
export function latestOnly(lifetime) {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return lifetime ? either(lifetime, current.signal) : current.signal;
  };
}

export const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
