// Draws a scene of a line, with the fates that it gives.

import { ask } from '../../base/backend.js';
import { afterTurns } from '../../base/cells.js';
import { forecastFor } from '../board/forecast.js';
import { markRow } from '../board/step-marks.js';
import { showError } from '../shell/notices.js';

/** @import { Board } from '../../base/types.js' */
/** @import { Desk } from '../study/desk.js' */
/** @import { Scene } from './lines.js' */

/** @type {(position: Board, scene: Scene, signal: AbortSignal) => Promise<Picture>} */
async function pictureOf(position, { turns, moment }, signal) {
  const manner = { signal, patient: true };
  if (moment === 'turn') {
    const steps = turns[0]?.split(',') ?? [];
    const draft = await ask('draft', { position: position.text, steps }, manner);
    const forecast = forecastFor({ side: position.toPlay ?? 'left', draft });
    return { start: position, units: draft.units, steps: draft.steps, forecast };
  }
  const { history } = await ask('replay', { position: position.text, turns }, manner);
  const round = history.findLast(({ campaign }) => campaign);
  if (!round?.campaign) throw new RangeError('the line ends before its campaign');
  const answer = round.turns.find(({ side }) => side !== position.toPlay);
  return {
    start: round.start,
    units: afterTurns(round.start.units, round.turns),
    steps: moment === 'answer' ? (answer?.steps ?? []) : [],
    forecast: { campaign: round.campaign },
  };
}

/**
 * The `steps` are those of one side.
 * @typedef {object} Picture
 * @property {Board} start
 * @property {import('../../base/types.js').Units} units
 * @property {import('../../base/types.js').Step[]} steps
 * @property {import('../board/forecast.js').Forecast} forecast
 */

/**
 * @param {Desk} desk
 * @param {Board} position Where the line begins.
 * @param {Scene & {tone?: 'good' | 'bad'}} scene
 * @param {AbortSignal} signal
 */
export async function showScene(desk, position, scene, signal) {
  try {
    const { start, units, steps, forecast } = await pictureOf(position, scene, signal);
    if (signal.aborted) return;
    desk.show(start, { units, trace: steps, side: position.toPlay });
    desk.forecast.set(forecast);
    markRow(desk.board, scene.row ?? null);
    desk.prompt.say('');
    desk.coach.say(scene.text, { steps, tone: scene.tone });
  } catch (error) {
    if (!signal.aborted) showError(error);
  }
}
