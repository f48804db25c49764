// What the campaign would bring: each unit's fate, the points at the bases, the score after it, and
// a row's duels.

import { afterStep, otherSide } from '../../base/cells.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gainsText } from '../../base/words.js';
import { createDuels } from './duels.js';

/** @import { Campaign, Draft, Side, Step } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @import { BoardView } from './board.js' */
/** @import { Scoreboard } from './scoreboard.js' */

/**
 * @typedef {object} Forecast
 * @property {Campaign} campaign
 * @property {Step} [step] A step that is only pointed at, and is counted.
 * @property {{side: Side, sealed: boolean} | null} [unknown]
 *   A turn that comes before the campaign, and is not counted.
 * @property {boolean} [isScored] Whether the score on screen has its points already.
 */
/** @typedef {{step: Step, campaign: Campaign}} Preview */

/**
 * The forecast for a turn in the making.
 * @param {{side: Side, draft: Draft, preview?: Preview | null}} state The editor's.
 * @param {boolean} sealed Whether the other side has already sealed its turn.
 * @returns {Forecast}
 */
export function forecastFor({ side, draft, preview }, sealed = false) {
  const unknown = draft.opponentToPlay ? { side: otherSide(side), sealed } : null;
  return { campaign: draft.forecast, ...preview, unknown };
}

/**
 * A unit whose move is pointed at still stands on its cell, and shows its fate there.
 * @type {(forecast: Forecast) => Campaign['fates']}
 */
function fatesOf({ campaign: { fates }, step }) {
  if (step?.kind !== 'move') return fates;
  const moved = fates[step.to];
  return moved ? { ...fates, [step.from]: moved } : fates;
}

/** @type {(forecast: Forecast, names: Names) => string} */
function forecastText({ campaign, step, unknown }, names) {
  const gains = t(step ? 'forecast.preview' : 'forecast.gains', {
    gains: gainsText(campaign, names),
  });
  if (!unknown) return gains;
  const name = names[unknown.side];
  return `${gains} ${t(unknown.sealed ? 'forecast.sealed' : 'forecast.open', { name })}`;
}

/**
 * The caller puts `els` in the prompt's place.
 * @param {BoardView} board
 * @param {Scoreboard} scoreboard
 * @param {() => boolean} isOn While it is off, it shows only the duels that are asked for.
 */
export function createForecast(board, scoreboard, isOn = () => true) {
  /** @type {Forecast | null} */
  let given = null;
  /** @type {Forecast | null} */
  let pictured = null;
  const duels = createDuels(board);
  const text = h('p.unseen', { 'data-forecast': true });

  function draw() {
    const shown = pictured ?? (isOn() ? given : null);
    board.el.toggleAttribute('data-provisional', Boolean(shown?.unknown));
    board.setForecast(shown?.campaign ?? null);
    board.setFates(shown ? fatesOf(shown) : {});
    scoreboard.setGains(shown && !shown.unknown && !shown.isScored ? shown.campaign.points : null);
    fill(text, shown && forecastText(shown, board.names));

    const forecast = pictured ?? given;
    const standing = board.units();
    const units = forecast?.step ? afterStep(standing, forecast.step) : standing;
    duels.set(
      forecast && {
        campaign: forecast.campaign,
        standing,
        units,
        isProvisional: Boolean(forecast.unknown),
      },
    );
  }

  return {
    els: [text, duels.el],
    draw,
    /** @param {Forecast | null} forecast For the units that are on the board. */
    set(forecast) {
      given = forecast;
      draw();
    },
    /** @param {Forecast | null} forecast For a picture of the coach's, which comes first. */
    setPictured(forecast) {
      if (forecast === pictured) return;
      pictured = forecast;
      draw();
    },
  };
}
