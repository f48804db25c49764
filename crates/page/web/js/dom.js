// Builds elements. Strings always become text, never markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const DOUBLE_CLICK_MS = 600;

/**
 * Sets attributes. `onclick` and its like add listeners; null, undefined and false remove the attribute, except that ARIA states spell out false.
 * @param {Element} el
 * @param {Attributes} attributes
 */
export function setAttributes(el, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') el.addEventListener(name.slice(2), value);
    else if (value === null || value === undefined) el.removeAttribute(name);
    else if (typeof value === 'boolean' && !name.startsWith('aria-')) el.toggleAttribute(name, value);
    else el.setAttribute(name, String(value));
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
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const el = document.createElement(tag);
  setAttributes(el, attributes);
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
 * A button for steps that advance play: a double click or a held key acts once.
 * @param {() => unknown} action
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function onceButton(action, attributes, ...children) {
  const el = button(attributes, ...children);
  let acted = Number.NEGATIVE_INFINITY;
  el.addEventListener('click', ({ detail, timeStamp }) => {
    if (detail > 1 && timeStamp - acted < DOUBLE_CLICK_MS) return;
    acted = timeStamp;
    action();
  });
  el.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
  return el;
}

/** @param {Element} el */
export function centreOf(el) {
  const box = el.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * Aborts as soon as one of the signals does. WebKit collects what `AbortSignal.any` makes, and then it never aborts.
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
