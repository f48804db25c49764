// What a game between friends adds to the game screen.

import { SIDES } from '../catalogue.js';
import { button, fill, h } from '../dom.js';
import { matchText } from '../friends/match.js';
import { t } from '../i18n.js';
import { ownSide, playerNames } from '../words.js';
import { createClocks } from './clocks.js';
import { askForName, showSeatLink, showSpectatorLink } from './dialogs.js';
import { followRoom } from './following.js';
import { createInvitation } from './invitation.js';
import { createOffer } from './offer.js';

/** @import { Game, Side } from '../types.js' */
/** @import { Director } from '../game/director.js' */

const TITLE = 'Feldzug';

/** @type {(game: Game, side: Side) => 'open' | 'here' | 'away'} */
const presence = ({ open, present }, side) =>
  open === side ? 'open' : present[side] ? 'here' : 'away';

/** @param {Game} game */
function tabTitle(game) {
  const own = ownSide(game);
  const asker = game.offers.takeBack;
  if (own && asker && asker !== own) return `● ${t('friend.askedTitle')} – ${TITLE}`;
  return own && !game.result && game.waitingFor.includes(own)
    ? `● ${t('friend.yourTurn')} – ${TITLE}`
    : TITLE;
}

/** @param {Director} director */
function links({ progress, send }) {
  const { id, room } = progress.view();
  const own = ownSide(progress.view());
  /** @type {(action: string, label: string, onclick: () => void) => HTMLElement} */
  const entry = (action, label, onclick) => button({ 'data-action': action, onclick }, label);
  return h(
    'details.friend-links',
    h('summary', t(own ? 'friend.more' : 'friend.moreSpectator')),
    h(
      'div.button-row',
      entry('spectators', t('friend.spectators'), () => showSpectatorLink(id)),
      own && entry('seat-link', t('seat.title'), () => showSeatLink(id)),
      own &&
        !room &&
        entry('rename', t('friend.rename'), () =>
          askForName(id, progress.view().players[own].name, send),
        ),
    ),
  );
}

/**
 * @param {Director} director
 * @param {ReturnType<typeof import('../board/scoreboard.js').createScoreboard>} scoreboard
 */
export function createFriendPanel(director, scoreboard) {
  const { progress, left } = director;
  const first = progress.view();
  if (first.room && ownSide(first)) followRoom(first.room, first.result ? undefined : first.id);
  const clocks = first.clock && createClocks(director);
  if (clocks) scoreboard.el.lastElementChild?.before(clocks.el);
  const invitation = createInvitation(first, left);
  const offer = createOffer(director);
  const players = SIDES.filter((side) => side !== ownSide(first)).map((side) => ({
    side,
    el: h('p.presence', { role: 'status' }),
  }));
  const match = h('p.match');
  const el = h(
    'section.card.panel.friend',

    players.map((player) => player.el),
    match,
    first.room &&
      h('a.button', { href: `#/room/${first.room}`, 'data-action': 'to-room' }, t('room.back')),
    links(director),
  );
  left.addEventListener('abort', () => {
    document.title = TITLE;
  });

  function update() {
    const game = progress.view();
    for (const { side, el } of players) {
      const state = presence(game, side);
      const text = t(`friend.${state === 'away' && (game.result || game.clock) ? 'gone' : state}`, {
        name: playerNames(game)[side],
      });
      el.dataset.presence = state;
      el.hidden = game.untaken && Boolean(game.result);
      if (el.textContent !== text) fill(el, text);
      scoreboard.setPresence(side, state, text);
    }
    // The match counts a finished game at once, which would give away a campaign that is yet to be
    // watched.
    fill(match, !game.result && matchText(game));
    document.title = tabTitle(game);
    clocks?.draw();
    invitation?.update(game);
    offer.update(game);
  }
  return { el, offer: offer.el, invitation: invitation?.el, update };
}
