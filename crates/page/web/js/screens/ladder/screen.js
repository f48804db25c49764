// The ladder: whom to play next, settings of one's own, and the record so far.

import { ask } from '../../base/backend.js';
import { button, fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { goTo } from '../../base/navigation.js';
import { setPreference } from '../../base/preferences.js';
import { settingsPanel } from '../../parts/settings/panel.js';
import {
  askPlace,
  isByHand,
  keepOwnSettings,
  ownSettings,
  rungAt,
  rungSettings,
  rungText,
  settingsSummary,
} from '../../parts/settings/settings.js';
import { playRung, startGame } from '../../parts/settings/start.js';
import { recordCard } from './record.js';
import { ladderCard } from './rungs.js';

function returnToLadder() {
  setPreference('byHand', false);
  goTo(location.hash);
}

/** @type {import('../../base/navigation.js').Screen} */
export async function ladderScreen(root, { signal }) {
  const [results, { rung }] = await Promise.all([ask('results', {}, { signal }), askPlace(signal)]);
  const note = h('small');
  const play = onceButton(
    () => (isByHand() ? startGame(ownSettings(), signal) : playRung(rung, signal)),
    { class: 'button primary', 'data-action': 'play' },
    h('b', t('home.play')),
    note,
  );
  const back = button({ 'data-action': 'to-ladder', onclick: returnToLadder }, t('ladder.return'));
  function describe() {
    fill(note, isByHand() ? settingsSummary(ownSettings()) : rungText(rungAt(rung)));
    back.hidden = !isByHand();
  }
  const offered = { ...rungSettings(rungAt(rung)), headStart: 0 };
  const panel = settingsPanel(isByHand() ? ownSettings() : offered, {
    title: t('ladder.ownSettings'),
    hasOpponent: true,
    hasOwnSide: () => true,
    onChange(settings) {
      keepOwnSettings(settings);
      describe();
    },
  });
  panel.el.open = isByHand();
  describe();
  fill(
    root,
    h(
      'div.ladder-screen',
      h('h1', t('home.ladder')),
      ladderCard(results, rung, signal),
      h('div.ladder-side', panel.el, recordCard(results)),
      h('div.ladder-play', back, play),
    ),
  );
  root
    .querySelector(isByHand() ? '.settings' : '[aria-current]')
    ?.scrollIntoView({ block: 'nearest' });
}
