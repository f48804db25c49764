// The designer's game in its three readings, each to be played at a tap.

import { h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { startGame } from '../../parts/settings/start.js';

export const READINGS = /** @type {const} */ (['left-first', 'right-first', 'hidden']);

/** @param {AbortSignal} signal */
export function readingButtons(signal) {
  const buttons = READINGS.map((order) => {
    const settings = order === 'left-first' ? { original: true } : { opponent: 'classic', order };
    const attributes = { 'data-reading': order, title: t(`reading.${order}.note`) };
    return onceButton(() => startGame(settings, signal), attributes, t(`reading.${order}`));
  });
  return h('div.readings', buttons);
}
