// Sets up a game for a friend.

import { ask, backend } from '../../base/backend.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { enterGame } from '../../base/navigation.js';
import { showEntrance } from '../../parts/friends/entrance.js';
import { nameField } from '../../parts/friends/name.js';
import { termsFields } from '../../parts/friends/terms.js';
import { clockField } from '../../parts/live/times.js';
import { chosenSettings } from '../../parts/settings/settings.js';
import { radioGroup } from '../../parts/shell/fields.js';
import { actionForm } from '../../parts/shell/form.js';

/** @import { Screen } from '../../base/navigation.js' */

/** @type {Screen} */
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
    ? radioGroup('way', { legend: t('way.title'), options, quiet: true }, opponent, (chosen) => {
        opponent = chosen;
      })
    : h('p', t('way.post.note'));
  const clock = backend.friends && clockField(null);
  const obstacle = h('p.warning', { role: 'status' });
  const isBlocked = () => opponent === 'post' && chosenSettings().order === 'hidden';
  const terms = termsFields({ hasOwnSide: true });
  const describe = () => {
    terms.update();
    if (clock) {
      clock.el.hidden = opponent !== 'friend';
      clock.el.disabled = opponent !== 'friend';
    }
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
  const room = () => h('a.button', { href: '#/room', 'data-action': 'room' }, t('room.title'));
  showEntrance(
    root,
    t('home.friend'),
    form,
    backend.friends ? room() : h('p.note', t('error.no_server')),
  );
}
