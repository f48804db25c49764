import { otherSide } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { gainsText } from '../../base/words.js';

/** @import { Campaign, Draft, Side } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @import { BoardView } from './board.js' */

/**
 * @typedef {object} Forecast
 * @property {Campaign} campaign
 * @property {boolean} [preview] Whether it is for a step that is only pointed at.
 * @property {{side: Side, sealed: boolean} | null} [unknown]
 *   A turn that comes before the campaign, and is not counted.
 */

/**
 * The forecast for a turn in the making.
 * @param {{side: Side, draft: Draft, preview: Campaign | null}} state The editor's.
 * @param {boolean} sealed Whether the other side has already sealed its turn.
 * @returns {Forecast}
 */
export function forecastFor({ side, draft, preview }, sealed = false) {
  const unknown = draft.opponentToPlay ? { side: otherSide(side), sealed } : null;
  return { campaign: preview ?? draft.forecast, preview: Boolean(preview), unknown };
}

/**
 * Shows on the board who would get through; null clears it.
 * @param {BoardView} board
 * @param {Campaign | null} campaign
 * @param {boolean} isProvisional Whether a turn that it does not count comes first.
 */
export function showForecast(board, campaign, isProvisional = false) {
  board.el.toggleAttribute('data-provisional', isProvisional);
  board.setForecast(campaign);
  const cells = campaign?.rows.flatMap((fight) => fight.through?.cells ?? []) ?? [];
  board.setMarks(
    'forecast',
    cells.map((cell) => ({ cell, kind: 'through', label: t('board.through') })),
  );
}

/** @type {(forecast: Forecast, names: Names) => string} */
export function forecastText({ campaign, preview, unknown }, names) {
  const gains = t(preview ? 'forecast.preview' : 'forecast.gains', {
    gains: gainsText(campaign, names),
  });
  if (!unknown) return `${gains} ${t('forecast.final')}`;
  const name = names[unknown.side];
  return `${gains} ${t(unknown.sealed ? 'forecast.sealed' : 'forecast.open', { name })}`;
}
