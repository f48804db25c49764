// A room for its organiser. The secret is taken out of the address, which may be on a projector.
import { ask } from '../../base/backend.js';
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { keepAwake } from '../../parts/live/awake.js';
import { createLiveLink } from '../../parts/live/live-link.js';
import { noteRoom, rooms, watchRoom } from '../../parts/live/rooms.js';
import { askFirst, openDialog } from '../../parts/shell/dialog.js';
import { problemScreen, showError } from '../../parts/shell/notices.js';
import { addressSection } from './address.js';
import { earlierSection, gamesSection } from './organiser-games.js';
import { leadSection } from './organiser-lead.js';
import { claimsSection, playerButton } from './organiser-players.js';
import { filesSection, headSection, podiumSection, standingsSection } from './sections.js';

/** @import { Screen } from '../../base/navigation.js' */

/** @type {(id: string, token: string, address: HTMLElement) => HTMLElement} */
function links(id, token, address) {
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
    address,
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
  /** @type {import('./directing.js').Direct} */
  const direct = (direction) => send(ask('direct', { id, ...direction }, { token, patient: true }));
  const head = headSection();
  const claims = claimsSection(direct);
  const address = addressSection(id, { hasTools: true });
  const work = [
    podiumSection(),
    leadSection(direct),
    gamesSection(direct),
    standingsSection((standing) => playerButton(direct, standing)),
    earlierSection(direct),
    filesSection(id),
  ];
  const column = h(
    'div.room-column',
    work.map(({ el }) => el),
  );
  const el = h('div.room.organising', head.el, claims.el, column, links(id, token, address.el));
  keepAwake(signal);
  const { ended, send } = watchRoom(id, { token, signal }, (room) => {
    if (!room.isHost) return problemScreen(root, t('cause.room_not_host'));
    if (!el.isConnected) {
      noteRoom(id, { name: room.name, token });
      fill(root, el);
    }
    for (const { update } of [head, claims, address, ...work]) update(room);
    // The next poll brings the new code, or tries again.
    if (!room.code && !room.isOver)
      ask('direct', { id, renewCode: {} }, { token, once: true }).catch(() => null);
  });
  return ended;
}
