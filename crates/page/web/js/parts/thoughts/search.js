// Spells out what a searching level expects: the result, and the turns that lead there.

import { h } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { playerNames, stepText } from '../../base/words.js';

/** @import { Game, Thoughts } from '../../base/types.js' */
/** @typedef {Thoughts & {kind: 'search'}} Outlook */

/** Estimated leads, in points, from which a game counts as tilted and as clear. */
const SLIGHT = 0.5;
const CLEAR = 3;

/** @type {(lead: number, exact: boolean) => string} */
function verdict(lead, exact) {
  if (exact && lead === 0) return t('outlook.draws');
  if (exact) return t(lead > 0 ? 'outlook.wins' : 'outlook.loses');
  if (Math.abs(lead) < SLIGHT) return t('outlook.close');
  const degree = Math.abs(lead) < CLEAR ? 'slightly' : 'clearly';
  return t(`outlook.${degree}.${lead > 0 ? 'ahead' : 'behind'}`);
}

/** @type {(lead: number, exact: boolean) => string} */
function marginText(lead, exact) {
  const points = Math.round(Math.abs(lead));
  if (points === 0) return t(exact ? 'outlook.level' : 'outlook.aboutLevel');
  return t(`outlook.${exact ? 'exactly' : 'about'}.${lead > 0 ? 'ahead' : 'behind'}`, { points });
}

/** @param {number} chance */
function chanceText(chance) {
  if (chance === 1) return t('outlook.certain');
  const percent = new Intl.NumberFormat(language(), { style: 'percent', maximumFractionDigits: 1 });
  return t('outlook.chance', { chance: percent.format(Math.max(chance, 0.001)) });
}

/** @type {(outlook: Outlook, game: Game) => HTMLElement} */
function expectedLine({ line }, game) {
  const names = playerNames(game);
  const turns = line.map(({ round, side, steps }, index) =>
    h(
      'li',
      { 'data-side': side },
      h('b', t(index === 0 ? 'outlook.played' : 'outlook.turn', { round, name: names[side] })),
      steps.map((step) => h('span', stepText(step))),
    ),
  );
  return h('ol.recap.expected', turns);
}

/** @type {(outlook: Outlook, game: Game) => HTMLElement[]} */
export function explainSearch(outlook, game) {
  const { round, side, margin, basis, chance, line } = outlook;
  const lead = side === 'left' ? margin : -margin;
  const exact = basis === 'exact';
  return [
    h('h3', t('outlook.title', { round })),
    h(
      'p.outlook',
      { 'data-basis': basis },
      h('strong', verdict(lead, exact)),
      marginText(lead, exact),
    ),
    h('p.note', t(`outlook.basis.${basis}`)),
    h('h3', t(line.length > 1 ? 'outlook.line' : 'outlook.choice')),
    expectedLine(outlook, game),
    ...(chance === null ? [] : [h('p.note', chanceText(chance))]),
  ];
}
