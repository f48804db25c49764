// After a loss: the one turn to learn from.
import { ask } from '../../base/backend.js';
import { fill, h, setAttributes, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { keepExercises } from '../../parts/progress/exercises.js';

/**
 * Reviews the game, and fills in.
 * @type {(game: import('../../base/types.js').Game, signal: AbortSignal) => HTMLElement}
 */
export function afterLoss(game, signal) {
  const words = h('p', { role: 'status' }, t('practice.finding'));
  const link = h(
    'a.button.primary',
    { 'data-action': 'practise', role: 'link', 'aria-disabled': true },
    t('practice.try'),
  );

  async function find() {
    const step = () => ask('review', { id: game.id }, { signal, patient: true });
    let review = await step();
    while (!review.done) review = await step();
    const lesson = keepExercises(game, review);
    fill(words, lesson ? t('practice.found', lesson) : t('practice.flawless'));
    if (lesson)
      setAttributes(settling(link), {
        href: `#/practice/${lesson.name}`,
        role: null,
        'aria-disabled': null,
      });
    else link.style.visibility = 'hidden';
  }
  find().catch((error) => signal.aborted || fill(words, errorText(error)));
  return h('div.next-up', words, link);
}
