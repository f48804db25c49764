// How somebody gets a seat: by joining, or by asking the organiser for the one that they had.
import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { nameField } from '../../parts/friends/name.js';
import { askFirst, openDialog } from '../../parts/shell/dialog.js';
import { actionForm } from '../../parts/shell/form.js';
import { showError } from '../../parts/shell/notices.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Attendance, Room } from '../../base/types.js' */
/** @typedef {(attendance: Attendance) => Promise<Room>} Attend */

/**
 * Whether this device's request is waiting, or was turned down.
 * @param {Pick<Room, 'claims' | 'isRefused'>} room
 */
export function claimNote({ claims: [claim], isRefused }) {
  if (isRefused)
    return h('p.warning', { role: 'alert', 'data-claim': 'refused' }, t('room.refused'));
  if (!claim) return null;
  const words = { number: claim.number, name: isolated(claim.name) };
  return h('p.terms', { role: 'status', 'data-claim': claim.number }, t('room.claimed', words));
}

/** @type {(latest: () => Room, attend: Attend) => HTMLElement} */
export function claimButton(latest, attend) {
  function onclick() {
    const { standings, own } = latest();
    const others = standings
      .filter(({ player }) => player !== own?.player)
      .sort((one, other) => one.name.localeCompare(other.name));
    const seats = others.map(({ player, name }) => {
      const onclick = () => attend({ claim: { player } }).then(() => dialog.close(), showError);
      return button({ onclick }, h('bdi', name));
    });
    const dialog = openDialog(
      t('room.claim'),
      h('div.narrow', h('p', t('room.claimNote')), h('div.button-row', seats)),
    );
  }
  return button({ 'data-action': 'claim', onclick }, t('room.claim'));
}

/**
 * Joins under this name. If somebody has it already, it asks whether that is the same person.
 * @type {(name: string, attend: Attend) => Promise<void>}
 */
async function arrive(name, attend) {
  const { namesake, standings, isRemoved } = await attend({ arrive: { name } });
  const known = standings.find(({ player }) => player === namesake);
  if (!known) return;
  const who = { name: isolated(known.name) };
  askFirst(
    t('room.sameQuestion', who),
    [
      {
        label: t('room.same'),
        action: () => attend({ claim: { player: known.player } }).catch(showError),
      },
      { label: t('room.other'), action: () => attend({ join: { name } }).catch(showError) },
    ],
    isRemoved ? undefined : t('room.sameNote', who),
  );
}

/** @type {(latest: () => Room, attend: Attend) => Child[]} */
export function admission(latest, attend) {
  const room = latest();
  const name = nameField(undefined, t('room.yourName'));
  const label = t(room.isRemoved ? 'room.askBack' : 'room.join');
  const form = actionForm(
    { label, action: 'join', submit: () => arrive(name.read(), attend) },
    name.el,
  );
  const isWaiting = room.claims.length > 0;
  const mayJoin = room.isOpen || room.isRemoved;
  return [
    room.isRemoved && !isWaiting && h('p.warning', t('room.removed')),
    claimNote(room),
    mayJoin ? form : h('p', t('cause.room_closed')),
    claimButton(latest, attend),
  ];
}
