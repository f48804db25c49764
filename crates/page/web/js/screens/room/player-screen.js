// A room on a player's phone: joining, their own state, the pairings and the standings.
import { ask } from '../../base/backend.js';
import { button, fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { keepAwake } from '../../parts/live/awake.js';
import { lead, resume, stopFollowing } from '../../parts/live/following.js';
import { noteRoom, watchRoom } from '../../parts/live/rooms.js';
import { askPlace, rungAt, rungSettings } from '../../parts/settings/settings.js';
import { startGame } from '../../parts/settings/start.js';
import { askFirst } from '../../parts/shell/dialog.js';
import { showError } from '../../parts/shell/notices.js';
import { admission, claimButton, claimNote } from './admission.js';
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
/** @import { Attend } from './admission.js' */

/**
 * @param {OwnSeat} own
 * @param {boolean} isRunning Whether a round is being played.
 */
function stateOf({ status, game, hasBye }, isRunning) {
  if (status !== 'playing') return status;
  if (game) return 'game';
  return hasBye && isRunning ? 'bye' : 'waiting';
}

/**
 * What a player can do while they wait. They are fetched from there too.
 * @param {AbortSignal} signal
 */
function pastimes(signal) {
  const play = () =>
    askPlace(signal).then(({ rung }) => startGame(rungSettings(rungAt(rung)), signal), showError);
  return h(
    'div.pastimes',
    h('p.note', t('room.meanwhile')),
    h(
      'div.button-row',
      h('a.button', { href: '#/tutorial', 'data-action': 'tutorial' }, t('room.tutorial')),
      onceButton(play, { 'data-action': 'meanwhile' }, t('room.computer')),
    ),
  );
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
  const isIdle = !game && status === 'playing';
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
    isIdle && pastimes(signal),
    h(
      'div.button-row',
      status === 'playing'
        ? attendanceButton('pause', { pause: {} })
        : attendanceButton('return', { return: {} }),
      status !== 'left' && button({ 'data-action': 'leave', onclick: onLeave }, t('room.leave')),
    ),
  ];
}

/**
 * Asks whoever waits to keep their screen on, unless the browser sees to that.
 * @param {AbortSignal} signal
 */
function awakeSection(signal) {
  let isKeptAwake = true;
  keepAwake(signal).then((isGranted) => {
    isKeptAwake = isGranted;
  });
  /** @param {Room} room */
  const isNeeded = ({ own, isOver }) =>
    !isKeptAwake && !isOver && own?.status === 'playing' && !own.game;
  return section(
    h('p.card.panel.stay-awake', { 'data-notice': 'awake' }),
    isNeeded,
    (room) => isNeeded(room) && t('room.stayAwake'),
  );
}

/** @type {Screen} */
export function playerScreen(root, { params: [id = ''], signal }) {
  /** @type {Room} */
  let latest;
  /** @type {Attend} */
  const attend = (attendance) => send(ask('attend', { id, ...attendance }));
  const own = section(
    h('section.card.panel'),
    ({ own, isOver, isOpen, isRunning, isRemoved, claims, isRefused }) => [
      [isOver, claims, isRefused],
      own ? [{ ...own, freeMs: 0 }, isRunning] : [isOpen, isRemoved],
    ],
    (room) => {
      if (room.isOver) return null;
      if (!room.own) return admission(() => latest, attend);
      // A name with a number may be that of somebody who has joined a second time.
      const mayBeTwice = room.own.mayClaim && / \d+$/.test(room.own.name);
      return [
        seat(room.own, room, attend, signal),
        claimNote(room),
        mayBeTwice && claimButton(() => latest, attend),
      ];
    },
  );
  const parts = [
    headSection(),
    podiumSection(),
    awakeSection(signal),
    own,
    standingsSection(),
    pairsSection(),
  ];
  const files = filesSection(id);
  const el = h(
    'div.room',
    parts.map((part) => part.el),
  );
  stopFollowing(id);
  signal.addEventListener('abort', resume);
  const { ended, send } = watchRoom(id, { signal }, (room) => {
    if (!latest) fill(root, el);
    if (room.own && !latest?.own) noteRoom(id, { name: room.name });
    if (room.round > 0 && !files.el.isConnected) el.append(files.el);
    latest = room;
    for (const { update } of [...parts, files]) update(room);
    lead(id, room);
  });
  return ended;
}
