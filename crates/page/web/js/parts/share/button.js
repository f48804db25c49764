import { button } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { load } from '../../base/lazy.js';
import { showError } from '../shell/notices.js';

/** @import { Attributes } from '../../base/dom.js' */
/** @import { Subject } from '../links/subjects.js' */

/**
 * Opens the Share dialog.
 * @param {() => Subject[] | Promise<Subject[]>} subjects The likeliest first.
 * @param {Attributes} attributes
 */
export function shareButton(subjects, attributes = {}) {
  let loading = false;
  async function onclick() {
    if (loading) return;
    loading = true;
    const address = location.hash;
    try {
      const [dialog, given] = await Promise.all([load(import('./dialog.js')), subjects()]);
      const all = await dialog.allSubjects(given);
      if (location.hash === address) dialog.openShare(all);
    } catch (error) {
      showError(error);
    }
    loading = false;
  }
  return button({ 'data-action': 'share', onclick, ...attributes }, t('share.title'));
}
