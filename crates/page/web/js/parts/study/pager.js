import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { icon } from '../art/art.js';

/** @type {Record<string, number>} */
const WAYS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Steps through turns, by buttons and by the arrow keys wherever those have no other job.
 * @param {(index: number) => void} go
 * @param {AbortSignal} signal
 */
export function createPager(go, signal) {
  let [at, last] = [0, 0];
  /** @param {number} way */
  const step = (way) => at + way >= 0 && at + way <= last && go(at + way);
  /** @type {(name: 'back' | 'forward', way: number) => HTMLElement} */
  const arrow = (name, way) =>
    button(
      { 'data-action': name, 'aria-label': t(`study.${name}`), onclick: () => step(way) },
      icon('arrow'),
    );
  const [back, forward, place] = [arrow('back', -1), arrow('forward', 1), h('span')];
  const el = h('div.pager', back, place, forward);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const way = WAYS[event.key];
    const taken = event.target instanceof Element && event.target.closest('input, select, dialog');
    if (
      !way ||
      taken ||
      event.defaultPrevented ||
      event.altKey ||
      event.metaKey ||
      !el.offsetParent
    )
      return;
    event.preventDefault();
    step(way);
  }
  addEventListener('keydown', onKey, { signal });

  return {
    el,
    /** @type {(index: number, lastIndex: number, label: string) => void} */
    set(index, lastIndex, label) {
      [at, last] = [index, lastIndex];
      setAttributes(back, { 'aria-disabled': at === 0 });
      setAttributes(forward, { 'aria-disabled': at >= last });
      fill(place, label);
    },
  };
}
