// The link to send in a game by post, and the place for the one that comes back.

import { ask } from '../../base/backend.js';
import { button, fill, h, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gameTitle } from '../../base/words.js';
import { duePost } from '../library/game-link.js';
import { followText } from '../links/follow.js';
import { linkBox } from '../links/link-box.js';
import { pasteWholeLinks } from '../links/pasting.js';
import { openDialog } from '../shell/dialog.js';
import { showError } from '../shell/notices.js';

/** @import { Game } from '../../base/types.js' */

/**
 * A reply that was made for another address, or that the phone opens in another browser, has to be
 * pasted.
 */
function replyForm() {
  const input = h('input.field-input', {
    name: 'reply',
    autocomplete: 'off',
    'aria-label': t('post.reply'),
  });
  pasteWholeLinks(input);
  const fault = h('p.warning', { role: 'alert' });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const isOpened = await followText(input.value, new AbortController().signal).catch(showError);
    if (isOpened === false) fill(fault, t('post.noLink'));
  }
  const open = button({ type: 'submit', 'data-action': 'open-reply' }, t('post.open'));
  return h(
    'form.share',
    { onsubmit },
    h('p.note', t('post.replyNote')),
    h('div.field-row', input, open),
    fault,
  );
}

/**
 * An element that gets a link to the game by post that has waited longest for the player's turn.
 * @param {string} present The id of the game on screen, which is left out.
 */
export function nextPost(present) {
  const el = h('div.next-post');
  ask('list', { imported: false, skip: 0 }).then(({ games }) => {
    const next = duePost(games).findLast(({ id }) => id !== present);
    const link = { href: `#/game/${next?.id}`, 'data-action': 'next-post' };
    if (next) fill(settling(el), h('a.button', link, t('post.next', { title: gameTitle(next) })));
  }, showError);
  return el;
}

/** @param {Game} game */
export function showPostLink({ id, link, result }) {
  if (!link) return;
  const note = h('p', t(result ? 'post.sendLastNote' : 'post.sendNote'));
  const box = linkBox(`/g/${link}`);
  const noteSent = () => ask('command', { id, 'link-sent': {} }).catch(showError);
  // The event `copy` comes from the button, and also when the link is copied by hand.
  if (result) for (const event of ['copy', 'sent']) box.addEventListener(event, noteSent);
  openDialog(t('post.send'), h('div.sharing', note, box, nextPost(id), !result && replyForm()));
}

/**
 * Whether the game has ended here, so that the friend does not know yet.
 * @param {Game} game
 */
export function owesLastLink({ link, resigned, seats, history }) {
  const last = resigned ?? history.at(-1)?.turns.at(-1)?.side;
  return Boolean(link && last && seats.includes(last));
}
