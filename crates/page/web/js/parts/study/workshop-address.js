// The workshop's address: `#/workshop/VARIANT/POSITION`. Without a variant it shows the one that
// was last edited.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { inAddress } from './address.js';

/** @type {(code: string, position?: string) => string} */
export const workshopAddress = (code, position) =>
  `#/workshop/${code}${position ? `/${inAddress(position)}` : ''}`;

/**
 * For a game that a variant has played.
 * @param {{variant: string | null}} game
 */
export const variantLink = ({ variant }) =>
  variant &&
  h(
    'a.button',
    { href: workshopAddress(variant), 'data-action': 'to-variant' },
    t('workshop.itsRatings'),
  );
