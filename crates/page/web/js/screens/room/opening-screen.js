// Opens a room, and leads back to those that this browser knows.
import { ask } from '../../base/backend.js';
import { LONGEST_NAME, MOST_ROOM_ROUNDS } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { showEntrance } from '../../parts/friends/entrance.js';
import { termsFields } from '../../parts/friends/terms.js';
import { noteRoom, rooms } from '../../parts/live/following.js';
import { clockField } from '../../parts/live/times.js';
import { usualSettings } from '../../parts/settings/settings.js';
import { actionForm } from '../../parts/shell/form.js';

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
  const rounds = h('input.field-input', {
    type: 'number',
    name: 'games',
    min: 1,
    max: MOST_ROOM_ROUNDS,
    value: 5,
    required: true,
  });
  const clock = clockField('middle');
  const terms = termsFields(usualSettings(), { hasOwnSide: () => false });
  async function submit() {
    const fields = {
      name: name.value,
      rounds: Number(rounds.value),
      settings: { ...terms.read(), clock: clock.read() },
    };
    const token = newToken();
    const id = await ask('openRoom', fields, { token, once: true });
    noteRoom(id, { name: name.value, token });
    if (!signal.aborted) location.assign(`#/host/${id}`);
  }
  const form = actionForm(
    { label: t('room.open'), action: 'open-room', submit },
    h('label.name-field', h('b', t('room.name')), name),
    h('label.name-field', h('b', t('room.rounds')), h('span.note', t('room.roundsNote')), rounds),
    clock.el,
    terms.summary,
    terms.panel,
  );
  form.addEventListener('change', terms.update);
  terms.update();
  showEntrance(root, t('room.title'), h('p', t('room.note')), form, knownRooms());
}
