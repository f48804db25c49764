// Where an invitation leads. Opening it changes nothing, as a chat's preview opens links too.

import { ask, friends, isRefusal } from '../../base/backend.js';
import { otherSide } from '../../base/cells.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { enterGame } from '../../base/navigation.js';
import { gameTitle, isolated, settingsText } from '../../base/words.js';
import { enterLink, showEntrance, showEntranceError } from '../../parts/friends/entrance.js';
import { nameField } from '../../parts/friends/name.js';
import { timesText } from '../../parts/live/times.js';
import { actionForm } from '../../parts/shell/form.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Game, Side } from '../../base/types.js' */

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

/** @type {Screen} */
export function joinScreen(root, { params: [id = '', invite = ''], signal }) {
  /** @type {(game: Game, side: Side) => void} */
  function offerSeat(game, side) {
    const name = nameField();
    const inviter = game.players[otherSide(side)].name;
    const submit = () =>
      friends()
        .join(id, invite, name.read())
        .then(
          () => {
            if (!signal.aborted) enterGame(id);
          },
          (error) => (isRefusal(error, 'seat_taken', 'not_found') ? look() : Promise.reject(error)),
        );
    showEntrance(
      root,
      inviter ? t('join.title', { name: isolated(inviter) }) : t('join.titleUnnamed'),
      terms(game, side),
      actionForm({ label: t('join.join'), action: 'join', submit }, name.el),
    );
  }

  /** @param {Game} game */
  function show(game) {
    const seated = game.seats.length > 0;
    if (seated && !game.open) {
      enterGame(id);
    } else if (seated) {
      showEntrance(root, t('join.own'), h('p', t('join.ownNote')), enterLink(id, t('join.toGame')));
    } else if (game.open && !game.result) {
      offerSeat(game, game.open);
    } else {
      const players = h('p.terms', gameTitle(game));
      const note = !game.result && h('p.note', t('join.takenNote'));
      showEntrance(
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
      (game) => {
        if (!signal.aborted) show(game);
      },
      (error) => {
        if (!signal.aborted) showEntranceError(root, error);
      },
    );
  look();
}
