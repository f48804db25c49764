// Where an invitation leads. Opening it changes nothing, as a chat's preview opens links too.

import { ask, friends, isRefusal } from '../backend.js';
import { otherSide } from '../cells.js';
import { h } from '../dom.js';
import { enterGame, enterLink, settingsText, showClosedDoor, showDoor } from '../friends/door.js';
import { actionForm } from '../friends/form.js';
import { nameField } from '../friends/name.js';
import { t } from '../i18n.js';
import { gameTitle, isolated } from '../words.js';
import { timesText } from './times.js';

/** @import { Game, Side } from '../types.js' */

/** @type {(game: Game, side: Side) => HTMLElement} */
const terms = ({ board, headStart, clock }, side) =>
  h(
    'div.terms',
    h('p', settingsText(board, headStart)),
    h('p.note', t(`order.${board.order}.note`)),
    clock?.times && h('p', timesText(clock.times)),
    h('p', t('join.side', { side: t(`side.${side}`) })),
    h('p.note', t(`side.${side}.note`)),
  );

/** @type {import('../routes.js').Screen} */
export function joinScreen(root, { params: [id = '', invite = ''], signal }) {
  /** @type {(game: Game, side: Side) => void} */
  function offerSeat(game, side) {
    const name = nameField();
    const inviter = game.players[otherSide(side)].name;
    const submit = () =>
      friends()
        .join(id, invite, name.read())
        .then(
          () => signal.aborted || enterGame(id),
          (error) => (isRefusal(error, 'seat_taken', 'not_found') ? look() : Promise.reject(error)),
        );
    showDoor(
      root,
      inviter ? t('join.title', { name: isolated(inviter) }) : t('join.titleUnnamed'),
      terms(game, side),
      actionForm({ label: t('join.join'), action: 'join', submit }, name.el),
    );
  }

  /** @param {Game} game */
  function show(game) {
    const seated = game.seats.length > 0;
    if (seated && !game.open) enterGame(id);
    else if (seated)
      showDoor(root, t('join.own'), h('p', t('join.ownNote')), enterLink(id, t('join.toGame')));
    else if (game.open && !game.result) offerSeat(game, game.open);
    else {
      const players = h('p.terms', gameTitle(game));
      const note = !game.result && h('p.note', t('join.takenNote'));
      showDoor(
        root,
        t(game.result ? 'game.over' : 'error.seat_taken'),
        players,
        enterLink(id, t('join.watch')),
        note,
      );
    }
  }

  const look = () =>
    ask('game', { id }).then(
      (game) => signal.aborted || show(game),
      (error) => signal.aborted || showClosedDoor(root, error),
    );
  look();
}
