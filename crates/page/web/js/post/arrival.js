// A link of a game by post has been opened. It goes into the game that is kept, or else the player is asked.
import { backend } from '../backend.js';
import { LISTED_GAMES } from '../catalogue.js';
import { otherSide } from '../cells.js';
import { button, h, onceButton } from '../dom.js';
import { enterGame, enterLink, settingsText, showDoor } from '../friends/door.js';
import { actionForm } from '../friends/form.js';
import { nameField } from '../friends/name.js';
import { t } from '../i18n.js';
import { finishDeleting } from '../library/deleting.js';
import { showError } from '../shell/notices.js';
import { isolated } from '../words.js';

/** @import { GameSummary, Linked, Postmark, Receipt, Side } from '../types.js' */
/** @typedef {{code: string, linked: Linked, post: Postmark, look: () => void}} Arrival */

/** The latest first. @type {(key: number, signal: AbortSignal, skip?: number) => Promise<GameSummary[]>} */
async function gamesWith(key, signal, skip = 0) {
  const games = await backend.list({ imported: false, skip }, signal);
  const found = games.filter((game) => game.post === key);
  return found.length > 0 || games.length < LISTED_GAMES ? found : gamesWith(key, signal, skip + LISTED_GAMES);
}

/** @type {(arrival: Arrival, side: Side, name: string, signal: AbortSignal) => Promise<void>} */
async function takePart({ code }, side, name, signal) {
  const { id } = await backend.create({ link: code, side, name });
  if (!signal.aborted) enterGame(id);
}

/** @param {Arrival} arrival */
const lookButton = ({ look }) => button({ 'data-action': 'look', onclick: look }, t('post.look'));

/** @type {(root: HTMLElement, arrival: Arrival, signal: AbortSignal) => void} */
function offerSeat(root, arrival, signal) {
  const { linked, post } = arrival;
  const [side, name, sender] = [otherSide(post.sender), nameField(), linked.players[post.sender]];
  const submit = () => takePart(arrival, side, name.read(), signal);
  const resume = () => takePart(arrival, post.sender, '', signal).catch(showError);
  showDoor(
    root,
    sender ? t('post.from', { name: isolated(sender) }) : t('post.fromUnnamed'),
    h(
      'div',
      { class: 'terms' },
      h('p', {}, settingsText(linked.board, linked.headStart)),
      h('p', { class: 'note' }, t('post.note')),
    ),
    actionForm({ label: t('post.playAs', { side: t(`side.${side}`) }), action: 'join', submit }, name.el),
    h(
      'div',
      { class: 'button-row' },
      lookButton(arrival),
      onceButton(resume, { 'data-action': 'own-link' }, t('post.ownLink')),
    ),
  );
}

/** @type {(root: HTMLElement, arrival: Arrival, misfit: {game: GameSummary, receipt: Receipt}, signal: AbortSignal) => void} */
function warn(root, arrival, { game, receipt }, signal) {
  if (receipt.fit === 'current') return;
  async function adopt() {
    await takePart(arrival, game.seats[0] ?? 'left', '', signal);
    // All of that game is in the new one.
    if (receipt.fit === 'ahead') await backend.remove(game.id);
  }
  const follow =
    receipt.fit !== 'older' && onceButton(() => adopt().catch(showError), { 'data-action': 'adopt' }, t('post.adopt'));
  showDoor(
    root,
    t(`post.${receipt.fit}`),
    h('p', { class: 'warning', 'data-fit': receipt.fit }, t(`post.${receipt.fit}.note`, receipt)),
    enterLink(game.id, t('post.toMine')),
    h('div', { class: 'button-row' }, lookButton(arrival), follow),
  );
}

/** @type {(root: HTMLElement, arrival: Arrival, signal: AbortSignal) => Promise<void>} */
export async function arrive(root, arrival, signal) {
  const misfits = [];
  await finishDeleting();
  for (const game of await gamesWith(arrival.post.key, signal)) {
    const receipt = await backend.receive(game.id, arrival.code);
    signal.throwIfAborted();
    if (receipt.fit === 'current') return enterGame(game.id);
    misfits.push({ game, receipt });
  }
  signal.throwIfAborted();
  if (misfits[0]) warn(root, arrival, misfits[0], signal);
  else offerSeat(root, arrival, signal);
}
