// Setting up a position by hand.

import { ask } from '../../base/backend.js';
import { ELEMENTS, SIDES } from '../../base/catalogue.js';
import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { tabPlaces } from '../../base/preferences.js';
import { icon, unitArt } from '../../parts/art/art.js';
import { createBoard } from '../../parts/board/board.js';
import { cellAt } from '../../parts/board/grid.js';
import { onKey } from '../../parts/board/keys.js';
import { createFrame } from '../../parts/frame/frame.js';
import { faultText, openPosition } from '../../parts/study/position-form.js';
import { breachField, sketchFields } from './setup-fields.js';

/** @import { Board, UnitElement } from '../../base/types.js' */

/** The element that a click puts on a cell; null takes a unit away. */
function createBrushes() {
  /** @type {UnitElement | null} */
  let chosen = 'W';
  const brushes = [...ELEMENTS, null].map((element) => ({
    element,
    el: button(
      { class: 'tool', 'data-brush': element ?? 'none', onclick: () => choose(element) },
      h('span.tool-art', element ? unitArt(element, 'left') : icon('close')),
      element ? t(`element.${element}`) : t('setup.remove'),
    ),
  }));
  /** @param {UnitElement | null} next */
  function choose(next) {
    chosen = next;
    for (const { element, el } of brushes) {
      setAttributes(el, { 'aria-pressed': element === chosen });
    }
  }
  choose(chosen);
  return { els: brushes.map(({ el }) => el), chosen: () => chosen };
}

/**
 * @param {Board} position Where the set-up starts.
 * @param {() => void} cancel
 * @param {AbortSignal} signal
 */
export function setupView(position, cancel, signal) {
  /**
   * The sketch from before a reload. Its `text` is that of the position that it began from.
   * @type {Board}
   */
  const begun = Object(tabPlaces.read().sketch);
  const sketch =
    begun.text === position.text
      ? begun
      : { ...structuredClone(position), toPlay: position.toPlay ?? 'left' };
  const keep = () => tabPlaces.write({ sketch });
  const brushes = createBrushes();
  const holder = h('div');
  const breaches = h('div.breach-fields');
  const message = h('p.fault', { role: 'alert' });
  let board = createBoard(sketch);

  function draw() {
    board.setUnits(sketch.units);
    board.setBreaches(sketch);
    fill(message);
    keep();
  }

  function resize() {
    board = createBoard(sketch);
    onKey(board, typed);
    fill(holder, board.el);
    fill(
      breaches,
      SIDES.map((side) => breachField(sketch, side, draw)),
    );
    draw();
  }

  /**
   * Putting an element where it already stands takes it away.
   * @type {(event: Event, element: UnitElement | null) => void}
   */
  function put({ target }, element) {
    const cell = cellAt(target);
    if (!cell || !(target instanceof Element && target.closest('[data-cell]'))) return;
    const { [cell]: old, ...others } = sketch.units;
    sketch.units = element && element !== old ? { ...others, [cell]: element } : others;
    draw();
  }

  /** @type {(key: string, event: KeyboardEvent) => void} */
  function typed(key, event) {
    const element = ELEMENTS.find((letter) => letter === key);
    if (element || key === 'BACKSPACE' || key === 'DELETE') put(event, element ?? null);
  }

  /** @param {() => void} go */
  function leave(go) {
    tabPlaces.write({ sketch: undefined });
    go();
  }

  function clear() {
    sketch.units = {};
    draw();
  }

  const done = () =>
    ask('sketch', sketch, { signal }).then(
      (board) => leave(() => openPosition(board)),
      (error) => {
        if (!signal.aborted) fill(message, faultText(error));
      },
    );

  setAttributes(holder, { class: 'board-frame', onclick: (event) => put(event, brushes.chosen()) });
  resize();
  const fields = h(
    'section.card.panel',
    h('h1', t('setup.open')),
    h('div.field-pairs', sketchFields(sketch, resize, draw)),
    breaches,
  );
  const { el } = createFrame({
    kind: 'study setup',
    say: [h('p.prompt', t('setup.prompt'))],
    board: holder,
    controls: [
      h('div.brushes', brushes.els, button({ class: 'tool', onclick: clear }, t('setup.clear'))),
      h(
        'div.button-row',
        button({ onclick: () => leave(cancel) }, t('shell.cancel')),
        button(
          { class: 'button primary', 'data-action': 'set-up-done', onclick: done },
          t('setup.done'),
        ),
      ),
    ],
    remarks: [message],
    side: [fields],
  });
  setAttributes(el, { oninput: keep, onchange: keep });
  return el;
}
