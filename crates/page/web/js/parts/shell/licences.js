// Shows the licences of Feldzug and of what it contains.

import { backend } from '../../base/backend.js';
import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { openDialog } from './dialog.js';
import { showError } from './notices.js';

/** The text is fetched when the button is pressed. */
export function licencesButton() {
  async function show() {
    const text = await backend.licences();
    // A second press, or a press just before the player has left, opens nothing.
    if (!el.isConnected || document.querySelector('.licences')) return;
    const notices = h('pre', { lang: 'en' }, text);
    openDialog(t('licences.title'), h('div.licences', h('p', t('licences.note')), notices));
  }
  const el = button(
    { class: 'to-licences', 'data-action': 'licences', onclick: () => show().catch(showError) },
    t('licences.title'),
  );
  return el;
}
