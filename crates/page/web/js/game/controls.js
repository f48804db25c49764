// The prompt, the main button and the forecast, which lead through whatever happens on a board.

import { forecastText, showForecast } from '../board/forecast.js';
import { fill, h, onceButton, setAttributes } from '../dom.js';
import { t } from '../i18n.js';
import { preference } from '../preferences.js';
import { switchField } from '../shell/fields.js';

/** @import { Campaign, Side } from '../types.js' */

/** The one line that says what to do next. */
export function createPrompt() {
  const el = h('p', { class: 'prompt', role: 'status' });
  /** @type {(text: string, options?: {refused?: boolean, silent?: boolean, busy?: boolean}) => void} */
  const say = (text, { refused = false, silent = false, busy = false } = {}) => {
    setAttributes(el, { 'data-refused': refused, 'data-busy': busy, 'aria-live': silent ? 'off' : 'polite' });
    if (el.textContent !== text) el.textContent = text;
  };
  return { el, say };
}

/** One button leads through the whole game, so that it keeps the focus. */
export function createMainButton() {
  /** @type {(() => unknown) | undefined} */
  let current;
  const el = onceButton(() => current?.(), { 'data-action': 'main' });
  /** @type {(label: string, action?: () => unknown, options?: {quiet?: boolean, blocked?: boolean}) => void} */
  const set = (label, action, { quiet = false, blocked = !action } = {}) => {
    current = action;
    el.textContent = label;
    setAttributes(el, { class: quiet ? 'button main' : 'button main primary', 'aria-disabled': blocked });
  };
  return { el, set };
}

/** @param {import('../board/board.js').BoardView} board */
export function createForecast(board) {
  /** @type {{campaign: Campaign | null, yetToPlay: Side | null}} */
  let shown = { campaign: null, yetToPlay: null };
  const text = h('p', { 'data-forecast': true });
  const draw = () => {
    const campaign = preference('forecast') ? shown.campaign : null;
    showForecast(board, campaign);
    fill(
      text,
      campaign
        ? forecastText(campaign, board.names, shown.yetToPlay && board.names[shown.yetToPlay])
        : t('forecast.note'),
    );
  };
  /** @type {(campaign: Campaign | null, yetToPlay: Side | null) => void} */
  const set = (campaign, yetToPlay) => {
    shown = { campaign, yetToPlay };
    draw();
  };
  return { el: h('div', { class: 'forecast' }, switchField('forecast', t('forecast.title'), draw), text), set, draw };
}

/**
 * E leads from the board to the main button.
 * @type {(board: import('../board/board.js').BoardView, main: HTMLElement) => void}
 */
export function endKey(board, main) {
  board.el.addEventListener('keydown', (event) => {
    if (event.key.toUpperCase() === 'E' && !event.ctrlKey && !event.metaKey && !event.altKey) main.focus();
  });
}

/**
 * Besides that, the arrow keys lead back.
 * @type {(board: import('../board/board.js').BoardView, main: HTMLElement) => void}
 */
export function linkByKeys(board, main) {
  endKey(board, main);
  main.addEventListener('keydown', (event) => {
    if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.focus();
  });
}
