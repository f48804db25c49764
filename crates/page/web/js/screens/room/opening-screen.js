// Opens a room, and leads back to those that this browser knows.

import { ask } from '../../base/backend.js';
import { LONGEST_NAME } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { showEntrance } from '../../parts/friends/entrance.js';
import { termsFields } from '../../parts/friends/terms.js';
import { noteRoom, rooms } from '../../parts/live/rooms.js';
import { usualSettings } from '../../parts/settings/settings.js';
import { actionForm } from '../../parts/shell/form.js';
import { lengthFields, USUAL_LENGTH } from './length.js';

/** @import { Screen } from '../../base/navigation.js' */

/** The organiser's secret. The server keeps only its hash. */
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

function knownRooms() {
  const links = Object.entries(rooms.read()).flatMap(([id, known]) => {
    const { name, token } = Object(known);
    return name ? h('a.button', { href: `#/${token ? 'host' : 'room'}/${id}` }, String(name)) : [];
  });
  return links.length > 0 && h('div.share', h('h2', t('room.known')), links.reverse());
}

/** @type {Screen} */
export function openingScreen(root, { signal }) {
  const name = h('input.field-input', {
    name: 'room',
    maxlength: LONGEST_NAME,
    required: true,
    dir: 'auto',
  });
  const length = lengthFields(USUAL_LENGTH, 0);
  const terms = termsFields(usualSettings(), { hasOwnSide: () => false });
  async function submit() {
    const { heats, clock } = length.read();
    const fields = {
      name: name.value,
      rounds: heats,
      settings: { ...terms.read(), clock: clock ?? undefined },
    };
    const token = newToken();
    const id = await ask('openRoom', fields, { token, once: true });
    noteRoom(id, { name: name.value, token });
    if (!signal.aborted) location.assign(`#/host/${id}`);
  }
  const form = actionForm(
    { label: t('room.open'), action: 'open-room', submit },
    h('label.name-field', h('b', t('room.name')), name),
    ...length.els,
    terms.summary,
    terms.panel,
  );
  function update() {
    terms.update();
    length.update(terms.read().rounds);
  }
  form.addEventListener('change', update);
  form.addEventListener('input', () => length.update(terms.read().rounds));
  update();
  showEntrance(root, t('room.title'), h('p', t('room.note')), form, knownRooms());
}
