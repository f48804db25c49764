// What follows an attempt. The engine says nothing here but par's number.
import { h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { signed } from '../../base/words.js';
import { postEntry } from './attempts.js';
import { parLine } from './par.js';
import { challengeTitle } from './words.js';

/** @import { Challenge, Game } from '../../base/types.js' */

/** @type {(game: Game, challenge: Challenge) => number | null} */
const marginOf = ({ board: { points }, resigned }, { side }) =>
  resigned ? null : (points.left - points.right) * (side === 'left' ? 1 : -1);

/** @param {Challenge} challenge */
export const challengeLink = (challenge) =>
  h(
    'a.button',
    { href: `#/g/${challenge.code}`, 'data-action': 'to-challenge' },
    challengeTitle(challenge),
  );

/** @type {(game: Game, challenge: Challenge) => HTMLElement | null} */
export function entryOffer(game, challenge) {
  const margin = marginOf(game, challenge);
  const post = onceButton(
    () => postEntry(game, challenge),
    { 'data-action': 'post-entry' },
    t('entry.post'),
  );
  return margin === null
    ? null
    : h('div.next-up', h('p', t('entry.yours', { margin: signed(margin) })), post);
}

/** @type {(game: Game, challenge: Challenge, signal: AbortSignal) => HTMLElement} */
export const afterAttempt = (game, challenge, signal) =>
  h(
    'div.suggestion',
    parLine(challenge, marginOf(game, challenge), signal),
    challengeLink(challenge),
  );
