import { t } from '../i18n.js';
import { gainsText } from '../words.js';

/** @import { Campaign } from '../types.js' */

/**
 * Shows on the board who would get through; null clears it.
 * @param {import('./board.js').BoardView} board
 * @param {Campaign | null} campaign
 */
export function showForecast(board, campaign) {
  board.setForecast(campaign);
  const cells = campaign?.rows.flatMap((fight) => fight.through?.cells ?? []) ?? [];
  board.setMarks(
    'forecast',
    cells.map((cell) => ({ cell, kind: 'through', label: t('board.through') })),
  );
}

/**
 * @param {Campaign} campaign
 * @param {import('../words.js').Names} names
 * @param {string | null} yetToPlay The name of a side that plays before the campaign.
 */
export function forecastText(campaign, names, yetToPlay) {
  const gains = t('forecast.gains', { gains: gainsText(campaign, names) });
  return `${gains} ${yetToPlay ? t('forecast.open', { name: yetToPlay }) : t('forecast.final')}`;
}
