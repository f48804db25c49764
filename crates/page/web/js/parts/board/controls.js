// The prompt, the main button and the forecast, which lead through whatever happens on a board.

import { fill, h, onceButton, setAttributes, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { preference } from '../../base/preferences.js';
import { switchField } from '../shell/fields.js';
import { forecastText, showForecast } from './forecast.js';
import { onKey } from './keys.js';

/** @import { BoardView } from './board.js' */
/** @import { Forecast } from './forecast.js' */

/** The one line that says what to do next. */
export function createPrompt() {
  const el = h('p.prompt', { role: 'status' });
  /**
   * @type {(text: string, options?: {refused?: boolean, silent?: boolean, busy?: boolean}) => void}
   */
  const say = (text, { refused = false, silent = false, busy = false } = {}) => {
    setAttributes(el, {
      'data-refused': refused,
      'data-busy': busy,
      'aria-live': silent ? 'off' : 'polite',
    });
    if (el.textContent !== text) el.textContent = text;
  };
  return { el, say };
}

/** One button leads through the whole game, so that it keeps the focus. */
export function createMainButton() {
  /** @type {(() => unknown) | undefined} */
  let current;
  let isSkip = false;
  const el = onceButton(() => current?.(), { 'data-action': 'main' });
  /**
   * @type {(
   *   label: string,
   *   action?: () => unknown,
   *   options?: {quiet?: boolean; blocked?: boolean},
   * ) => void}
   */
  const set = (label, action, { quiet = false, blocked = !action } = {}) => {
    // A playback can end by itself just as the finger comes to skip it.
    if (isSkip && !quiet && !blocked) settling(el);
    current = action;
    isSkip = quiet;
    el.textContent = label;
    setAttributes(el, {
      class: quiet ? 'button main' : 'button main primary',
      'aria-disabled': blocked,
    });
  };
  return { el, set };
}

/** @param {BoardView} board */
export function createForecast(board) {
  /** @type {Forecast | null} */
  let given = null;
  const text = h('p', { 'data-forecast': true });
  const draw = () => {
    const shown = preference('forecast') ? given : null;
    showForecast(board, shown?.campaign ?? null, Boolean(shown?.unknown));
    fill(text, shown ? forecastText(shown, board.names) : t('forecast.note'));
  };
  /** @param {Forecast | null} forecast */
  const set = (forecast) => {
    given = forecast;
    draw();
  };
  return {
    el: h('div.forecast', switchField('forecast', t('forecast.title'), { onChange: draw }), text),
    set,
    draw,
  };
}

/**
 * Makes the key E focus the main button.
 * @type {(board: BoardView, main: HTMLElement) => void}
 */
export function endKey(board, main) {
  onKey(board, (key) => {
    if (key === 'E') main.focus();
  });
}

/**
 * Makes the key E focus the main button, and the arrow keys focus the board.
 * @type {(board: BoardView, main: HTMLElement) => void}
 */
export function linkByKeys(board, main) {
  endKey(board, main);
  onKey(board, (key, event) => {
    const { target } = event;
    if (!key.startsWith('ARROW') || !(target instanceof Element)) return;
    if (!target.matches('main, body, .game :is(button, summary)')) return;
    event.preventDefault();
    board.focus();
  });
}
