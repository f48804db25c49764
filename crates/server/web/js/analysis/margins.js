// Margins in words. An estimate always says that it is one.

import { language, t } from '../i18n.js';

/** @type {(points: number, exact: boolean) => string} */
export function pointsText(points, exact) {
  const number = new Intl.NumberFormat(language(), { maximumFractionDigits: 1 }).format(Math.abs(points));
  return exact ? number : `≈${number}`;
}

/** @type {(margin: number, exact: boolean, names: import('../words.js').Names) => string} */
export function marginText(margin, exact, names) {
  if (Math.abs(margin) < 0.05) return t(exact ? 'study.level' : 'study.aboutLevel');
  const name = names[margin > 0 ? 'left' : 'right'];
  return `${name} ${exact ? '' : '≈'}+${pointsText(margin, true)}`;
}
