// Whom a game's settings favour.
import { USUAL } from '../../base/catalogue.js';
import { t } from '../../base/i18n.js';
import { hasHouseRules } from '../../base/words.js';

/**
 * Left's score in percent between two of a level in the usual game: as it is, and with a head start
 * of 2 points. A test holds these to the table in docs/engine.md.
 */
const LEFTS_SCORES = {
  novice: [37, 46],
  classic: [58, 70],
  adept: [55, 64],
  expert: [46, 62],
  master: [0, 67],
};

/**
 * Says what was measured of the chosen settings.
 * @param {import('./settings.js').Settings} settings
 * @param {boolean} atOneScreen
 */
export function fairnessText(settings, atOneScreen) {
  const { side, order, rows, rounds, headStart } = settings;
  if (hasHouseRules(settings)) return t('fair.house');
  const favoured = order === 'right-first' ? 'left' : 'right';
  const level = settings.opponent === 'local' ? 'classic' : settings.opponent;
  const [even = 0, ahead = 0] = LEFTS_SCORES[level];
  const parts = [];
  if (order === 'hidden') {
    parts.push(t('fair.hidden'));
  } else if (order === 'alternating' && rounds === 2) {
    parts.push(t('fair.even'));
  } else if (order !== 'alternating' || rounds === 1) {
    parts.push(t('fair.fixed', { side: t(`side.${favoured}`) }));
    if (!atOneScreen) parts.push(t(favoured === side ? 'fair.you' : 'fair.opponent'));
  } else {
    parts.push(t('fair.measured', { level: t(`level.${level}`), even, ahead }));
    if (rows !== USUAL.rows || rounds !== USUAL.rounds) parts.push(t('fair.otherSize', USUAL));
    if (![0, 2].includes(headStart)) parts.push(t('fair.otherLead'));
    return parts.join(' ');
  }
  return [headStart !== 0 && t('fair.withoutLead'), ...parts].filter(Boolean).join(' ');
}
