// What every screen with a board is laid out in. It fills the window, and the board takes the room
// that the rest leaves.

import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { icon } from '../art/art.js';
import { elementStrip } from '../rules/triangle.js';
import { showRules } from '../shell/header.js';
import { openMenu } from './menu.js';

/** @typedef {import('../../base/dom.js').Child} Child */
/**
 * @typedef {object} Slots
 * @property {string} [kind] Classes that name the screen.
 * @property {Child[]} [tools] Small buttons for the top line.
 * @property {Child[]} [head] A task or a result.
 * @property {Child} [score]
 * @property {Child[]} say The prompt, and what may take its place.
 * @property {Child} board
 * @property {Child[]} [remarks] Longer words about the board.
 * @property {Child[]} controls
 * @property {Child[]} [side]
 *   What is seldom needed. Where there is no room for it, it is in the menu, or below a study.
 * @property {() => Child[]} [menu] What the menu always holds for this screen.
 */

/** @param {Slots} slots */
export function createFrame(slots) {
  const head = h('div.head', slots.head);
  const say = h('div.say', slots.say);
  const remarks = h('div.remarks', { tabindex: 0 }, slots.remarks);
  const controls = h('div.controls', slots.controls);
  const side = h('div.side', slots.side);
  const rules = `${t('rules.triangle')} ${t('shell.rules')}`;
  const menu = t('shell.menu');
  const tools = h(
    'div.top-tools',
    button(
      {
        class: 'beating',
        'data-action': 'rules',
        'aria-label': rules,
        title: rules,
        onclick: showRules,
      },
      elementStrip(),
    ),
    slots.tools,
    button(
      {
        class: 'icon-button',
        'data-action': 'menu',
        'aria-label': menu,
        title: menu,
        onclick: () => openMenu(side, slots.menu?.() ?? []),
      },
      icon('menu'),
    ),
  );
  const el = h(
    'div',
    { class: `game ${slots.kind ?? ''}`.trim() },
    tools,
    head,
    h('div.play', slots.score, say, slots.board, controls),
    h('div.beside', remarks, side),
  );
  controls.addEventListener('click', () =>
    el.querySelector('.board')?.dispatchEvent(new Event('acted')),
  );
  return { el, head, say, remarks, controls, side };
}
