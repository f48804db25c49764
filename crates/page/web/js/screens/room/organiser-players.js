// What the organiser does about a player: the tools behind each name, and requests for a seat.
import { LONGEST_NAME } from '../../base/catalogue.js';
import { button, h, onceButton, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { askFirst, openDialog } from '../../parts/shell/dialog.js';
import { actionForm } from '../../parts/shell/form.js';
import { showError } from '../../parts/shell/notices.js';
import { answer } from './directing.js';
import { section } from './sections.js';

/** @import { Room, Standing } from '../../base/types.js' */
/** @import { Direct } from './directing.js' */

/** @type {(direct: Direct, standing: Standing) => void} */
function showTools(direct, { player, name, status }) {
  const input = h('input.field-input', {
    name: 'name',
    value: name,
    maxlength: LONGEST_NAME,
    'aria-label': t('room.column.name'),
  });
  const submit = () => direct({ rename: { player, name: input.value } }).then(() => dialog.close());
  const paused = status === 'playing';
  const pause = () => direct({ pause: { player, paused } }).then(() => dialog.close(), showError);
  const remove = () => {
    dialog.close();
    askFirst(
      t('organiser.removeQuestion', { name: isolated(name) }),
      [answer(direct, t('organiser.remove'), { remove: { player } })],
      t('organiser.removeNote'),
    );
  };
  const tools = h(
    'div.button-row',
    onceButton(
      pause,
      { 'data-action': paused ? 'pause' : 'return' },
      t(paused ? 'organiser.pause' : 'organiser.return'),
    ),
    button({ 'data-action': 'remove', onclick: remove }, t('organiser.remove')),
  );
  const form = actionForm({ label: t('organiser.rename'), action: 'rename', submit }, input);
  const dialog = openDialog(
    name,
    h('div.narrow', tools, paused && h('p.note', t('organiser.pauseNote')), form),
  );
}

/** @type {(direct: Direct, standing: Standing) => HTMLElement} */
export const playerButton = (direct, standing) =>
  button(
    { 'data-action': 'player', onclick: () => showTools(direct, standing) },
    h('bdi', standing.name),
  );

/** @type {(direct: Direct, claim: Room['claims'][number]) => HTMLElement} */
function request(direct, { number, name, isReturn }) {
  /** @type {(grant: boolean, label: string) => HTMLElement} */
  const choice = (grant, label) =>
    onceButton(
      answer(direct, label, { answer: { claim: number, grant } }).action,
      { class: grant ? 'button primary' : 'button', 'data-action': grant ? 'grant' : 'deny' },
      label,
    );
  const words = t(isReturn ? 'organiser.comeback' : 'organiser.claim', {
    number,
    name: isolated(name),
  });
  const choices = [
    choice(true, t(isReturn ? 'organiser.letIn' : 'organiser.grant')),
    choice(false, t('organiser.deny')),
  ];
  return settling(h('div', h('p', words), h('div.button-row', choices)));
}

/**
 * It stays in sight wherever the page is scrolled.
 * @param {Direct} direct
 */
export const claimsSection = (direct) =>
  section(
    h('section.card.panel.room-requests', { role: 'alert' }),
    ({ claims }) => claims,
    ({ claims }) => claims.map((claim) => request(direct, claim)),
  );
