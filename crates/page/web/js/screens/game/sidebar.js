// What stands beside the board, or on a phone in the menu: the last campaign, the computer's reasons,
// and the game's options.

import { ask } from '../../base/backend.js';
import { button, fill, h, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { enterGame } from '../../base/navigation.js';
import { againstComputer, gainsText, ownSide, playerNames } from '../../base/words.js';
import { icon } from '../../parts/art/art.js';
import { askToCancel } from '../../parts/live/dialogs.js';
import { askFirst } from '../../parts/shell/dialog.js';
import { showError, showNote } from '../../parts/shell/notices.js';
import { createThoughtsPanel } from './thoughts-panel.js';

/** @import { BoardView } from '../../parts/board/board.js' */
/** @import { Director } from './director.js' */

/** @type {(director: Director, board: BoardView) => {el: HTMLElement, update: () => void}} */
function createRecap({ timeline, advance }, { names }) {
  const lastRound = () => timeline.view().history.find(({ round }) => round === timeline.watched());
  const isBusy = () => timeline.stage().phase === 'campaign';
  const replay = () => {
    const round = lastRound();
    if (!round || isBusy()) return;
    timeline.startCampaign(round);
    advance();
  };
  const title = h('h2');

  const again = button(
    { 'data-action': 'replay', onclick: replay },
    icon('replay'),
    t('game.replay'),
  );
  const el = h('section.card.panel', title, again);

  function update() {
    const { round, campaign } = lastRound() ?? {};
    el.hidden = !campaign;
    if (!campaign || !round) return;
    setAttributes(again, { 'aria-disabled': isBusy() });
    fill(title, t('game.recap', { round, gains: gainsText(campaign, names) }));
  }
  return { el, update };
}

/** @param {Director} director */
function askToResign({ timeline, send }) {
  const game = timeline.view();
  const own = ownSide(game);
  const answers = game.seats.map((side) => ({
    label: own ? t('game.resign') : t('game.resigns', { name: playerNames(game)[side] }),
    action: () => send(ask('command', { id: game.id, resign: { side } })),
  }));
  askFirst(t(own ? 'game.resignQuestion' : 'game.whoResigns'), answers);
}

/** @param {string} id */
function askToSwitchSides(id) {
  const action = () =>
    ask('switchSides', { id }, { once: true }).then((game) => enterGame(game.id), showError);
  askFirst(
    t('post.switch.question'),
    [{ label: t('post.switch.do'), action }],
    t('post.switch.note'),
  );
}

/** @param {Director} director */
function createOptions(director) {
  const { timeline, send } = director;
  const mayTakeBack = () => timeline.view().canTakeBack && !timeline.view().offers.takeBack;
  let takingBack = false;

  async function onTakeBack() {
    const { id, version, friend } = timeline.view();
    if (takingBack || !mayTakeBack()) return;
    takingBack = true;
    const accepted = await send(ask('command', { id, 'take-back': { version } }));
    if (accepted && !friend) {
      showNote('taken-back', t('game.takenBack', { round: timeline.view().board.round }));
    }
    takingBack = false;
  }

  const back = onceButton(
    onTakeBack,
    { 'data-action': 'take-back' },
    icon('rewind'),
    t(timeline.view().friend ? 'offer.ask' : 'game.takeBack'),
  );
  const giveUp = button(
    { 'data-action': 'resign', onclick: () => askToResign(director) },
    icon('flag'),
    t('game.resign'),
  );
  const cancel = button(
    { 'data-action': 'cancel-invitation', onclick: () => askToCancel(timeline.view().id) },
    icon('close'),
    t('invite.cancel'),
  );
  const switchSides = onceButton(
    () => askToSwitchSides(timeline.view().id),
    { 'data-action': 'switch-sides' },
    icon('replay'),
    t('post.switch'),
  );

  function update() {
    const view = timeline.view();
    const isOut = view.seats.length === 0 || timeline.stage().phase === 'over';
    const isIdle = isOut || view.untaken;
    switchSides.hidden = view.seats.length === 0 || !view.maySwitchSides;
    cancel.hidden = isOut || !view.untaken;
    setAttributes(back, {
      hidden: isIdle || !(view.friend || againstComputer(view)),
      'aria-disabled': !mayTakeBack(),
    });
    // A game that is over but for its last campaign cannot be resigned.
    setAttributes(giveUp, {
      hidden: isIdle,
      disabled: Boolean(view.result),
      'aria-disabled': Boolean(view.result),
    });
  }
  return { el: h('div.options', back, giveUp, cancel, switchSides), update };
}

/** @type {(director: Director, board: BoardView) => {el: HTMLElement[], update: () => void}} */
export function createSidebar(director, board) {
  const panels = [
    createOptions(director),
    createThoughtsPanel(director.timeline, board),
    createRecap(director, board),
  ];
  return {
    el: panels.map((panel) => panel.el),
    update() {
      for (const panel of panels) panel.update();
    },
  };
}
