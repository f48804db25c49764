// The engine helps with a challenge only after a warning, and once that help has been noted.
import { t } from '../../base/i18n.js';
import { askProgress } from '../progress/progress.js';
import { askFirst } from '../shell/dialog.js';
import { showError } from '../shell/notices.js';

/** @import { Challenge } from '../../base/types.js' */

/** @param {Challenge} challenge */
export const isHelped = async ({ code }) =>
  (await askProgress('challengeNotes', { code })).isHelped;

/**
 * Rejects if it cannot be stored. No help may be given then.
 * @param {Challenge} challenge
 */
export const noteHelp = ({ code }) => askProgress('noteHelp', { code });

/**
 * Calls `give` at once outside a challenge, and in one as soon as the player has agreed.
 * @type {(challenge: Challenge | null, give: () => void) => void}
 */
export function withHelp(challenge, give) {
  if (!challenge) return give();
  const agree = { label: t('help.do'), action: () => noteHelp(challenge).then(give, showError) };
  const warn = () => askFirst(t('help.question'), [agree], t('help.note'));
  isHelped(challenge).then((hasAgreed) => (hasAgreed ? give() : warn()), showError);
}
