// After a loss: the one turn to learn from.

import { ask } from '../../base/backend.js';
import { today } from '../../base/days.js';
import { fill, h, setAttributes, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { noteProgress } from '../../parts/progress/progress.js';

/**
 * Reviews the game, and fills in.
 * @type {(game: import('../../base/types.js').Game, signal: AbortSignal) => HTMLElement}
 */
export function afterLoss(game, signal) {
  const words = h('p', { role: 'status' }, t('practice.finding'));
  const link = h(
    'a.button',
    { 'data-action': 'practise', role: 'link', 'aria-disabled': true },
    t('practice.try'),
  );

  async function find() {
    const judgeMore = () => ask('review', { id: game.id }, { signal, patient: true });
    let review = await judgeMore();
    while (!review.done) review = await judgeMore();
    const exercise = await noteProgress('keepExercises', { id: game.id, today: today() });
    if (exercise) {
      fill(words, t('practice.found', exercise));
      setAttributes(settling(link), {
        href: `#/practice/${exercise.name}`,
        role: null,
        'aria-disabled': null,
      });
      return;
    }
    // It is `undefined` if the exercise was refused, and null if the game has none.
    fill(words, exercise === null && t('practice.flawless'));
    link.style.visibility = 'hidden';
  }
  find().catch((error) => signal.aborted || fill(words, errorText(error)));
  return h('div.next-up', words, link);
}
