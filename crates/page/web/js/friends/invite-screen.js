// Sets up a game for a friend.

import { ask, backend } from '../backend.js';
import { fill, h } from '../dom.js';
import { chosenSettings } from '../home/settings.js';
import { t } from '../i18n.js';
import { clockField } from '../live/times.js';
import { radioGroup } from '../shell/fields.js';
import { enterGame, showDoor } from './door.js';
import { actionForm } from './form.js';
import { nameField } from './name.js';
import { termsFields } from './terms.js';

/** @type {import('../routes.js').Screen} */
export function inviteScreen(root, { signal }) {
  const name = nameField();
  /** @type {'friend' | 'post'} */
  let opponent = backend.friends ? 'friend' : 'post';
  const options = /** @type {const} */ (['friend', 'post']).map((value) => ({
    value,
    label: t(`way.${value}`),
    note: t(`way.${value}.note`),
  }));
  const way = backend.friends
    ? radioGroup(
        'way',
        { legend: t('way.title'), options, quiet: true },
        opponent,
        (chosen) => (opponent = chosen),
      )
    : h('p', t('way.post.note'));
  const clock = backend.friends && clockField(null);
  const obstacle = h('p.warning', { role: 'status' });
  const isBlocked = () => opponent === 'post' && chosenSettings().order === 'hidden';
  const terms = termsFields({ hasOwnSide: true });
  const describe = () => {
    terms.update();
    if (clock) clock.el.hidden = clock.el.disabled = opponent !== 'friend';
    fill(obstacle, isBlocked() && t('post.openOnly'));
  };
  const submit = async () => {
    if (isBlocked()) return terms.panel.setAttribute('open', '');
    const times = (opponent === 'friend' && clock?.read()) || undefined;
    const game = await ask(
      'create',
      { ...chosenSettings(), opponent, name: name.read() || undefined, clock: times },
      { once: true },
    );
    if (!signal.aborted) enterGame(game.id);
  };
  const form = actionForm(
    { label: t('invite.create'), action: 'invite', submit },
    way,
    name.el,
    ...(clock ? [clock.el] : []),
    terms.summary,
    terms.panel,
    obstacle,
  );
  form.addEventListener('change', describe);
  describe();
  const room = () => h('a.button', { href: '#/room', 'data-action': 'room' }, t('room.door'));
  showDoor(
    root,
    t('home.friend'),
    form,
    backend.friends ? room() : h('p.note', t('error.no_server')),
  );
}
