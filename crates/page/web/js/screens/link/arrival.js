// A link of a game by post has been opened. It goes into the game that it continues, or else the
// player is asked.
import { ask } from '../../base/backend.js';
import { SIDES } from '../../base/catalogue.js';
import { button, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { enterGame } from '../../base/navigation.js';
import { isolated, settingsText } from '../../base/words.js';
import { enterLink, showEntrance } from '../../parts/friends/entrance.js';
import { nameField } from '../../parts/friends/name.js';
import { finishDeleting } from '../../parts/library/deleting.js';
import { showError } from '../../parts/shell/notices.js';

/** @import { Arrived, Linked, Postmark, Side } from '../../base/types.js' */
/** @typedef {{code: string, linked: Linked, post: Postmark, look: () => void}} Arrival */

/**
 * @type {(
 *   action: string,
 *   label: string,
 *   note: string,
 *   act: () => Promise<unknown>,
 *   more?: object,
 * ) => HTMLElement}
 */
const answer = (action, label, note, act, more = {}) =>
  onceButton(
    () => act().catch(showError),
    { class: 'button start', 'data-action': action, ...more },
    h('b', label),
    h('small', note),
  );

/** @param {Arrival} arrival */
const lookButton = ({ look }) => button({ 'data-action': 'look', onclick: look }, t('post.look'));

/**
 * Asks which side the player is. The link may be their own or the friend's, so the two
 * buttons look alike.
 * @type {(root: HTMLElement, arrival: Arrival, signal: AbortSignal) => void}
 */
function askWho(root, arrival, signal) {
  const { code, linked, post } = arrival;
  const name = nameField();
  /** @param {Side} side */
  function seat(side) {
    const player = linked.players[side];
    const isSender = side === post.sender;
    const label = player
      ? t('post.iAm', { name: isolated(player) })
      : t('post.playAs', { side: t(`side.${side}`) });
    async function takePart() {
      await ask('takePart', {
        code,
        side,
        name: isSender && player ? '' : name.read(),
        beside: false,
      });
      // Another tab may have been first, with another link.
      await arrive(root, arrival, signal);
    }
    const note = `${t(`side.${side}`)} · ${t(isSender ? 'post.sender' : 'post.receiver')}`;
    return answer(isSender ? 'own-link' : 'join', label, note, takePart, { 'data-seat': side });
  }
  showEntrance(
    root,
    t('post.who'),
    h(
      'div.terms',
      h('p', settingsText(linked.board, linked.headStart)),
      h('p.note', t('post.note')),
    ),
    name.el,
    h('div.answers', SIDES.map(seat)),
    h('div.button-row', lookButton(arrival)),
  );
}

/** @param {[string, string]} names */
function namesText([known, sent]) {
  const values = { known: isolated(known), sent: isolated(sent) };
  if (!known) return t('post.named', values);
  return t(sent ? 'post.renamed' : 'post.unnamed', values);
}

/** @type {(root: HTMLElement, arrival: Arrival, misfit: Arrived, signal: AbortSignal) => void} */
function askWhich(root, arrival, { id, side, name, receipt, names, inOwnSeat }, signal) {
  const { code } = arrival;
  const { fit } = receipt;
  /** @param {Promise<{id: string}>} made */
  const enter = async (made) => {
    const game = await made;
    if (!signal.aborted) enterGame(game.id);
  };
  const isOnlyOlder = fit === 'older' && !names;
  const who = fit === 'ahead' && (!names || inOwnSeat) ? 'post.wasMe' : 'post.sameFriend';
  const keepsTurns = names ? 'post.renames' : 'post.goesOn';
  const accept = () => enter(ask('acceptLink', { id, code }, { once: true }));
  const keepBoth = () => enter(ask('takePart', { code, side, name, beside: true }));
  // A link with other turns can only become a second game.
  const answers = [
    fit !== 'changed' && answer('adopt', t(who), t(keepsTurns), accept),
    answer('second-game', t('post.second'), t('post.second.note'), keepBoth),
  ];
  const findings = [
    names && namesText(names),
    inOwnSeat && t('post.inYourSeat', { name: isolated(inOwnSeat) }),
    fit !== 'current' && (fit !== 'older' || !names) && t(`post.${fit}.note`, receipt),
  ];
  const toMine = enterLink(id, t('post.toMine'));
  if (!isOnlyOlder) toMine.className = 'button';
  showEntrance(
    root,
    t(names || fit === 'current' ? 'post.otherName' : `post.${fit}`),
    h('p.warning', { 'data-fit': fit }, findings.filter(Boolean).join(' ')),
    !isOnlyOlder && h('div.answers', answers),
    h('div.button-row', toMine, lookButton(arrival)),
  );
}

/** @type {(root: HTMLElement, arrival: Arrival, signal: AbortSignal) => Promise<void>} */
export async function arrive(root, arrival, signal) {
  await finishDeleting();
  const arrived = await ask('arrive', { code: arrival.code }, { signal });
  const { board, resigned } = arrival.linked;
  if (arrived?.receipt.fit === 'current' && !arrived.names) enterGame(arrived.id);
  else if (arrived) askWhich(root, arrival, arrived, signal);
  else if (board.result || resigned) arrival.look();
  else askWho(root, arrival, signal);
}
