// The organiser's main controls. They differ between the heats and during one.
import { isRefusal } from '../../base/backend.js';
import { button, h, onceButton, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { askFirst, openDialog } from '../../parts/shell/dialog.js';
import { actionForm } from '../../parts/shell/form.js';
import { showError } from '../../parts/shell/notices.js';
import { answer } from './directing.js';
import { lengthFields } from './length.js';
import { section } from './sections.js';

/** @import { Room } from '../../base/types.js' */
/** @import { Direct } from './directing.js' */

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

/** @type {(direct: Direct, room: Room) => void} */
function changeLength(direct, { length, clock, round, start }) {
  const fields = lengthFields({ heats: length, clock }, round);
  async function submit() {
    const { heats, clock } = fields.read();
    await direct({ terms: { rounds: heats, clock } });
    dialog.close();
  }
  const form = actionForm(
    { label: t('organiser.keepLength'), action: 'set-length', submit },
    ...fields.els,
  );
  for (const type of ['input', 'change'])
    form.addEventListener(type, () => fields.update(start.rounds));
  fields.update(start.rounds);
  const dialog = openDialog(t('organiser.length'), h('div.narrow', form));
}

/** @type {(direct: Direct, room: Room) => HTMLElement} */
function doorButton(direct, { isOpen }) {
  const { label, action } = answer(direct, t(isOpen ? 'organiser.close' : 'organiser.open'), {
    door: { open: !isOpen },
  });
  return onceButton(action, { 'data-action': 'admission' }, label);
}

/** @type {(direct: Direct, room: Room) => HTMLElement[]} */
function betweenHeats(direct, room) {
  const { round, rounds } = room;
  const start = { class: 'button main primary', 'data-action': 'start-round' };
  const end = () =>
    askFirst(t('organiser.endQuestion'), [answer(direct, t('organiser.end'), { end: {} })]);
  return [
    onceButton(
      () => startRound(direct, round + 1),
      start,
      t('organiser.start', { round: round + 1, rounds }),
    ),
    h(
      'div.button-row',
      button(
        { 'data-action': 'length', onclick: () => changeLength(direct, room) },
        t('organiser.length'),
      ),
      doorButton(direct, room),
      round > 0 && button({ 'data-action': 'end', onclick: end }, t('organiser.end')),
    ),
  ];
}

/** @type {(direct: Direct, room: Room) => HTMLElement} */
function duringHeat(direct, room) {
  const { round, isStopped } = room;
  const clocks = answer(direct, t(isStopped ? 'organiser.startClocks' : 'organiser.stopClocks'), {
    clocks: { stopped: !isStopped },
  });
  const endAll = answer(direct, t('organiser.endAll'), { decideAll: { round } });
  const onEndAll = () =>
    askFirst(t('organiser.endAllQuestion'), [endAll], t('organiser.endAllNote'));
  return h(
    'div.button-row',
    onceButton(
      clocks.action,
      { class: isStopped ? 'button primary' : 'button', 'data-action': 'clocks' },
      clocks.label,
    ),
    button({ 'data-action': 'end-all', onclick: onEndAll }, endAll.label),
    doorButton(direct, room),
  );
}

/** @param {Direct} direct */
export const leadSection = (direct) =>
  section(
    h('section.card.panel'),
    ({ round, rounds, length, clock, isRunning, isStopped, isOver, isOpen }) => [
      round,
      rounds,
      length,
      clock,
      isRunning,
      isStopped,
      isOver,
      isOpen,
    ],
    (room) => {
      if (room.isOver) return null;
      // These controls take each other's place, perhaps under a finger.
      return (room.isRunning ? [duringHeat(direct, room)] : betweenHeats(direct, room)).map(
        settling,
      );
    },
  );
