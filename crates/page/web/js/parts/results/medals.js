// The medals of the Original rules, and the way to the next one.
import { ask } from '../../base/backend.js';
import { MEDALS } from '../../base/catalogue.js';
import { fill, h, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { signed } from '../../base/words.js';
import { showError } from '../shell/notices.js';

/** @import { Results } from '../../base/types.js' */

const METALS = /** @type {const} */ (['bronze', 'silver', 'gold']);

/** @param {number} index */
function goal(index) {
  const least = MEDALS[index] ?? 0;
  return least > 0 ? t('medal.byWin') : t('medal.byMargin', { points: -least });
}

/** @param {Results} results */
export function medalCase({ best, medals }) {
  const next = METALS[medals];
  const shown = METALS.map((metal, index) =>
    h(
      'li',
      { 'data-medal': metal, 'data-won': index < medals },
      h('span.medal', { 'aria-hidden': true }, index < medals ? '★' : ''),
      h('b', t(`medal.${metal}`)),
      h('small', index < medals ? t('medal.won') : goal(index)),
    ),
  );
  const words = [
    best === null ? t('medal.noBest') : t('medal.best', { margin: signed(best) }),
    next ? t('medal.next', { medal: t(`medal.${next}`), goal: goal(medals) }) : t('medal.all'),
  ];
  return h('div.medals', h('p', words.join(' ')), h('ul', shown));
}

/**
 * An element for the end of a game of the Original rules. It gets the medals once they are known.
 * @param {AbortSignal} signal
 */
export function medalsAfter(signal) {
  const el = h('div');
  const guide = h('a.button', { href: '#/original' }, t('medal.guide'));
  ask('results', {}, { signal }).then(
    (results) => fill(settling(el), h('div.suggestion', medalCase(results), guide)),
    (error) => {
      if (!signal.aborted) showError(error);
    },
  );
  return el;
}
