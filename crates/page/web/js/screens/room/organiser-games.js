// The games on the organiser's screen: how each stands, and deciding or correcting one.
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { reading } from '../../parts/live/times.js';
import { askFirst } from '../../parts/shell/dialog.js';
import { answer } from './directing.js';
import { byeNote, pairLink, section } from './sections.js';

/** @import { Pair, Room, Side } from '../../base/types.js' */
/** @import { Direct } from './directing.js' */

/** @type {(direct: Direct, pair: Pair) => HTMLElement} */
function decideButton(direct, { game, names, result }) {
  const label = {
    left: t('result.winner', { name: isolated(names.left) }),
    right: t('result.winner', { name: isolated(names.right) }),
    draw: t('result.draw'),
    nobody: t('organiser.nobody'),
  };
  const winners = /** @type {const} */ (['left', 'right', 'draw', 'nobody']);
  const choices = winners.map((winner) =>
    answer(direct, label[winner], { decide: { game, winner } }),
  );
  const kind = result ? 'correct' : 'decide';
  const onclick = () =>
    askFirst(t('organiser.decideQuestion'), choices, t(`organiser.${kind}Note`));
  return button({ 'data-action': kind, onclick }, t(`organiser.${kind}`));
}

/**
 * Below each name its clock and whether the player is away, and between them the score.
 * @type {(progress: NonNullable<Pair['progress']>, rounds: number) => HTMLElement[]}
 */
function progressView({ round, points, waitingFor, times, present }, rounds) {
  /** @param {Side} side */
  const player = (side) => {
    const time = times?.[side] ?? null;
    return h(
      'span',
      time !== null && h('time', { 'data-running': waitingFor.includes(side) }, reading(time)),
      !present[side] && h('b.away', { 'data-away': side }, t('organiser.away')),
    );
  };
  const score = h(
    'span.pair-score',
    h('b', `${points.left} : ${points.right}`),
    h('small', t('score.round', { round, rounds })),
  );
  return [player('left'), score, player('right')];
}

/**
 * The present heat. What changes by the second is drawn apart from the buttons, which so keep their
 * focus.
 * @param {Direct} direct
 */
export function gamesSection(direct) {
  /** @type {Map<string, HTMLElement>} */
  const progresses = new Map();
  /** @param {Pair} pair */
  function row(pair) {
    const progress = !pair.result && h('span.pair-progress');
    if (progress) progresses.set(pair.game, progress);
    return h('li', pairLink(pair, progress), decideButton(direct, pair));
  }
  const list = section(
    h('section.card.panel.room-games'),
    ({ pairs, bye }) => [pairs.map(({ game, names, result }) => [game, names, result]), bye],
    ({ pairs, bye, round }) => {
      progresses.clear();
      return (
        round > 0 && [
          h('h2', t('room.pairs', { round })),
          h('ul.pairs', pairs.map(row)),
          byeNote(bye),
        ]
      );
    },
  );
  /** @param {Room} room */
  function update(room) {
    list.update(room);
    for (const { game, progress } of room.pairs) {
      const el = progresses.get(game);
      if (el && progress) fill(el, progressView(progress, room.start.rounds));
    }
  }
  return { el: list.el, update };
}

/** @param {Direct} direct */
export const earlierSection = (direct) =>
  section(
    h('details.card.panel.earlier-heats'),
    ({ earlier }) => earlier,
    ({ earlier }) => {
      const row = (/** @type {Pair} */ pair) => h('li', pairLink(pair), decideButton(direct, pair));
      const heats = earlier.flatMap((pairs, index) => [
        h('h2', t('room.pairs', { round: index + 1 })),
        h('ul.pairs', pairs.map(row)),
      ]);
      return earlier.length > 0 && [h('summary', t('organiser.earlier')), heats];
    },
  );
