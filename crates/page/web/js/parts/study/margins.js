// Margins in words. An estimate always says that it is one.

import { language, t } from '../../base/i18n.js';

/** @import { Names } from '../../base/words.js' */

/** @type {(points: number) => string} */
export const pointsText = (points) =>
  new Intl.NumberFormat(language(), { maximumFractionDigits: 1 }).format(Math.abs(points));

/** @type {(margin: number, exact: boolean, names: Names) => string} */
export function marginText(margin, exact, names) {
  const points = pointsText(margin);
  if (points === '0') return t(exact ? 'study.level' : 'study.aboutLevel');
  return t(exact ? 'study.lead' : 'study.aboutLead', {
    name: names[margin > 0 ? 'left' : 'right'],
    points,
  });
}
