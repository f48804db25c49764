// A room for its organiser. The secret is taken out of the address, which may be on a projector.
import { ask, isRefusal } from '../../base/backend.js';
import { LONGEST_NAME } from '../../base/catalogue.js';
import { button, fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { noteRoom, rooms, watchRoom } from '../../parts/live/following.js';
import { createLiveLink } from '../../parts/live/live-link.js';
import { askFirst, openDialog } from '../../parts/shell/dialog.js';
import { actionForm } from '../../parts/shell/form.js';
import { problemScreen, showError } from '../../parts/shell/notices.js';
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
/** @import { Direction, Pair, Room, Standing } from '../../base/types.js' */
/** @typedef {(direction: Direction) => Promise<void>} Direct */

/**
 * @type {(
 *   direct: Direct,
 *   label: string,
 *   direction: Direction,
 * ) => {label: string; action: () => unknown}}
 */
const answer = (direct, label, direction) => ({
  label,
  action: () => direct(direction).catch(showError),
});

/** @type {(direct: Direct, round: number) => Promise<void>} */
async function startRound(direct, round) {
  try {
    await direct({ start: { round, repeat: false } });
  } catch (error) {
    if (!isRefusal(error, 'room') || Object(error).refusal.cause !== 'room_repeat') {
      return showError(error);
    }
    const choices = [
      answer(direct, t('organiser.repeat'), { start: { round, repeat: true } }),
      answer(direct, t('organiser.end'), { end: {} }),
    ];
    askFirst(t('organiser.repeatQuestion'), choices, t('cause.room_repeat'));
  }
}

/** @type {(direct: Direct, pair: Pair) => Child} */
function decideButton(direct, { game, names, result }) {
  const label = {
    left: t('result.winner', { name: isolated(names.left) }),
    right: t('result.winner', { name: isolated(names.right) }),
    draw: t('result.draw'),
    nobody: t('organiser.nobody'),
  };
  const winners = /** @type {const} */ (['left', 'right', 'draw', 'nobody']);
  const choices = winners.map((winner) =>
    answer(direct, label[winner], { decide: { game, winner } }),
  );
  const onclick = () => askFirst(t('organiser.decideQuestion'), choices, t('organiser.decideNote'));
  return (
    (!result || result.by === 'host') &&
    button({ 'data-action': 'decide', onclick }, t('organiser.decide'))
  );
}

/** @type {(direct: Direct, standing: Standing) => HTMLElement} */
function playerButton(direct, { player, name }) {
  function onclick() {
    const input = h('input.field-input', {
      name: 'name',
      value: name,
      maxlength: LONGEST_NAME,
      'aria-label': t('room.column.name'),
    });
    const submit = () =>
      direct({ rename: { player, name: input.value } }).then(() => dialog.close());
    const remove = () => {
      dialog.close();
      askFirst(
        t('organiser.removeQuestion', { name: isolated(name) }),
        [answer(direct, t('organiser.remove'), { remove: { player } })],
        t('organiser.removeNote'),
      );
    };
    const form = actionForm({ label: t('organiser.rename'), action: 'rename', submit }, input);
    const more = [
      h('p.note', t('organiser.moveNote')),
      button({ 'data-action': 'remove', onclick: remove }, t('organiser.remove')),
    ];
    const dialog = openDialog(name, h('div.narrow', form, more));
  }
  return button({ 'data-action': 'player', onclick }, h('bdi', name));
}

/** @param {Direct} direct */
const leadSection = (direct) =>
  section(
    h('section.card.panel'),
    ({ round, rounds, isRunning, isOver, isOpen }) => [round, rounds, isRunning, isOver, isOpen],
    ({ round, rounds, isRunning, isOver, isOpen }) => {
      const next = {
        class: 'button main primary',
        'data-action': 'start-round',
        disabled: isRunning,
        'aria-disabled': isRunning,
      };
      const end = () =>
        askFirst(t('organiser.endQuestion'), [answer(direct, t('organiser.end'), { end: {} })]);
      const toggleAdmission = answer(direct, t(isOpen ? 'organiser.close' : 'organiser.open'), {
        door: { open: !isOpen },
      });
      return (
        !isOver && [
          round < rounds &&
            onceButton(
              () => startRound(direct, round + 1),
              next,
              t('organiser.start', { round: round + 1, rounds }),
            ),
          isRunning && h('p.note', t('organiser.waits')),
          h(
            'div.button-row',
            onceButton(
              toggleAdmission.action,
              { 'data-action': 'admission' },
              toggleAdmission.label,
            ),
            round > 0 &&
              !isRunning &&
              button({ 'data-action': 'end', onclick: end }, t('organiser.end')),
          ),
        ]
      );
    },
  );

/** @param {Direct} direct */
const claimsSection = (direct) =>
  section(
    h('section.card.panel.invitation', { role: 'alert' }),
    ({ claims }) => claims,
    ({ claims }) =>
      claims.map(({ number, name }) => {
        const buttons = [true, false].map((grant) => {
          const { label, action } = answer(
            direct,
            t(grant ? 'organiser.grant' : 'organiser.deny'),
            {
              answer: { claim: number, grant },
            },
          );
          return onceButton(action, { 'data-action': grant ? 'grant' : 'deny' }, label);
        });
        return [
          h('p', t('organiser.claim', { number, name: isolated(name) })),
          h('div.button-row', buttons),
        ];
      }),
  );

/** @type {(id: string, token: string) => HTMLElement} */
function links(id, token) {
  const showOwn = () => {
    const link = createLiveLink(t('organiser.link'), async () => `/host/${id}/${token}`);
    openDialog(
      t('organiser.link'),
      h(
        'div.narrow',
        h('p.warning.private', t('organiser.private')),
        h('details', h('summary', t('organiser.reveal')), link.el),
      ),
    );
  };
  const remove = () =>
    ask('direct', { id, delete: {} }, { token, once: true }).then(() => {
      rooms.write({ [id]: undefined });
      location.replace('#/room');
    }, showError);
  const onDelete = () =>
    askFirst(
      t('organiser.deleteQuestion'),
      [{ label: t('organiser.delete'), action: remove }],
      t('organiser.deleteNote'),
    );
  return h(
    'section.card.panel',
    h('h2', t('room.toJoin')),
    createLiveLink(t('room.toJoin'), async () => `/room/${id}`).el,
    h(
      'a.button',
      { href: `#/room/${id}/screen`, target: '_blank', 'data-action': 'projector' },
      t('organiser.projector'),
    ),
    h(
      'div.button-row',
      button({ 'data-action': 'organiser-link', onclick: showOwn }, t('organiser.link')),
      button({ 'data-action': 'delete', onclick: onDelete }, t('organiser.delete')),
    ),
  );
}

/** @type {Screen} */
export function organiserScreen(root, { params: [id = '', linked], signal }) {
  const token = linked ?? String(Object(rooms.read()[id]).token ?? '');
  history.replaceState(null, '', `#/host/${id}`);
  /** @type {Direct} */
  const direct = (direction) => send(ask('direct', { id, ...direction }, { token, patient: true }));
  const head = headSection();
  const podium = podiumSection();
  const standings = standingsSection((standing) => playerButton(direct, standing));
  const work = [
    claimsSection(direct),
    leadSection(direct),
    pairsSection((pair) => decideButton(direct, pair)),
    standings,
    filesSection(id),
  ];
  let isShown = false;
  const { ended, send } = watchRoom(id, { token, signal }, (room) => {
    if (!room.isHost) return problemScreen(root, t('cause.room_not_host'));
    if (!isShown) {
      noteRoom(id, { name: room.name, token });
      fill(
        root,
        h(
          'div.room.organising',
          head.el,
          h(
            'div.room-column',
            podium.el,
            work.map(({ el }) => el),
          ),
          links(id, token),
        ),
      );
    }
    isShown = true;
    for (const { update } of [head, podium, ...work]) update(room);
  });
  return ended;
}
