// The cards that take the board's place: the hand-over and the result.

import { ELEMENTS, SIDES } from '../../base/catalogue.js';
import { otherSide } from '../../base/cells.js';
import { h, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { assistanceText, endingText, gainsText, resultText } from '../../base/words.js';
import { unitArt } from '../../parts/art/art.js';
import { matchText } from '../../parts/friends/match.js';
import { gameSubject } from '../../parts/links/subjects.js';
import { shareButton } from '../../parts/share/button.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Game, Side } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

/** @type {(side: Side) => HTMLElement} */
const troop = (side) =>
  h(
    'div.troop',
    ELEMENTS.map((element) => unitArt(element, side)),
  );

/** @type {(side: Side, name: string) => HTMLElement} */
export const handOverCard = (side, name) =>
  h(
    'section.card.verdict',
    troop(side),
    h('h2', t('game.turnOf', { name })),
    h('p.note', t('order.hidden.note')),
  );

/**
 * The points of each round up to the `last`, as a pair of bars.
 * @type {(view: Game, last: number, names: Names) => HTMLElement | null}
 */
export function pointsChart({ history }, last, names) {
  const rounds = history.flatMap(({ round, campaign }) =>
    campaign && round <= last ? [{ round, points: campaign.points }] : [],
  );
  if (rounds.length === 0) return null;
  const most = Math.max(1, ...rounds.flatMap(({ points }) => [points.left, points.right]));
  const columns = rounds.map(({ round, points }) => {
    const bars = SIDES.map((side) => {
      const bar = h('span.bar', { 'data-side': side });
      bar.style.setProperty('--share', String(points[side] / most));
      return bar;
    });
    const label = t('game.recap', { round, gains: gainsText({ points }, names) });
    return h(
      'div.chart-round',
      { role: 'img', 'aria-label': label },
      h('div.bars', bars),
      round,
      SIDES.map((side) => h('b', { 'data-side': side }, points[side])),
    );
  });
  const key = SIDES.map((side) => h('span.chart-key', { 'data-side': side }, names[side]));
  return h(
    'figure.chart.card',
    h('div.chart-rounds', columns),
    h('figcaption', t('result.chart'), key),
  );
}

/** @type {(view: Game, next: Child) => HTMLElement} */
export function resultCard(view, next) {
  const { result } = view;
  const assistance = assistanceText(view);
  const review = h(
    'a.button',
    { href: `#/review/${view.id}`, 'data-action': 'review' },
    t('result.review'),
  );
  const winners = SIDES.filter((side) => result !== otherSide(side));

  return h(
    'section.card.verdict',
    { 'data-result': result },
    h('div.troops', winners.map(troop)),
    h('h2', resultText(view)),
    h('p.ending', endingText(view)),
    h('p.match', !view.room && matchText(view)),
    assistance && h('p.assisted', assistance),
    next,
    view.turns.length > 0 &&
      settling(
        h(
          'div.button-row',
          review,
          shareButton(() => [gameSubject(view)]),
        ),
      ),
  );
}
