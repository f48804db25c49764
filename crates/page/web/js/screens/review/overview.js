// The whole game at a glance: the graph, the deciding turn and each turn's grade.

import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { assistanceText, endingText, ownSide, resultText } from '../../base/words.js';
import { gradeBadge } from '../../parts/verdicts/grades.js';
import { createGraph } from './graph.js';

/** @import { Game, PlayedTurn, Review } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

/** @type {(turn: PlayedTurn, names: Names) => string} */
export const turnTitle = ({ before, side }, names) =>
  t('review.turn', { round: before.round, name: names[side] });

/**
 * @type {(
 *   turns: PlayedTurn[],
 *   names: Names,
 *   go: (index: number) => void,
 * ) => {el: HTMLElement; draw: (review: Review, at: number) => void}}
 */
function createTurnList(turns, names, go) {
  const items = turns.map((turn, index) => ({
    turn,
    el: button({ class: 'turn-row', 'data-index': index, onclick: () => go(index) }),
  }));
  const rounds = [...new Set(turns.map((turn) => turn.before.round))].map((round) =>
    h(
      'li',
      h('b', { 'aria-hidden': true }, round),
      items
        .filter(({ turn }) => turn.before.round === round)
        .map(({ turn, el }) => h('div', { 'data-side': turn.side }, el)),
    ),
  );
  const head = h(
    'li',
    { 'aria-hidden': true },
    h('b'),
    h('b', { 'data-side': 'left' }, names.left),
    h('b', { 'data-side': 'right' }, names.right),
  );

  /** @type {(review: Review, at: number) => void} */
  function draw({ verdicts, decisive }, at) {
    for (const [index, { turn, el }] of items.entries()) {
      const verdict = verdicts[index];
      setAttributes(el, { 'aria-current': index === at, 'data-decisive': index === decisive });
      if (verdict && el.querySelector(`.grade[data-grade="${verdict.grade}"]`)) continue;
      fill(
        el,
        h('span.unseen', `${turnTitle(turn, names)}: `),
        verdict ? gradeBadge(verdict.grade) : '…',
      );
    }
  }
  return { el: h('ol.turn-list', head, rounds), draw };
}

/**
 * @param {{game: Game, turns: PlayedTurn[], names: Names}} subject
 * @param {(index: number) => void} go
 */
export function createOverview({ game, turns, names }, go) {
  const basis = h('p.note');
  const graph = createGraph({ top: ownSide(game) ?? 'left', names, total: turns.length }, go);
  const list = createTurnList(turns, names, go);
  const bar = h('progress', { max: turns.length, 'aria-label': t('review.judging') });
  const status = h('div.review-status', { role: 'status' }, t('review.judging'));
  const outcome = game.result ? resultText(game) : t('library.unfinished');
  const assistance = assistanceText(game);

  /** @param {Review} review */
  function conclusion({ decisive }) {
    if (!game.result) return null;
    const turn = turns[decisive ?? -1];
    if (!turn || decisive === null) return h('p.note', t('review.undecided'));
    const label = t('review.decidedBy', { turn: turnTitle(turn, names) });
    return button({ 'data-action': 'decisive', onclick: () => go(decisive) }, label);
  }

  return {
    bar,
    el: h(
      'section.card.panel',
      h('h1', t('review.title'), h('small', `${outcome} · ${endingText(game)}`)),
      assistance && h('p.assisted', assistance),
      graph.el,
      status,
      list.el,
      basis,
    ),
    /** @type {(review: Review, at: number) => void} */
    draw(review, at) {
      if (review.done !== bar.hidden) {
        fill(status, review.done ? conclusion(review) : t('review.judging'));
      }
      fill(basis, review.verdicts.some((verdict) => verdict.foresees) && t('review.foresees'));
      setAttributes(bar, { value: review.judged, hidden: review.done });
      graph.draw(review.verdicts, at);
      list.draw(review, at);
    },
    /** @type {(message: string, again: () => void) => void} */
    showFailure(message, again) {
      const resume = () => {
        fill(status, t('review.judging'));
        again();
      };
      fill(status, h('p.fault', message), button({ onclick: resume }, t('review.resume')));
    },
  };
}
