// Every way to play with people: at one screen, by post, live, and in a room.

import { ask, backend } from '../../base/backend.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { enterGame } from '../../base/navigation.js';
import { icon } from '../../parts/art/art.js';
import { showEntrance } from '../../parts/friends/entrance.js';
import { nameField } from '../../parts/friends/name.js';
import { termsFields } from '../../parts/friends/terms.js';
import { clockField } from '../../parts/live/times.js';
import { keepPeopleSettings, peopleSettings } from '../../parts/settings/settings.js';
import { radioGroup } from '../../parts/shell/fields.js';
import { actionForm } from '../../parts/shell/form.js';

/** @typedef {'local' | 'post' | 'friend'} Way */

/** @type {(chosen: Way, onChange: (way: Way) => void) => HTMLElement} */
function wayField(chosen, onChange) {
  /** @type {Way[]} */
  const ways = backend.friends ? ['local', 'post', 'friend'] : ['local', 'post'];
  const options = ways.map((value) => ({
    value,
    label: t(`way.${value}`),
    note: t(`way.${value}.note`),
  }));
  const el = radioGroup('way', { legend: t('way.title'), options, quiet: true }, chosen, onChange);
  const room = h(
    'a.choice',
    { href: '#/room', 'data-action': 'room' },
    h('b', t('way.room')),
    h('small', t('way.room.note')),
    icon('beats'),
  );
  if (backend.friends) el.querySelector('.choices')?.append(room);
  return el;
}

/** @type {import('../../base/navigation.js').Screen} */
export function inviteScreen(root, { signal }) {
  /** @type {Way} */
  let opponent = backend.friends ? 'friend' : 'post';
  const way = wayField(opponent, (chosen) => {
    opponent = chosen;
  });
  const name = nameField();
  const clock = backend.friends && clockField(null);
  const obstacle = h('p.warning', { role: 'status' });
  const hasOwnSide = () => opponent !== 'local';
  const terms = termsFields(peopleSettings(), { hasOwnSide, onChange: keepPeopleSettings });
  const isBlocked = () => opponent === 'post' && terms.read().order === 'hidden';
  const describe = () => {
    terms.update();
    name.el.hidden = !hasOwnSide();
    if (clock) {
      clock.el.hidden = opponent !== 'friend';
      clock.el.disabled = opponent !== 'friend';
    }
    fill(obstacle, isBlocked() && t('post.openOnly'));
  };
  const submit = async () => {
    if (isBlocked()) return terms.panel.setAttribute('open', '');
    const fields = {
      ...terms.read(),
      opponent,
      name: (hasOwnSide() && name.read()) || undefined,
      clock: (opponent === 'friend' && clock?.read()) || undefined,
    };
    const game = await ask('create', fields, { once: true });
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
  form.classList.add('people');
  form.addEventListener('change', describe);
  describe();
  showEntrance(root, t('home.friend'), form, !backend.friends && h('p.note', t('error.no_server')));
}
