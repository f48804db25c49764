// What the designer's pages have in common.
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { tabPlaces } from '../../base/preferences.js';

/** @import { Child } from '../../base/dom.js' */

/**
 * Text, or a tag's name with what is inside it.
 * @typedef {string | Part[]} Part
 */

const PLACES = /** @type {const} */ (['designer', 'rules', 'workshop', 'fair', 'original']);

/** @param {(typeof PLACES)[number]} present */
export function designerTabs(present) {
  const { workshop } = tabPlaces.read();
  const address = (/** @type {string} */ place) =>
    `#/${place}${place === 'workshop' && workshop ? `/${workshop}` : ''}`;
  const links = PLACES.map((place) =>
    h(
      'a',
      { href: address(place), 'aria-current': place === present ? 'page' : null },
      t(`designer.tab.${place}`),
    ),
  );
  return h('nav.tabs.designer-tabs', { 'aria-label': t('home.designer') }, links);
}

/** @type {(part: Part, board?: HTMLElement) => Child} */
export function drawPart(part, board) {
  if (typeof part === 'string') return part;
  const [tag, ...inside] = part;
  if (tag === 'board') return board;
  return h(
    /** @type {'p'} */ (tag),
    {},
    inside.map((each) => drawPart(each, board)),
  );
}
