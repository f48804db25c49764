// The ladder itself: each level with its face and its rungs, the strongest on top.

import { RUNGS } from '../../base/catalogue.js';
import { h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { signed } from '../../base/words.js';
import { face } from '../../parts/art/faces.js';
import { rungText } from '../../parts/settings/settings.js';
import { playRung } from '../../parts/settings/start.js';

/** @import { LevelResults, Results, Rung } from '../../base/types.js' */
/** @typedef {{fitting: number, highestWon: number | null, signal: AbortSignal}} Place */

/** @type {(rung: Rung, index: number, place: Place) => HTMLElement} */
function rungButton(rung, index, { fitting, highestWon, signal }) {
  const isHighest = index === highestWon;
  const label = [rungText(rung), isHighest && t('ladder.highest')].filter(Boolean).join(', ');
  const attributes = {
    class: 'button rung',
    'data-step': index,
    'aria-current': index === fitting ? 'step' : null,
    'aria-label': label,
    title: label,
  };
  return onceButton(
    () => playRung(index, signal),
    attributes,
    rung.headStart > 0 ? signed(rung.headStart) : '±0',
    isHighest && h('span.star', '★'),
  );
}

/** @type {(results: LevelResults, place: Place) => HTMLElement} */
function levelItem({ level, beaten, best }, place) {
  const rungs = RUNGS.flatMap((rung, index) =>
    rung.level === level ? rungButton(rung, index, place) : [],
  );
  const tick = { role: 'img', 'aria-label': t('ladder.beaten'), title: t('ladder.beaten') };
  const isRight = RUNGS.some((rung) => rung.level === level && rung.side === 'right');
  return h(
    'li',
    { 'data-opponent': level },
    face(level, 'left', beaten ? 'put-out' : 'calm'),
    h(
      'div.opponent-name',
      h('h2', t(`level.${level}`), beaten && h('span.tick', tick, '✓')),
      best !== null &&
        h('small', { 'data-best': best }, t('ladder.best', { margin: signed(best) })),
    ),
    h('div.rungs', rungs),
    h(
      'p.note',
      h('span.about', t(`level.${level}.note`)),
      isRight && ` ${t('ladder.asRight')}`,
      level === 'master' && ` ${t('ladder.whyRight')}`,
    ),
  );
}

/** @type {(results: Results, fitting: number, signal: AbortSignal) => HTMLElement} */
export function ladderCard({ levels, highestWon }, fitting, signal) {
  const items = levels.map((level) => levelItem(level, { fitting, highestWon, signal }));
  return h(
    'section.ladder.card',
    h('p.note', t('ladder.how'), highestWon !== null && ` ★ ${t('ladder.highestNote')}`),
    h('ol', items.reverse()),
  );
}
