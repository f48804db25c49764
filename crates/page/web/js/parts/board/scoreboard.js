import { SIDES } from '../../base/catalogue.js';
import { oneTo } from '../../base/cells.js';
import { fill, h, reducedMotion, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { houseText } from '../../base/words.js';
import { art } from '../art/art.js';

/** @import { Board, Side } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

/** @typedef {ReturnType<typeof createScoreboard>} Scoreboard */

/**
 * @param {Side} side
 * @param {string} name
 */
function createBanner(side, name) {
  const score = h('b.score', { 'data-score': side });
  const after = h('b.score-after');
  const label = h('b', name);
  const note = h('small', { title: t('score.lastWordNote') });
  const el = h(
    'div.banner',
    { 'data-side': side },
    art(['tower'], side),
    h('div.who', label, note),
    h('div.points', score, after),
  );
  return { el, label, score, after, note };
}

/**
 * The players, their points, the round, who has the last word, and any house rules.
 * @param {Names} names
 */
export function createScoreboard(names) {
  const banners = {
    left: createBanner('left', names.left),
    right: createBanner('right', names.right),
  };
  const round = h('div.round');
  const house = h('p.house-line');

  /** @type {(position: Board, toPlay: Side | null) => void} */
  function draw(position, toPlay) {
    for (const [side, { el, score, note }] of Object.entries(banners)) {
      el.toggleAttribute('data-active', side === toPlay);
      const points = position.points[/** @type {Side} */ (side)];
      fill(score, points);
      el.toggleAttribute('data-long', points > 89);
      fill(note, !position.result && position.lastWord === side && t('score.lastWord'));
    }
    const pips = oneTo(position.rounds).map((number) =>
      h('i', { 'data-full': number <= position.round }),
    );
    const hidden = position.order === 'hidden' && h('small', t('order.hidden'));
    fill(
      round,
      h('b', t('score.round', { round: position.round, rounds: position.rounds })),
      h('span.pips', pips),
      hidden,
    );
    fill(house, houseText(position));
    const { bonus, actions, order } = position;
    house.dataset.rules = JSON.stringify({ bonus, actions, order });
  }

  return {
    el: h('div.scoreboard', banners.left.el, round, banners.right.el, house),
    draw,
    /**
     * Shows where these points would leave the score; null clears that.
     * @param {Record<Side, number> | null} gains
     */
    setGains(gains) {
      for (const side of SIDES) {
        const { score, after } = banners[side];
        const gain = gains?.[side] ?? 0;
        fill(after, gain > 0 && [h('span', ' → '), Number(score.textContent) + gain]);
      }
    },
    /** Call it when `names` has been changed. */
    rename() {
      for (const side of SIDES) fill(banners[side].label, names[side]);
    },
    /**
     * Shows a picture in place of a side's tower, and on a phone in place of its name too.
     * @type {(side: Side, picture: Element) => void}
     */
    setFace: (side, picture) => banners[side].el.querySelector('.art')?.replaceWith(picture),
    /** @type {(side: Side, state: string, title: string) => void} */
    setPresence: (side, state, title) =>
      setAttributes(banners[side].label, { 'data-presence': state, title }),
    /** @type {(side: Side) => Element} */
    scoreOf: (side) => banners[side].score,
    /** @type {(side: Side, points: number) => void} */
    add(side, points) {
      const { score } = banners[side];
      fill(score, Number(score.textContent) + points);
      if (!reducedMotion()) score.animate([{ scale: 1.5 }, { scale: 1 }], 300);
    },
  };
}
