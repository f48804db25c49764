// The invitation, which stands beside the board until the friend has joined.

import { h } from '../dom.js';
import { t } from '../i18n.js';
import { announce } from '../shell/notices.js';
import { playSound } from '../sound.js';
import { watchConnection } from '../transport.js';
import { playerNames } from '../words.js';
import { loadInvite } from './requests.js';
import { createShare } from './share.js';

/** @import { GameView } from '../types.js' */

/** @type {(game: GameView) => boolean} */
const isInviting = ({ open, seats, result }) => Boolean(open) && seats.length > 0 && !result;

/**
 * Null if there is nobody to invite.
 * @param {GameView} first
 * @param {AbortSignal} signal
 */
export function createInvitation(first, signal) {
  const { id, open: side } = first;
  if (!side || !isInviting(first)) return null;
  const share = createShare(t('invite.link'), async () => `/join/${id}/${await loadInvite(id)}`);
  const el = h(
    'section',
    { class: 'invitation card panel' },
    h('h2', {}, t('invite.title')),
    h('p', {}, t('invite.note')),
    share.el,
  );
  watchConnection((reachable) => reachable && el.isConnected && share.refresh(), signal);

  /** @param {GameView} game */
  const update = (game) => {
    if (isInviting(game) || !el.parentNode) return;
    if (el.contains(document.activeElement)) el.closest('main')?.focus();
    el.remove();
    if (game.open) return;
    announce(t('invite.joined', { name: playerNames(game)[side] }));
    playSound('place');
  };
  return { el, update };
}
