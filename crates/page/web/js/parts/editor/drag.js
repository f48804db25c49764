// Dragging a new unit from the tray, or a unit across the board, with any pointer.

import { ELEMENTS } from '../../base/catalogue.js';
import { sideOf } from '../../base/cells.js';
import { either, h } from '../../base/dom.js';
import { unitArt } from '../art/art.js';
import { cellAt } from '../board/grid.js';
import { canAct, moving, placing } from './drafting.js';

/** @import { UnitElement } from '../../base/types.js' */
/** @import { Drafting, Selection } from './drafting.js' */
/**
 * @typedef {{
 *   element: UnitElement;
 *   from: string | null;
 *   selection: Selection;
 * }} Dragged
 */

const THRESHOLD_PX = 8;

/** @type {(drafting: Drafting, target: EventTarget | null) => Dragged | null} */
function draggedAt(drafting, target) {
  const { side, units, draft } = drafting.state();
  const recruit =
    target instanceof Element && target.closest('[data-recruit]')?.getAttribute('data-recruit');
  const fresh = ELEMENTS.find((element) => element === recruit);
  if (fresh) {
    return {
      element: fresh,
      from: null,
      selection: draft.placed ? null : { kind: 'element', element: fresh },
    };
  }
  const cell = cellAt(target);
  const element = cell && sideOf(cell) === side && units[cell];
  if (!element) return null;
  return { element, from: cell, selection: canAct(draft, cell) ? { kind: 'unit', cell } : null };
}

/**
 * Follows a pointer that has gone down, in case it turns into a drag.
 * @param {PointerEvent} down
 * @param {Drafting} drafting
 * @param {AbortSignal} signal Aborts when the turn is over.
 */
function followPointer(down, drafting, signal) {
  const dragged = down.isPrimary && down.button === 0 && draggedAt(drafting, down.target);
  if (!dragged) return;
  const done = new AbortController();
  const options = { signal: either(signal, done.signal) };
  const ghost = h('div.dragged', unitArt(dragged.element, drafting.state().side));
  options.signal.addEventListener('abort', () => ghost.remove());

  /** @param {PointerEvent} event */
  const move = ({ clientX, clientY, isPrimary }) => {
    if (!isPrimary) return;
    if (!ghost.isConnected) {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < THRESHOLD_PX) return;
      document.body.append(ghost);
      drafting.select(dragged.selection);
    }
    ghost.style.setProperty('translate', `${clientX}px ${clientY}px`);
    drafting.point({ cell: cellAt(document.elementFromPoint(clientX, clientY)) });
  };

  /** @param {PointerEvent} event */
  const drop = (event) => {
    const hasMoved = ghost.isConnected;
    done.abort();
    if (!hasMoved) return;
    // The browser may follow the drop with a click, which must not count as another input.
    const soon = new AbortController();
    addEventListener('click', (click) => click.stopPropagation(), {
      capture: true,
      signal: soon.signal,
    });
    setTimeout(() => soon.abort());
    const to = cellAt(document.elementFromPoint(event.clientX, event.clientY));
    if (to && to !== dragged.from) {
      drafting.attempt(dragged.from ? moving(dragged.from, to) : placing(dragged.element, to));
    }
  };

  addEventListener('pointermove', move, options);
  addEventListener('pointerup', drop, options);
  addEventListener('pointercancel', () => done.abort(), options);
}

/**
 * @param {HTMLElement} el Where drags may start.
 * @param {Drafting} drafting
 * @param {AbortSignal} signal Aborts when the turn is over.
 */
export function allowDrags(el, drafting, signal) {
  // Left alone, a quick drag counts as a fling, and the browser spends the next tap on stopping it.
  /** @param {TouchEvent} event */
  const claim = (event) => {
    if (event.cancelable && document.querySelector('.dragged')) event.preventDefault();
  };
  el.addEventListener('touchmove', claim, { signal, passive: false });
  el.addEventListener('pointerdown', (event) => followPointer(event, drafting, signal), { signal });
}
