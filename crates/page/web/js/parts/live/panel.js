// What a game between friends adds to the game screen.

import { SIDES } from '../../base/catalogue.js';
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { ownSide, playerNames } from '../../base/words.js';
import { matchText } from '../friends/match.js';
import { createClocks } from './clocks.js';
import { askForName, showSeatLink, showSpectatorLink } from './dialogs.js';
import { playsInRoom } from './following.js';
import { createInvitation } from './invitation.js';
import { createOffer } from './offer.js';

/** @import { Game, Round, Side } from '../../base/types.js' */

/**
 * What these controls need of the screen that runs the game.
 * @typedef {object} RunningGame
 * @property {object} timeline
 * @property {() => Game} timeline.view The game as the backend last sent it.
 * @property {() => {round: Round}} timeline.stage The round on screen.
 * @property {() => number} timeline.watched The last round whose campaign has been watched.
 * @property {AbortSignal} left Aborts when the screen is left.
 * @property {() => void} proceed Does what the main button does.
 * @property {(request: Promise<Game>) => Promise<boolean>} send Shows the answer or the refusal.
 */

const TITLE = 'Feldzug';

/** @type {(game: Game, side: Side) => 'open' | 'here' | 'away'} */
function presence({ open, present }, side) {
  if (open === side) return 'open';
  return present[side] ? 'here' : 'away';
}

/** @param {Game} game */
function tabTitle(game) {
  const own = ownSide(game);
  const asker = game.offers.takeBack;
  if (own && asker && asker !== own) return `● ${t('friend.askedTitle')} – ${TITLE}`;
  return own && !game.result && game.waitingFor.includes(own)
    ? `● ${t('friend.yourTurn')} – ${TITLE}`
    : TITLE;
}

/** @param {RunningGame} running */
function links({ timeline, send }) {
  const { id, room } = timeline.view();
  const own = ownSide(timeline.view());
  /** @type {(action: string, label: string, onclick: () => void) => HTMLElement} */
  const item = (action, label, onclick) => button({ 'data-action': action, onclick }, label);
  return h(
    'details.friend-links',
    h('summary', t(own ? 'friend.more' : 'friend.moreSpectator')),
    h(
      'div.button-row',
      item('spectators', t('friend.spectators'), () => showSpectatorLink(id)),
      own && item('seat-link', t('seat.title'), () => showSeatLink(id)),
      own &&
        !room &&
        item('rename', t('friend.rename'), () =>
          askForName(id, timeline.view().players[own].name, send),
        ),
    ),
  );
}

/**
 * @param {RunningGame} running
 * @param {ReturnType<typeof import('../board/scoreboard.js').createScoreboard>} scoreboard
 */
export function createFriendPanel(running, scoreboard) {
  const { timeline, left } = running;
  const first = timeline.view();
  if (first.room && ownSide(first)) playsInRoom(first.room, first, left);
  const clocks = first.clock && createClocks(running);
  if (clocks) scoreboard.el.lastElementChild?.before(clocks.el);
  const invitation = createInvitation(first, left);
  const offer = createOffer(running);
  const players = SIDES.filter((side) => side !== ownSide(first)).map((side) => ({
    side,
    el: h('p.presence', { role: 'status' }),
  }));
  const match = h('p.match');
  const invite = button(
    { 'data-action': 'invitation', onclick: invitation?.show },
    t('invite.title'),
  );
  const el = h(
    'section.card.panel.friend',

    players.map((player) => player.el),
    match,
    invite,
    first.room &&
      h('a.button', { href: `#/room/${first.room}`, 'data-action': 'to-room' }, t('room.back')),
    links(running),
  );
  left.addEventListener('abort', () => {
    document.title = TITLE;
  });

  function update() {
    const game = timeline.view();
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
    invite.hidden = !invitation?.el.parentNode;
    offer.update(game);
  }
  return { el, offer: offer.el, invitation, update };
}
