// Sets up a game for a friend.

import { backend } from '../backend.js';
import { fill, h } from '../dom.js';
import { chosenSettings, settingsPanel } from '../home/settings.js';
import { t } from '../i18n.js';
import { enterGame, settingsText, showDoor } from './door.js';
import { actionForm } from './form.js';
import { nameField } from './name.js';

/** @type {import('../routes.js').Screen} */
export function inviteScreen(root, { signal }) {
  const name = nameField();
  const settings = settingsPanel(() => false);
  settings.el.classList.add('card');
  const summary = h('p', { class: 'terms' });
  const describe = () => {
    fill(summary, settingsText(chosenSettings()));
    settings.update();
  };
  const submit = async () => {
    const game = await backend.create({ ...chosenSettings(), opponent: 'friend', name: name.read() || undefined });
    if (!signal.aborted) enterGame(game.id);
  };
  const form = actionForm({ label: t('invite.create'), action: 'invite', submit }, name.el, summary, settings.el);
  form.addEventListener('change', describe);
  describe();
  showDoor(root, t('home.friend'), h('p', {}, t('invite.intro')), form);
}
