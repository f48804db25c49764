// What the review says of one turn, and the buttons that explore it.

import { button, fill, h, setAttributes } from '../dom.js';
import { gains, reasonText } from '../hints/reason.js';
import { t } from '../i18n.js';
import { gradeBadge, lossText, outcomeText } from './grades.js';
import { turnTitle } from './overview.js';
import { VIEWS, viewsOf } from './views.js';

/** @import { PlayedTurn, Verdict } from '../types.js' */
/** @import { View } from './views.js' */

/**
 * @param {import('../words.js').Names} names
 * @param {{onView: (view: View) => void, onRetry: () => void}} actions
 */
export function createJudgement(names, { onView, onRetry }) {
  const words = h('div', { class: 'judgement', role: 'status' });
  const views = VIEWS.map((view) => ({
    view,
    el: button({ 'data-view': view, onclick: () => onView(view) }, t(`review.view.${view}`)),
  }));
  const retry = button({ class: 'button primary', 'data-action': 'retry', onclick: onRetry }, t('retry.start'));
  const tools = h(
    'div',
    { class: 'review-tools' },
    views.map(({ el }) => el),
    retry,
  );

  /** @type {(turn: PlayedTurn, verdict: Verdict | undefined, decisive: boolean) => void} */
  function describe(turn, verdict, decisive) {
    const tag = decisive && h('span', { class: 'assisted' }, t('review.decisive'));
    const title = h('h2', {}, turnTitle(turn, names), verdict && gradeBadge(verdict.grade), tag);
    if (!verdict) return fill(words, title, h('p', { class: 'note' }, t('review.pending')));
    const { reason, foresees } = verdict;
    const speaker = { side: turn.side, names, hidden: turn.before.order === 'hidden' };
    const missed = verdict.grade !== 'best' && [
      reasonText(reason, 'missed', speaker),
      ' ',
      reason.reply && gains(reason) && t(foresees ? 'reason.foreseen' : 'reason.answered'),
    ];
    fill(
      words,
      title,
      h('p', {}, h('b', {}, lossText(verdict)), ' ', ...(missed || [])),
      h('p', { class: 'note', 'data-exact': verdict.exact }, outcomeText(verdict, names)),
    );
  }

  /** @type {(turn: PlayedTurn, verdict: Verdict | undefined, shown: View) => void} */
  function offer(turn, verdict, shown) {
    const available = viewsOf(turn, verdict);
    for (const { view, el } of views)
      setAttributes(el, { 'aria-pressed': view === shown, 'aria-disabled': !available[view] });
  }

  return { words, tools, retry, describe, offer };
}
