// The invitation, which stands beside the board until the friend has joined.

import { friends, watch } from '../../base/backend.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { playerNames } from '../../base/words.js';
import { announce } from '../shell/notices.js';
import { createLiveLink } from './live-link.js';

/** @import { Game } from '../../base/types.js' */

/** @type {(game: Game) => boolean} */
const isInviting = ({ open, seats, result }) => Boolean(open) && seats.length > 0 && !result;

/**
 * Null if there is nobody to invite.
 * @param {Game} first
 * @param {AbortSignal} signal
 */
export function createInvitation(first, signal) {
  const { id, open: side } = first;
  if (!side || !isInviting(first)) return null;
  const share = createLiveLink(
    t('invite.link'),
    async () => `/join/${id}/${await friends().invite(id)}`,
  );
  const el = h(
    'section.invitation.card.panel',
    h('h2', t('invite.title')),
    h('p', t('invite.note')),
    share.el,
  );
  watch(
    'reachable',
    (reachable) => {
      if (reachable && el.isConnected) share.refresh();
    },
    signal,
  );

  /** @param {Game} game */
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
