// The dialogs of a game between friends.

import { ask, friends } from '../../base/backend.js';
import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { nameField } from '../friends/name.js';
import { askFirst, openDialog } from '../shell/dialog.js';
import { actionForm } from '../shell/form.js';
import { showError, showNote } from '../shell/notices.js';
import { createLiveLink } from './live-link.js';

/** @import { RunningGame } from './panel.js' */

/** @type {(title: string, ...content: HTMLElement[]) => HTMLDialogElement} */
const openNarrow = (title, ...content) => openDialog(title, h('div.narrow', content));

/** @param {string} id */
export function showSpectatorLink(id) {
  const title = t('friend.spectators');
  openNarrow(
    title,
    h('p', t('friend.spectatorsNote')),
    createLiveLink(title, async () => `/game/${id}`).el,
  );
}

/** @param {string} id */
export function showSeatLink(id) {
  const share = createLiveLink(
    t('seat.link'),
    async () => `/seat/${id}/${await friends().seatToken(id)}`,
  );
  const withdrawn = () => {
    dialog.close();
    showNote('withdrawn', t('seat.withdrawn'));
  };
  const onclick = () => friends().withdrawSeatLinks(id).then(withdrawn, showError);
  const dialog = openNarrow(
    t('seat.title'),
    h('p', t('seat.note')),
    h('p.warning.private', t('seat.private')),
    share.el,
    button({ 'data-action': 'withdraw-link', onclick }, t('seat.withdraw')),
    h('p.note', t('seat.withdrawNote')),
  );
}

/** @param {string} id */
export function askToCancel(id) {
  const cancel = () =>
    ask('delete', { id }, { once: true, keepalive: true }).then(
      () => location.replace('#/'),
      showError,
    );
  askFirst(
    t('invite.cancelQuestion'),
    [{ label: t('invite.cancel'), action: cancel }],
    t('delete.invitation'),
  );
}

/** @type {(id: string, present: string | null, send: RunningGame['send']) => void} */
export function askForName(id, present, send) {
  const name = nameField(present ?? undefined);
  const submit = async () => {
    const game = await ask('command', { id, name: { name: name.read() } });
    dialog.close();
    await send(Promise.resolve(game));
  };
  const form = actionForm({ label: t('friend.save'), action: 'save', submit }, name.el);
  const dialog = openNarrow(t('friend.rename'), form);
  name.input.select();
  name.input.focus();
}
