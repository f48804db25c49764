// Says where a player's progress is kept, and erases it.
import { backend } from '../../base/backend.js';
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { askProgress, eraseProgress } from '../../parts/progress/progress.js';
import { askFirst } from '../../parts/shell/dialog.js';
import { showError, showNote } from '../../parts/shell/notices.js';

/**
 * It stays hidden while there is no progress.
 * @param {AbortSignal} signal
 */
export function progressCard(signal) {
  const el = h('section.progress-card', { hidden: true });

  async function erase() {
    await eraseProgress();
    el.hidden = true;
    showNote('erased', t('progress.erased'));
  }

  function confirm() {
    const answer = { label: t('progress.erase'), action: () => erase().catch(showError) };
    askFirst(t('progress.question'), [answer], t('progress.consequence'));
  }

  async function draw() {
    const { readable, unreadable } = await askProgress('countFacts', {}, { signal });
    const eraser = button(
      { 'data-action': 'erase-progress', onclick: confirm },
      t('progress.erase'),
    );
    el.hidden = readable + unreadable === 0;
    fill(
      el,
      h('div.library-head', h('h2', t('progress.title')), eraser),
      h('p.note', t(backend.friends ? 'progress.onServer' : 'progress.inBrowser')),
      unreadable > 0 && h('p.warning', t('progress.unreadable', { unreadable })),
    );
  }

  draw().catch((error) => {
    if (signal.aborted) return;
    el.hidden = false;
    fill(el, h('p.warning', errorText(error)));
  });
  return el;
}
