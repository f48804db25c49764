// The dialogs of a game between friends.

import { backend, friends } from '../backend.js';
import { h } from '../dom.js';
import { t } from '../i18n.js';
import { openDialog } from '../shell/dialog.js';
import { actionForm } from './form.js';
import { nameField } from './name.js';
import { createShare } from './share.js';

/** @type {(title: string, ...content: HTMLElement[]) => HTMLDialogElement} */
const openNarrow = (title, ...content) => openDialog(title, h('div', { class: 'narrow' }, content));

/** @param {string} id */
export function showSpectatorLink(id) {
  const title = t('friend.spectators');
  openNarrow(title, h('p', {}, t('friend.spectatorsNote')), createShare(title, async () => `/game/${id}`).el);
}

/** @param {string} id */
export function showSeatLink(id) {
  const share = createShare(t('seat.link'), async () => `/seat/${id}/${await friends().seatToken(id)}`);
  openNarrow(
    t('seat.title'),
    h('p', {}, t('seat.note')),
    h('p', { class: 'warning private' }, t('seat.private')),
    share.el,
  );
}

/** @type {(id: string, present: string | null, send: import('../game/director.js').Director['send']) => void} */
export function askForName(id, present, send) {
  const name = nameField(present ?? undefined);
  const submit = async () => {
    const game = await backend.command(id, { name: { name: name.read() } });
    dialog.close();
    await send(Promise.resolve(game));
  };
  const form = actionForm({ label: t('friend.save'), action: 'save', submit }, name.el);
  const dialog = openNarrow(t('friend.rename'), form);
  name.input.select();
  name.input.focus();
}
