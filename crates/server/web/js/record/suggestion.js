// The suggestion to try the next level.

import { fill, h, onceButton } from '../dom.js';
import { chosenSettings } from '../home/settings.js';
import { t } from '../i18n.js';
import { setPreference } from '../preferences.js';
import { showError } from '../shell/notices.js';
import { loadRecord } from '../teaching.js';
import { createGame } from '../transport.js';
import { againstComputer, LEVELS, ownSide } from '../words.js';

/** @type {(suggested: string | null, signal: AbortSignal) => HTMLElement | null} */
export function suggestion(suggested, signal) {
  const level = LEVELS.find((known) => known === suggested);
  if (!level) return null;
  const name = t(`level.${level}`);
  const moveUp = async () => {
    setPreference('opponent', level);
    const game = await createGame(chosenSettings());
    if (!signal.aborted) location.hash = `#/game/${game.id}`;
  };
  return h(
    'div',
    { class: 'suggestion' },
    h('p', {}, t('record.suggestion', { name })),
    onceButton(() => moveUp().catch(showError), { 'data-action': 'move-up' }, t('record.moveUp', { name })),
  );
}

/**
 * Fills in after a win against the computer, if the record has a suggestion.
 * @type {(view: import('../types.js').GameView, signal: AbortSignal) => HTMLElement}
 */
export function suggestionAfter(view, signal) {
  const el = h('div');
  if (againstComputer(view) && view.result === ownSide(view)) {
    loadRecord(signal).then(
      ({ suggested }) => fill(el, suggestion(suggested, signal)),
      (error) => signal.aborted || showError(error),
    );
  }
  return el;
}
