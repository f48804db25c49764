// One turn's grade, and the buttons that show its lines.

import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gradeBadge, lossText } from '../../parts/verdicts/grades.js';
import { VIEWS } from '../../parts/verdicts/lines.js';
import { turnTitle } from './overview.js';

/** @import { PlayedTurn, Verdict } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @import { Moment, Scene, View } from '../../parts/verdicts/lines.js' */

/**
 * @param {Names} names
 * @param {{onView: (view: View) => void, onMoment: () => void, onRetry: () => void}} actions
 */
export function createJudgement(names, { onView, onMoment, onRetry }) {
  const words = h('div.judgement', { role: 'status' });
  const views = VIEWS.map((view) => ({
    view,
    el: button({ 'data-view': view, onclick: () => onView(view) }, t(`review.view.${view}`)),
  }));
  const moment = button({ class: 'button moment', 'data-action': 'moment', onclick: onMoment });
  const retry = button(
    { class: 'button primary', 'data-action': 'retry', onclick: onRetry },
    t('retry.start'),
  );
  const tools = h(
    'div.review-tools',
    views.map(({ el }) => el),
    moment,
  );

  /** @type {(turn: PlayedTurn, verdict: Verdict | undefined, decisive: boolean) => void} */
  function describe(turn, verdict, decisive) {
    const tag = decisive && h('span.assisted', t('review.decisive'));
    const title = h('h2', turnTitle(turn, names), verdict && gradeBadge(verdict.grade), tag);
    const loss = verdict ? lossText(verdict) : t('review.pending');
    fill(words, title, h('p.note', { 'data-exact': verdict?.exact }, loss));
  }

  /**
   * `next` is the moment of the line that its button leads to, if it has several.
   * @type {(lines: Partial<Record<View, Scene[]>>, shown: View, next: Moment | null) => void}
   */
  function offer(lines, shown, next) {
    for (const { view, el } of views) {
      setAttributes(el, { 'aria-pressed': view === shown, 'aria-disabled': !lines[view] });
    }
    fill(moment, t(`review.moment.${next ?? 'answer'}`));
    setAttributes(moment, { 'aria-disabled': !next });
  }

  return { words, tools, retry, describe, offer };
}
