// What the review says of one turn, and the buttons that explore it.

import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gradeBadge, lossText, outcomeText } from '../../parts/verdicts/grades.js';
import { stakesText, VIEWS } from '../../parts/verdicts/wording.js';
import { turnTitle } from './overview.js';

/** @import { PlayedTurn, Round, Side, Verdict } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @import { Scene, View } from '../../parts/verdicts/wording.js' */

/**
 * @param {Names} names
 * @param {Side | null} own
 * @param {{onView: (view: View) => void, onRetry: () => void}} actions
 */
export function createJudgement(names, own, { onView, onRetry }) {
  const words = h('div.judgement', { role: 'status' });
  const views = VIEWS.map((view) => ({
    view,
    el: button({ 'data-view': view, onclick: () => onView(view) }, t(`review.view.${view}`)),
  }));
  const retry = button(
    { class: 'button primary', 'data-action': 'retry', onclick: onRetry },
    t('retry.start'),
  );
  const tools = h(
    'div.review-tools',
    views.map(({ el }) => el),
  );

  /**
   * @type {(
   *   turn: PlayedTurn,
   *   found: {round?: Round; verdict?: Verdict},
   *   decisive: boolean,
   * ) => void}
   */
  function describe(turn, { round, verdict }, decisive) {
    const tag = decisive && h('span.assisted', t('review.decisive'));
    const title = h('h2', turnTitle(turn, names), verdict && gradeBadge(verdict.grade), tag);
    if (!verdict) return fill(words, title, h('p.note', t('review.pending')));
    const stakes = stakesText(
      turn,
      { round, verdict },
      turn.side === own ? null : names[turn.side],
    );
    fill(
      words,
      title,
      h('p', h('b', lossText(verdict)), ' ', stakes),
      h('p.note', { 'data-exact': verdict.exact }, outcomeText(verdict, names)),
    );
  }

  /** @type {(scenes: Record<View, Scene | null>, shown: View) => void} */
  function offer(scenes, shown) {
    for (const { view, el } of views) {
      setAttributes(el, { 'aria-pressed': view === shown, 'aria-disabled': !scenes[view] });
    }
  }

  return { words, tools, retry, describe, offer };
}
