// The invitation, which stands beside the board until the friend has joined. On a phone it is a
// dialog.

import { friends, watch } from '../../base/backend.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { playerNames } from '../../base/words.js';
import { isInSight, lend } from '../frame/menu.js';
import { openDialog } from '../shell/dialog.js';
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

  function show() {
    if (signal.aborted || !el.isConnected) return;
    if (isInSight(el)) return el.querySelector('button')?.focus();
    const content = h('div.narrow');
    lend(el, content, openDialog(t('invite.title'), content));
  }
  if (first.turns.length === 0) requestAnimationFrame(() => isInSight(el) || show());

  /** @param {Game} game */
  const update = (game) => {
    if (isInviting(game) || !el.parentNode) return;
    el.closest('dialog')?.close();
    el.remove();
    if (game.open) return;
    announce(t('invite.joined', { name: playerNames(game)[side] }));
    playSound('place');
  };
  return { el, show, update };
}
