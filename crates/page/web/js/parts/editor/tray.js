// The controls beside the board: new units, conversion, action points and undo.

import { ELEMENTS } from '../../base/catalogue.js';
import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { icon, unitArt } from '../art/art.js';
import { conversionAt } from './drafting.js';

/** @import { Side } from '../../base/types.js' */
/** @import { Drafting, EditorState } from './drafting.js' */

/** @param {() => Drafting | null} drafting */
export function createTray(drafting) {
  const recruits = ELEMENTS.map((element) => ({
    element,
    el: button({
      class: 'tool recruit',
      'data-recruit': element,
      'aria-keyshortcuts': element,
      onclick: () => drafting()?.pickElement(element),
    }),
  }));
  const convert = button({
    class: 'tool convert',
    'data-action': 'convert',
    'aria-keyshortcuts': 'C',
    onclick: () => drafting()?.convert(),
  });
  const undo = button(
    { class: 'tool', 'data-action': 'undo', onclick: () => drafting()?.undo() },
    h('span.tool-art', icon('undo')),
    t('editor.undo'),
  );
  const points = h('div.action-points', { role: 'img' });
  const el = h(
    'div.tray',
    { role: 'group', 'aria-label': t('editor.tools') },
    recruits.map((recruit) => recruit.el),
    convert,
    undo,
    h('div.tray-notes', points, h('small.provisional', t('forecast.provisional'))),
  );

  /** @param {EditorState | null} state */
  function drawConvert(state) {
    const cell = state?.selection?.kind === 'unit' ? state.selection.cell : null;
    const step = state && cell ? conversionAt(state.draft, cell) : null;
    const from = cell && state?.units[cell];
    const ready = state && from && step?.kind === 'convert';
    const picture = ready
      ? [unitArt(from, state.side), icon('arrow'), unitArt(step.element, state.side)]
      : icon('convert');
    fill(convert, h('span.tool-art', picture), t('editor.convert'));
    setAttributes(convert, {
      'aria-disabled': !ready,
      'aria-label': ready ? t('editor.convertTo', { element: t(`element.${step.element}`) }) : null,
    });
  }

  /** @param {EditorState | null} state */
  function drawPoints(state) {
    const left = state?.draft.actionsLeft ?? 0;
    const pips = Array.from(
      { length: state?.draft.actions ?? points.querySelectorAll('i').length },
      (_, index) => h('i', { 'data-full': index < left }),
    );
    fill(points, pips, t('editor.actionPoints', { points: left }));
    setAttributes(points, {
      'aria-label': t('editor.actionPoints', { points: left }),
      'data-actions-left': state && left,
    });
  }

  /**
   * @param {Side} side
   * @param {EditorState | null} state Null while there is no turn to make.
   */
  function draw(side, state) {
    for (const { element, el: recruit } of recruits) {
      if (el.dataset.side !== side) {
        fill(recruit, h('span.tool-art', unitArt(element, side)), t(`element.${element}`));
      }
      const picked = state?.selection?.kind === 'element' && state.selection.element === element;
      setAttributes(recruit, {
        'aria-pressed': picked,
        'aria-disabled': !state || state.draft.placed,
      });
    }
    setAttributes(el, { 'data-side': side, 'data-idle': !state });
    setAttributes(undo, { 'aria-disabled': !state?.steps.length });
    drawConvert(state);
    drawPoints(state);
  }

  return { el, draw };
}
