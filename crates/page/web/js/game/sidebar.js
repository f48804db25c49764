// What stands beside the board: the last campaign, the computer's reasons, and the game's options.

import { icon } from '../art/art.js';
import { backend } from '../backend.js';
import { button, fill, h, onceButton, setAttributes } from '../dom.js';
import { t } from '../i18n.js';
import { exportButton } from '../library/export.js';
import { askFirst } from '../shell/dialog.js';
import { choiceField } from '../shell/fields.js';
import { againstComputer, gainsText, ownSide, rowText } from '../words.js';
import { createThoughtsPanel } from './thoughts-panel.js';

/** @import { BoardView } from '../board/board.js' */
/** @import { Director } from './director.js' */

/** @type {(director: Director, board: BoardView) => {el: HTMLElement, update: () => void}} */
function createRecap({ progress, advance }, { names, el: boardElement }) {
  const lastRound = () => progress.view().history.find(({ round }) => round === progress.watched());
  const isBusy = () => progress.stage().phase === 'campaign';
  const replay = () => {
    const round = lastRound();
    if (!round || isBusy()) return;
    progress.startCampaign(round);
    advance();
    boardElement.scrollIntoView({ block: 'nearest' });
  };
  const [title, rows] = [h('h2'), h('ul', { class: 'recap' })];
  const again = button({ 'data-action': 'replay', onclick: replay }, icon('replay'), t('game.replay'));
  const el = h('section', { class: 'card panel' }, title, rows, again);

  function update() {
    const { round, campaign } = lastRound() ?? {};
    el.hidden = !campaign;
    if (!campaign || !round) return;
    setAttributes(again, { 'aria-disabled': isBusy() });
    fill(title, t('game.recap', { round, gains: gainsText(campaign, names) }));
    const fought = campaign.rows.filter((fight) => fight.through || fight.clashes.length > 0);
    fill(
      rows,
      fought.map((fight) => h('li', { 'data-side': fight.through?.side }, rowText(fight, names))),
    );
  }
  return { el, update };
}

/** @param {Director} director */
function createOptions({ progress, send }) {
  const resigner = () => ownSide(progress.view()) ?? progress.stage().side;
  const mayResign = () => !progress.view().result && resigner() !== null;
  const mayTakeBack = () => progress.view().canTakeBack && !progress.view().offers?.takeBack;
  const onTakeBack = () => {
    const { id, version } = progress.view();
    if (mayTakeBack()) send(backend.command(id, { 'take-back': { version } }));
  };
  const onResign = () => {
    const side = resigner();
    if (side && mayResign())
      askFirst(t('game.resignQuestion'), t('game.resign'), () =>
        send(backend.command(progress.view().id, { resign: { side } })),
      );
  };
  const backLabel = t(progress.view().friend ? 'offer.ask' : 'game.takeBack');
  const back = onceButton(onTakeBack, { 'data-action': 'take-back' }, icon('undo'), backLabel);
  const giveUp = button({ 'data-action': 'resign', onclick: onResign }, icon('flag'), t('game.resign'));
  const speeds = /** @type {const} */ (['slow', 'normal', 'fast']).map((value) => ({
    value,
    label: t(`speed.${value}`),
  }));
  const el = h(
    'div',
    { class: 'card panel' },
    choiceField('speed', { legend: t('speed.title'), options: speeds }),
    h(
      'div',
      { class: 'button-row' },
      back,
      giveUp,
      exportButton(() => progress.view().id),
    ),
    h(
      'details',
      { class: 'keys' },
      h('summary', {}, t('keys.title')),
      h('p', { class: 'note' }, t('keys.text'), againstComputer(progress.view()) && ` ${t('hint.key')}`),
    ),
  );

  function update() {
    const { seats, friend } = progress.view();
    setAttributes(back, {
      hidden: !(friend || againstComputer(progress.view())) || seats.length === 0,
      'aria-disabled': !mayTakeBack(),
    });
    setAttributes(giveUp, { hidden: seats.length === 0, 'aria-disabled': !mayResign() });
  }
  return { el, update };
}

/** @type {(director: Director, board: BoardView) => {el: HTMLElement[], update: () => void}} */
export function createSidebar(director, board) {
  const panels = [createRecap(director, board), createOptions(director), createThoughtsPanel(director.progress, board)];
  return {
    el: panels.map((panel) => panel.el),
    update() {
      for (const panel of panels) panel.update();
    },
  };
}
