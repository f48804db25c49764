// A link of a game by post has been opened. It goes into the game that is kept, or else the player is asked.
import { ask } from '../backend.js';
import { otherSide } from '../cells.js';
import { button, h, onceButton } from '../dom.js';
import { enterGame, enterLink, settingsText, showDoor } from '../friends/door.js';
import { actionForm } from '../friends/form.js';
import { nameField } from '../friends/name.js';
import { t } from '../i18n.js';
import { finishDeleting } from '../library/deleting.js';
import { showError } from '../shell/notices.js';
import { isolated } from '../words.js';

/** @import { Arrived, Linked, Postmark, Side } from '../types.js' */
/** @typedef {{code: string, linked: Linked, post: Postmark, look: () => void}} Arrival */

/** @type {(arrival: Arrival, side: Side, name: string, signal: AbortSignal) => Promise<void>} */
async function takePart({ code }, side, name, signal) {
  const { id } = await ask('create', { link: code, side, name }, { once: true });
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
    h('div.terms', h('p', settingsText(linked.board, linked.headStart)), h('p.note', t('post.note'))),
    actionForm({ label: t('post.playAs', { side: t(`side.${side}`) }), action: 'join', submit }, name.el),
    h('div.button-row', lookButton(arrival), onceButton(resume, { 'data-action': 'own-link' }, t('post.ownLink'))),
  );
}

/** @type {(root: HTMLElement, arrival: Arrival, misfit: Arrived, signal: AbortSignal) => void} */
function enterOrWarn(root, arrival, { id, side, receipt }, signal) {
  if (receipt.fit === 'current') return enterGame(id);
  async function adopt() {
    await takePart(arrival, side, '', signal);
    // All of that game is in the new one.
    if (receipt.fit === 'ahead') await ask('delete', { id }, { once: true, keepalive: true });
  }
  const follow =
    receipt.fit !== 'older' && onceButton(() => adopt().catch(showError), { 'data-action': 'adopt' }, t('post.adopt'));
  showDoor(
    root,
    t(`post.${receipt.fit}`),
    h('p.warning', { 'data-fit': receipt.fit }, t(`post.${receipt.fit}.note`, receipt)),
    enterLink(id, t('post.toMine')),
    h('div.button-row', lookButton(arrival), follow),
  );
}

/** @type {(root: HTMLElement, arrival: Arrival, signal: AbortSignal) => Promise<void>} */
export async function arrive(root, arrival, signal) {
  await finishDeleting();
  const arrived = await ask('arrive', { code: arrival.code }, { signal });
  if (arrived) enterOrWarn(root, arrival, arrived, signal);
  else offerSeat(root, arrival, signal);
}
