// What the pages behind the designer's door have in common.
import { h } from '../dom.js';
import { t } from '../i18n.js';

/** Text, or a tag's name with what is inside it. @typedef {string | Part[]} Part */

const PLACES = /** @type {const} */ (['designer', 'workshop', 'original']);

/** @param {(typeof PLACES)[number]} present */
export function designerTabs(present) {
  const links = PLACES.map((place) =>
    h('a', { href: `#/${place}`, 'aria-current': place === present ? 'page' : null }, t(`designer.tab.${place}`)),
  );
  return h('nav.tabs.designer-tabs', { 'aria-label': t('home.designer') }, links);
}

/** @type {(part: Part, board?: HTMLElement) => import('../dom.js').Child} */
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
