// A take-back that one friend has asked for, and that the other must answer.

import { backend } from '../backend.js';
import { fill, h, onceButton, settling } from '../dom.js';
import { t } from '../i18n.js';
import { announce, showNote } from '../shell/notices.js';
import { ownSide, playerNames } from '../words.js';

/** @import { Game } from '../types.js' */

/** @param {import('../game/director.js').Director} director */
export function createOffer({ progress, send }) {
  const el = h('div', { class: 'offer' });
  let before = progress.view();
  let withdrawn = false;
  let shown = '';

  /** @type {(label: 'accept' | 'decline' | 'withdraw') => HTMLElement} */
  function answer(label) {
    const act = () => {
      const { id, version } = progress.view();
      withdrawn = label === 'withdraw';
      el.closest('main')?.focus({ preventScroll: true });
      send(backend.command(id, { 'take-back-answer': { accept: label === 'accept', version } }));
    };
    const look = label === 'accept' ? 'button primary' : 'button';
    return onceButton(act, { class: look, 'data-action': label }, t(`offer.${label}`));
  }

  /** @type {(text: string, ...answers: HTMLElement[]) => void} */
  function show(text, ...answers) {
    if (text === shown) return;
    shown = text;
    fill(el, text && h('p', {}, text), answers.length > 0 && settling(h('div', { class: 'button-row' }, answers)));
    if (text) announce(text);
  }

  /** What became of an offer that is gone. @param {Game} game */
  function outcome(game) {
    if (game.revision !== before.revision) return t('offer.accepted');
    const unanswered = before.offers.takeBack === ownSide(game) && !withdrawn && !game.result;
    return unanswered ? t('offer.declined') : '';
  }

  /** @param {Game} game */
  function update(game) {
    const asker = game.offers.takeBack;
    if (game.seats.length === 0) return;
    if (asker === ownSide(game)) show(t('offer.asked'), answer('withdraw'));
    else if (asker) show(t('offer.asks', { name: playerNames(game)[asker] }), answer('accept'), answer('decline'));
    else if (before.offers.takeBack) {
      show('');
      if (outcome(game)) showNote('answer', outcome(game));
    }
    if (!asker) withdrawn = false;
    before = game;
  }
  return { el, update };
}
