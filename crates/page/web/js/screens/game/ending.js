// A game's end: its banner, how it went, and what may follow.

import { ask } from '../../base/backend.js';
import { otherSide } from '../../base/cells.js';
import { h, onceButton, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { assistanceText, endingText, ownSide, playerNames, resultText } from '../../base/words.js';
import { art, unitArt } from '../../parts/art/art.js';
import { afterAttempt, entryOffer } from '../../parts/challenge/ending.js';
import { matchText } from '../../parts/friends/match.js';
import { finishDeleting } from '../../parts/library/deleting.js';
import { gameSubjects } from '../../parts/links/subjects.js';
import { medalsAfter } from '../../parts/results/medals.js';
import { openGame } from '../../parts/settings/start.js';
import { shareButton } from '../../parts/share/button.js';
import { afterLoss } from './after-loss.js';
import { leadChart } from './lead-chart.js';
import { playedRung, sameRungButton } from './next-rung.js';
import { opponentFace } from './opponent-face.js';
import { isCutShort } from './timeline.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Game } from '../../base/types.js' */

/**
 * Whoever holds both seats, or none, sees a win.
 * @type {(view: Game) => 'won' | 'lost' | 'drawn'}
 */
export function moodOf(view) {
  const own = ownSide(view);
  if (view.result === 'draw' || view.calledOff) return 'drawn';
  return own && view.result === otherSide(own) ? 'lost' : 'won';
}

/**
 * The pictures on both sides of the result.
 * @type {(view: Game) => Element[]}
 */
function emblems(view) {
  const winner = view.result === 'right' ? 'right' : 'left';
  switch (moodOf(view)) {
    case 'won':
      return [art(['cup'], winner), unitArt('F', winner)];
    case 'lost':
      return [art(['ruin'], otherSide(winner)), art(['rain'])];
    case 'drawn':
      return view.calledOff ? [] : [art(['scales'])];
  }
}

/** @param {Game} view */
export function resultBanner(view) {
  const assistance = assistanceText(view);
  const [first, second] = emblems(view);
  const opponent = opponentFace(view, null);
  // The score bar has the points.
  const ending = h('p', { class: isCutShort(view) ? 'ending' : 'unseen' }, endingText(view));
  return h(
    'section.verdict',
    { 'data-result': view.result, 'data-mood': moodOf(view) },
    first,
    h(
      'div',
      h('h2', resultText(view)),
      ending,
      h('p.match', !view.room && matchText(view)),
      assistance && h('p.assisted', assistance),
    ),
    opponent?.picture ?? second,
  );
}

/** @type {(view: Game, signal: AbortSignal) => () => unknown} */
export const rematch = (view, signal) => () =>
  openGame(() => finishDeleting().then(() => ask('rematch', { id: view.id })), signal);

/**
 * For an ending whose main button leads elsewhere.
 * @type {(view: Game, signal: AbortSignal) => HTMLElement}
 */
export const rematchButton = (view, signal) =>
  onceButton(rematch(view, signal), { 'data-action': 'rematch' }, t('game.rematch'));

/**
 * Whether a win against the computer ticks its level off.
 * @param {Game} view
 */
function tickNote(view) {
  const { tick, original } = view;
  if (!tick || original) return null;
  const name = playerNames(view)[view.result === 'left' ? 'right' : 'left'];
  return h('div.next-up', h('p', { 'data-tick': tick }, t(`ladder.${tick}`, { name })));
}

/** @type {(view: Game, signal: AbortSignal) => HTMLElement | null} */
function nextUp(view, signal) {
  const side = ownSide(view);
  if (view.room) return null;
  if (view.challenge) return side && entryOffer(view, view.challenge);
  const hasPlayed = view.history.some(
    ({ turns, campaign }) => campaign && turns.some((turn) => turn.side === side),
  );
  return side && view.result === otherSide(side) && hasPlayed
    ? afterLoss(view, signal)
    : tickNote(view);
}

/**
 * The lesser ways on, which stand above the main button.
 * @type {(view: Game, signal: AbortSignal) => Child[]}
 */
export function waysOn(view, signal) {
  const hasTurns = view.turns.length > 0;
  const review = { href: `#/review/${view.id}`, 'data-action': 'review' };
  const rung = playedRung(view);
  return [
    nextUp(view, signal),
    rung !== null && sameRungButton(rung, signal),
    hasTurns && settling(h('a.button', review, t('result.review'))),
    hasTurns && settling(shareButton(() => gameSubjects({ ...view, unwatched: false }))),
  ];
}

/** @type {(view: Game, signal: AbortSignal) => HTMLElement | null} */
function standing(view, signal) {
  if (view.challenge) return afterAttempt(view, view.challenge, signal);
  return view.original ? medalsAfter(signal) : null;
}

/**
 * How the game went, and what it means for the player's record.
 * @type {(view: Game, signal: AbortSignal) => Child[]}
 */
export function aftermath(view, signal) {
  const own = ownSide(view);
  const last = isCutShort(view) ? view.seen : view.board.round;
  const top = own ?? (view.result === 'right' ? 'right' : 'left');
  return [
    leadChart(view, { last, top, names: playerNames(view) }),
    // The results count a game once its end is known to have been watched.
    !view.unwatched && own && standing(view, signal),
  ];
}
