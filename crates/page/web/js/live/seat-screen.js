// Where a private link leads: it brings a seat to this device, once the player agrees.

import { ask, friends, isRefusal, Refused } from '../backend.js';
import { button, h } from '../dom.js';
import { enterGame, settingsText, showClosedDoor, showDoor } from '../friends/door.js';
import { actionForm } from '../friends/form.js';
import { t } from '../i18n.js';
import { gameTitle } from '../words.js';

/** @type {import('../routes.js').Screen} */
export function seatScreen(root, { params: [id = '', token = ''], signal }) {
  const submit = async () => {
    const ended = (/** @type {unknown} */ error) =>
      Promise.reject(
        isRefusal(error, 'no_seat') ? new Refused({ error: 'link_ended', message: id }) : error,
      );
    const latest = await friends().claim(id, token).catch(ended);
    if (!signal.aborted) enterGame(latest.id);
  };

  /** @param {import('../types.js').Game} game */
  const show = (game) =>
    showDoor(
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
    (game) => signal.aborted || show(game),
    (error) => signal.aborted || showClosedDoor(root, error),
  );
}
