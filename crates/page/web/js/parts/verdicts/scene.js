// Draws a scene of the review.

import { ask } from '../../base/backend.js';
import { afterTurns } from '../../base/cells.js';
import { forecastFor } from '../board/forecast.js';
import { markRow } from '../board/step-marks.js';
import { showError } from '../shell/notices.js';

/** @import { Desk } from '../study/desk.js' */
/** @import { Scene } from './wording.js' */

/**
 * Draws the scene's turns on the board, and the forecast after them.
 * @type {(
 *   desk: Desk,
 *   scene: Scene,
 *   signal: AbortSignal,
 * ) => void}
 */
export function showScene(desk, { turn, other, caption, row }, signal) {
  const turns = other ? [turn, other] : [turn];
  const { before } = turn;
  desk.show(before, {
    units: afterTurns(before.units, turns),
    trace: turns.flatMap(({ steps }) => steps),
    side: turn.side,
  });
  markRow(desk.board, row ?? null);
  desk.prompt.say(caption.trim());
  const forecast = other
    ? ask('replay', { position: before.text, turns: [turn.text, other.text] }, { signal }).then(
        ({ history: [round] }) => (round?.campaign ? { campaign: round.campaign } : null),
      )
    : ask('draft', { position: before.text, steps: turn.steps }, { patient: true }).then((draft) =>
        forecastFor({ side: turn.side, draft }),
      );
  forecast.then(
    (found) => {
      if (!signal.aborted) desk.forecast.set(found);
    },
    (error) => {
      if (!signal.aborted) showError(error);
    },
  );
}
