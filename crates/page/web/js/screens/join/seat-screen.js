// Where a private link leads: it brings a seat to this device, once the player agrees.

import { ask, friends, isRefusal, Refused } from '../../base/backend.js';
import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { enterGame } from '../../base/navigation.js';
import { gameTitle, settingsText } from '../../base/words.js';
import { showEntrance, showEntranceError } from '../../parts/friends/entrance.js';
import { actionForm } from '../../parts/shell/form.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Game } from '../../base/types.js' */

/** @type {Screen} */
export function seatScreen(root, { params: [id = '', token = ''], signal }) {
  const submit = async () => {
    const ended = (/** @type {unknown} */ error) =>
      Promise.reject(
        isRefusal(error, 'no_seat') ? new Refused({ error: 'link_ended', message: id }) : error,
      );
    const latest = await friends().claim(id, token).catch(ended);
    if (!signal.aborted) enterGame(latest.id);
  };

  /** @param {Game} game */
  const show = (game) =>
    showEntrance(
      root,
      t('seat.question'),
      h(
        'div.terms',
        h('p', gameTitle(game)),
        h('p.note', settingsText(game.board, game.headStart)),
      ),
      h('p.warning', t('seat.onlyYours')),
      actionForm({ label: t('seat.claim'), action: 'claim', submit }),
      button({ 'data-action': 'cancel', onclick: () => location.replace('#/') }, t('shell.cancel')),
    );

  ask('game', { id }).then(
    (game) => {
      if (!signal.aborted) show(game);
    },
    (error) => {
      if (!signal.aborted) showEntranceError(root, error);
    },
  );
}
