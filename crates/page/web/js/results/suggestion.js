// The suggestion to try the next level.

import { ask } from '../backend.js';
import { fill, h, onceButton, settling } from '../dom.js';
import { chosenSettings, openGame } from '../home/settings.js';
import { t } from '../i18n.js';
import { setPreference } from '../preferences.js';
import { showError } from '../shell/notices.js';
import { againstComputer, ownSide } from '../words.js';

/** @type {(level: import('../types.js').Level | null, signal: AbortSignal) => HTMLElement | null} */
export function suggestion(level, signal) {
  if (!level) return null;
  const name = t(`level.${level}`);
  const moveUp = () => {
    setPreference('opponent', level);
    return ask('create', chosenSettings(), { once: true });
  };
  return h(
    'div.suggestion',
    h('p', t('results.suggestion', { name })),
    onceButton(() => openGame(moveUp, signal), { 'data-action': 'move-up' }, t('results.moveUp', { name })),
  );
}

/**
 * Fills in after a win against the computer, if the results have a suggestion.
 * @type {(view: import('../types.js').Game, signal: AbortSignal) => HTMLElement}
 */
export function suggestionAfter(view, signal) {
  const el = h('div');
  if (againstComputer(view) && !view.variant && view.result === ownSide(view)) {
    ask('results', {}, { signal }).then(
      ({ suggested }) => fill(settling(el), suggestion(suggested, signal)),
      (error) => signal.aborted || showError(error),
    );
  }
  return el;
}
