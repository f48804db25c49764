// Where a room's short address leads. With the door open it goes on to the room at once. Otherwise
// it lets somebody ask for their seat.
import { ask } from '../../base/backend.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { showEntrance } from '../../parts/friends/entrance.js';
import { nameField } from '../../parts/friends/name.js';
import { pause } from '../../parts/live/rooms.js';
import { actionForm } from '../../parts/shell/form.js';
import { claimNote } from './admission.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Doorway } from '../../base/types.js' */

/** @type {Screen} */
export async function doorScreen(root, { params: [code = ''], signal }) {
  const name = nameField(undefined, t('room.yourName'));
  const state = h('div');
  let shown = '';
  /** @param {Doorway} doorway */
  function show(doorway) {
    if (signal.aborted || JSON.stringify(doorway) === shown) return;
    shown = JSON.stringify(doorway);
    if (doorway.id) return location.replace(`#/room/${doorway.id}`);
    if (!form.isConnected)
      showEntrance(root, doorway.name, h('p', t('room.closedNote')), state, form);
    fill(state, claimNote(doorway));
  }
  const submit = () => ask('knock', { id: code, name: name.read() }).then(show);
  const form = actionForm({ label: t('room.askSeat'), action: 'claim', submit }, name.el);
  while (!signal.aborted) {
    show(await ask('knock', { id: code }, { signal, patient: true }));
    await pause(signal);
  }
}
