// A room on a player's phone: joining, their own state, the pairings and the standings.
import { ask } from '../../base/backend.js';
import { button, fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { nameField } from '../../parts/friends/name.js';
import { lead, noteRoom, resume, stopFollowing, watchRoom } from '../../parts/live/following.js';
import { chosenLevel, chosenSettings } from '../../parts/settings/settings.js';
import { startGame } from '../../parts/settings/start.js';
import { askFirst, openDialog } from '../../parts/shell/dialog.js';
import { actionForm } from '../../parts/shell/form.js';
import { showError } from '../../parts/shell/notices.js';
import {
  filesSection,
  headSection,
  pairsSection,
  podiumSection,
  section,
  standingsSection,
} from './sections.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Screen } from '../../base/navigation.js' */
/** @import { Attendance, OwnSeat, Room } from '../../base/types.js' */
/** @typedef {(attendance: Attendance) => Promise<void>} Attend */

/** @type {(room: Room, attend: Attend) => void} */
function askForSeat({ standings }, attend) {
  const seats = standings.map(({ player, name }) => {
    const onclick = () => attend({ claim: { player } }).then(() => dialog.close(), showError);
    return button({ onclick }, name);
  });
  const dialog = openDialog(
    t('room.claim'),
    h('div.narrow', h('p', t('room.claimNote')), h('div.button-row', seats)),
  );
}

/** @type {(room: Room, latest: () => Room, attend: Attend) => Child[]} */
function admission({ isOpen, isRemoved, claims: [claim] }, latest, attend) {
  const name = nameField(undefined, t('room.yourName'));
  const submit = () => attend({ join: { name: name.read() } });
  const onclick = () => askForSeat(latest(), attend);
  return [
    claim &&
      h(
        'p.terms',
        { 'data-claim': claim.number },
        t('room.claimed', { ...claim, name: isolated(claim.name) }),
      ),
    isRemoved && h('p.warning', t('room.removed')),
    isOpen
      ? actionForm({ label: t('room.join'), action: 'join', submit }, name.el)
      : h('p', t('cause.room_closed')),
    button({ 'data-action': 'claim', onclick }, t('room.claim')),
  ];
}

/**
 * @param {OwnSeat} own
 * @param {boolean} isRunning Whether a round is being played.
 */
function stateOf({ status, game, hasBye }, isRunning) {
  if (status !== 'playing') return status;
  if (game) return 'game';
  return hasBye && isRunning ? 'bye' : 'waiting';
}

/** @type {(own: OwnSeat, room: Room, attend: Attend, signal: AbortSignal) => Child[]} */
function seat(own, { isRunning }, attend, signal) {
  const { name, status, game } = own;
  /** @type {(action: 'pause' | 'return', attendance: Attendance) => HTMLElement} */
  const attendanceButton = (action, attendance) =>
    onceButton(
      () => attend(attendance).catch(showError),
      { class: action === 'return' ? 'button primary' : 'button', 'data-action': action },
      t(`room.${action}`),
    );
  const leave = { label: t('room.leave'), action: () => attend({ leave: {} }).catch(showError) };
  const onLeave = () =>
    askFirst(t('room.leaveQuestion'), [leave], t(game ? 'room.leaveRunning' : 'room.leaveNote'));
  const start = () => startGame({ ...chosenSettings(), opponent: chosenLevel() }, signal);
  const isIdle = isRunning && !game && status === 'playing';
  const state = stateOf(own, isRunning);
  return [
    h(
      'p',
      { role: 'status', 'data-own': state },
      h('b', t('room.you', { name: isolated(name) })),
      ' ',
      t(`room.own.${state}`),
    ),
    game &&
      h(
        'a.button.main.primary',
        { href: `#/game/${game}`, 'data-action': 'enter' },
        t('join.toGame'),
      ),
    isIdle && onceButton(start, { 'data-action': 'meanwhile' }, t('room.meanwhile')),
    h(
      'div.button-row',
      status === 'playing'
        ? attendanceButton('pause', { pause: {} })
        : attendanceButton('return', { return: {} }),
      status !== 'left' && button({ 'data-action': 'leave', onclick: onLeave }, t('room.leave')),
    ),
  ];
}

/** @type {Screen} */
export function playerScreen(root, { params: [id = ''], signal }) {
  /** @type {Room} */
  let latest;
  /** @type {Attend} */
  const attend = (attendance) => send(ask('attend', { id, ...attendance }));
  const own = section(
    h('section.card.panel'),
    ({ own, isOver, isOpen, isRunning, isRemoved, claims }) => [
      isOver,
      own ? [own, isRunning] : [isOpen, isRemoved, claims],
    ],
    (room) =>
      !room.isOver &&
      (room.own ? seat(room.own, room, attend, signal) : admission(room, () => latest, attend)),
  );
  const parts = [
    headSection(),
    podiumSection(),
    own,
    standingsSection(),
    pairsSection(),
    filesSection(id),
  ];
  stopFollowing();
  signal.addEventListener('abort', resume);
  const { ended, send } = watchRoom(id, { signal }, (room) => {
    if (!latest) {
      fill(
        root,
        h(
          'div.room',
          parts.map(({ el }) => el),
        ),
      );
    }
    if (room.own && !latest?.own) noteRoom(id, { name: room.name });
    latest = room;
    for (const { update } of parts) update(room);
    lead(id, room);
  });
  return ended;
}
