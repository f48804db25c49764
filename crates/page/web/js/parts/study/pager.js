import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { icon } from '../art/art.js';

/** @type {Record<string, number>} */
const WAYS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Pages back and forth through turns, by buttons, and by arrow keys that have no other job.
 * @param {(index: number) => void} go
 * @param {AbortSignal} signal
 * @param {HTMLElement} [middle] Stands between the arrows, after the label.
 */
export function createPager(go, signal, middle) {
  let at = 0;
  let last = 0;
  /** @param {number} way */
  function move(way) {
    const next = at + way;
    if (next >= 0 && next <= last) go(next);
  }
  /** @type {(name: 'back' | 'forward', way: number) => HTMLElement} */
  const arrow = (name, way) =>
    button(
      { 'data-action': name, 'aria-label': t(`study.${name}`), onclick: () => move(way) },
      icon('arrow'),
    );
  const back = arrow('back', -1);
  const forward = arrow('forward', 1);
  const place = h('span');
  const el = h('div.pager', back, place, middle, forward);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const way = WAYS[event.key];
    const taken = event.target instanceof Element && event.target.closest('input, select, dialog');
    const isVisible = Boolean(el.offsetParent);
    if (!way || taken || !isVisible) return;
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(way);
  }
  addEventListener('keydown', onKey, { signal });

  return {
    el,
    focus: () => forward.focus({ preventScroll: true }),
    /** @type {(index: number, lastIndex: number, label: string) => void} */
    set(index, lastIndex, label) {
      at = index;
      last = lastIndex;
      setAttributes(back, { 'aria-disabled': at === 0 });
      setAttributes(forward, { 'aria-disabled': at >= last });
      fill(place, label);
    },
  };
}
