// The rules in a few pictures.

import { ACTIONS } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { art, icon, unitArt } from '../art/art.js';
import { elementTriangle } from './triangle.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Rules } from '../../base/words.js' */
/** @typedef {{picture: Child[], title: string, text: string}} Card */

/** @type {(...parts: Child[]) => HTMLElement} */
const strip = (...parts) => h('div.strip', { 'aria-hidden': true }, parts);
/** @type {(text: string) => HTMLElement} */
const coin = (text) => h('span.coin', { 'data-side': 'left' }, text);
/** @type {(zone: 'front' | 'reserve') => HTMLElement} */
const zone = (zone) => h('small', t(`zone.${zone}`));
/** @type {(...content: Element[]) => HTMLElement} */
const tile = (...content) => h('span.tile', content);

/** What Water becomes in the front, and in the reserve. */
export const convertStrips = () => [
  strip(zone('front'), unitArt('W', 'left'), icon('arrow'), unitArt('P', 'left')),
  strip(zone('reserve'), unitArt('W', 'left'), icon('arrow'), unitArt('F', 'left')),
];

const PICTURES = {
  elements: () => [elementTriangle()],
  turn: () => [
    strip(coin('+'), tile(unitArt('F', 'left'))),
    strip(tile(), icon('arrow'), tile(unitArt('P', 'left'))),
  ],
  convert: convertStrips,
  campaign: () => [
    strip(unitArt('W', 'left'), art(['burst']), unitArt('F', 'right')),
    strip(unitArt('W', 'left'), icon('arrow'), art(['tower'], 'right'), coin('+1')),
  ],
  breach: () => [strip(unitArt('P', 'left'), icon('arrow'), art(['ruin'], 'right'), coin('+2'))],
  end: () => [
    strip(art(['tower'], 'left'), unitArt('P', 'left'), unitArt('F', 'left'), unitArt('W', 'left')),
  ],
};

/** @type {(rules: Rules) => Card | null} */
function houseTurn({ actions, order }) {
  if (actions === ACTIONS[0]) return null;
  const [first = 0, second = 0] = actions.split(':').map(Number);
  const unequal = order === 'hidden' ? 'hidden' : 'open';
  const points = t(`house.${first === second ? 'same' : unequal}`, { first, second });
  const hasActions = first + second > 0;
  return {
    picture: PICTURES.turn().slice(0, hasActions ? 2 : 1),
    title: t('rules.turn.house'),
    text: hasActions ? t('rules.turn.house.text', { points }) : t('rules.turn.none.text'),
  };
}

/** @type {(rules: Rules) => Card | null} */
function houseBreach({ bonus }) {
  if (bonus === 'each') return null;
  const pair = [unitArt('P', 'left'), unitArt('F', 'left')];
  return {
    picture: [
      strip(...pair, icon('arrow'), art(['ruin'], 'right'), coin(bonus === 'once' ? '+3' : '+2')),
    ],
    title: t(`rules.breach.${bonus}`),
    text: t(`rules.breach.${bonus}.text`),
  };
}

/** @param {Rules} [rules] Those of the game on screen. */
export function ruleCards(rules) {
  /** @type {Partial<Record<keyof typeof PICTURES, Card | null>>} */
  const changed = rules ? { turn: houseTurn(rules), breach: houseBreach(rules) } : {};
  const topics = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES));
  const cards = topics.map((topic) => {
    const { picture, title, text } = changed[topic] ?? {
      picture: PICTURES[topic](),
      title: t(`rules.${topic}`),
      text: t(`rules.${topic}.text`),
    };
    const isHouse = Boolean(changed[topic]);
    return h(
      'li.card',
      { 'data-house': isHouse },
      h('div.picture', picture),
      h('h3', title),
      h('p', text),
    );
  });
  return h('ol.rules', cards);
}
