// The rules in a few pictures.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { art, icon, unitArt } from '../art/art.js';
import { elementTriangle } from './triangle.js';

/** @import { Child } from '../../base/dom.js' */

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

export function ruleCards() {
  const topics = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES));
  const cards = topics.map((topic) =>
    h(
      'li.card',
      h('div.picture', PICTURES[topic]()),
      h('h3', t(`rules.${topic}`)),
      h('p', t(`rules.${topic}.text`)),
    ),
  );
  return h('ol.rules', cards);
}
