// The engine helps with a challenge only after a warning.
import { t } from '../../base/i18n.js';
import { isHelped, noteHelp } from '../progress/challenges.js';
import { askFirst } from '../shell/dialog.js';
import { showError } from '../shell/notices.js';

/**
 * Outside a challenge, and once the player has agreed, it gives at once.
 * @type {(challenge: import('../../base/types.js').Challenge | null, give: () => void) => void}
 */
export function withHelp(challenge, give) {
  if (!challenge || isHelped(challenge.code)) return give();
  const action = () => noteHelp(challenge.code).then(give, showError);
  askFirst(t('help.question'), [{ label: t('help.do'), action }], t('help.note'));
}
