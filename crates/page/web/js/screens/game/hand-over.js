// The card that hides the board while the screen goes from one player to the other.

import { ELEMENTS } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { unitArt } from '../../parts/art/art.js';

/** @type {(side: import('../../base/types.js').Side, name: string) => HTMLElement} */
export const handOverCard = (side, name) =>
  h(
    'section.card.hand-over',
    h(
      'div.troop',
      ELEMENTS.map((element) => unitArt(element, side)),
    ),
    h('h2', t('game.turnOf', { name })),
    h('p.note', t('order.hidden.note')),
  );
