// The engine helps with a challenge only after a warning.
import { t } from '../i18n.js';
import { askFirst } from '../shell/dialog.js';
import { showError } from '../shell/notices.js';
import { isHelped, noteHelp } from './kept.js';

/**
 * Outside a challenge, and once the player has agreed, it gives at once.
 * @type {(challenge: import('../types.js').Challenge | null, give: () => void) => void}
 */
export function withHelp(challenge, give) {
  if (!challenge || isHelped(challenge.code)) return give();
  const action = () => noteHelp(challenge.code).then(give, showError);
  askFirst(t('help.question'), [{ label: t('help.do'), action }], t('help.note'));
}
