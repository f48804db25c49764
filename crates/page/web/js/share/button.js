import { button } from '../dom.js';
import { t } from '../i18n.js';
import { load } from '../lazy.js';
import { showError } from '../shell/notices.js';

/** @import { Subject } from './subjects.js' */

/**
 * Opens the Share dialog.
 * @param {() => Subject[] | Promise<Subject[]>} subjects The likeliest first.
 * @param {import('../dom.js').Attributes} attributes
 */
export function shareButton(subjects, attributes = {}) {
  let loading = false;
  async function onclick() {
    if (loading) return;
    loading = true;
    await Promise.all([load(import('./dialog.js')), subjects()]).then(
      ([{ openShare }, found]) => el.isConnected && openShare(found),
      showError,
    );
    loading = false;
  }
  const el = button({ 'data-action': 'share', onclick, ...attributes }, t('share.title'));
  return el;
}
