// The layout of a lesson or a puzzle, and the playing out of an answer on it.

import { afterTurns, otherSide } from '../../base/cells.js';
import { either, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

import { createBoard } from '../board/board.js';
import { createMainButton, createPrompt, linkByKeys } from '../board/controls.js';
import { createForecast, forecastFor } from '../board/forecast.js';
import { createScoreboard } from '../board/scoreboard.js';
import { markSteps } from '../board/step-marks.js';
import { createCoach } from '../coach/coach.js';
import { createEditor } from '../editor/editor.js';
import { createFrame } from '../frame/frame.js';
import { playCampaign } from '../playback/campaign-player.js';
import { playSteps } from '../playback/turn-player.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Board, PlayedTurn, Round, Side } from '../../base/types.js' */
/** @import { BoardView } from '../board/board.js' */
/** @import { EditorState } from '../editor/drafting.js' */
/** @typedef {'editing' | 'waiting' | 'playing' | 'solved' | 'failed' | 'shown'} Phase */
/** @typedef {ReturnType<typeof createStage>} Stage */

/**
 * @typedef {object} PlayOptions
 * @property {number} known So many of the round's turns are on the board already.
 * @property {AbortSignal} skip Its abort jumps to the outcome.
 * @property {AbortSignal} signal Its abort leaves the board to the caller.
 */

/**
 * Plays a round out, and leaves its outcome on the board.
 * @param {{
 *   position: Board;
 *   side: Side;
 *   board: BoardView;
 *   scoreboard: ReturnType<typeof createScoreboard>;
 *   forecast: ReturnType<typeof createForecast>;
 *   caption: (text: string) => void;
 * }} stage
 * @param {Round} round
 * @param {PlayOptions} options
 */
async function playRound(stage, { turns, campaign, after }, { known, skip, signal }) {
  const { position, side, board, scoreboard, forecast, caption } = stage;

  /** @type {(turn: PlayedTurn) => string} */
  const layerOf = (turn) => (turn.side === side ? 'own' : 'played');
  const cut = either(skip, signal);
  const units = afterTurns(position.units, turns);
  for (const [index, turn] of turns.entries()) {
    const before = afterTurns(position.units, turns.slice(0, index));
    if (index >= known) {
      markSteps(board, 'own', []);
      caption(t(turn.side === side ? 'exercise.solution' : 'exercise.reply'));
      await playSteps(board, {
        units: before,
        steps: turn.steps,
        layer: layerOf(turn),
        signal: cut,
      });
    }
    if (signal.aborted) return;
    markSteps(board, layerOf(turn), turn.steps);
  }
  if (!campaign || !after) return;
  for (const turn of turns) markSteps(board, layerOf(turn), []);
  caption(t('campaign.begins'));

  await playCampaign(board, {
    units,
    campaign,
    signal: cut,
    onCaption: caption,
    scoreboard,
  });
  if (signal.aborted) return;
  // The player sees the turn that is new to them: a solution, or else the answer.
  const traced = turns[known] ?? turns[0];
  if (traced) markSteps(board, layerOf(traced), traced.steps);
  scoreboard.draw(after, null);
  forecast.set({ campaign, isScored: true });
}

/**
 * The caller fills `task`, `help` and `aside`.
 * @param {Board} position
 */
export function createStage(position) {
  const side = position.toPlay ?? 'left';
  const names = {
    left: t('exercise.opponent'),
    right: t('exercise.opponent'),
    [side]: t('player.you'),
  };
  const board = createBoard({ rows: position.rows, names });
  const scoreboard = createScoreboard(names);
  const editor = createEditor(board, side);
  const prompt = createPrompt();
  const main = createMainButton();
  const forecast = createForecast(board, scoreboard);
  const coach = createCoach();
  const task = h('div.exercise-head');
  const help = h('div.exercise-help');
  const aside = h('div.card.panel');
  const report = h('div.report', { role: 'status' });
  const { el } = createFrame({
    kind: 'exercise',
    head: [task],
    score: scoreboard.el,
    say: [prompt.el, coach.el, ...forecast.els],
    board: board.el,
    remarks: [report],
    controls: [editor.tray, main.el],
    side: [help, aside],
  });

  linkByKeys(board, main.el);

  /** @type {(phase: Phase, ...lines: (Child | Child[])[]) => void} */
  function setPhase(phase, ...lines) {
    setAttributes(el, { 'data-phase': phase });
    fill(report, ...lines);
  }

  /** @param {EditorState | null} state */
  const setForecast = (state) => forecast.set(state && forecastFor(state));

  function reset() {
    board.setUnits(position.units);
    board.setBreaches(position);
    for (const layer of ['own', 'played']) markSteps(board, layer, []);
    scoreboard.draw(position, side);
    setForecast(null);
  }

  /** @type {(round: Round, options: PlayOptions) => Promise<void>} */
  function playOut(round, options) {
    reset();
    /** @param {string} text */
    const caption = (text) => prompt.say(text, { silent: true });
    return playRound({ position, side, board, scoreboard, forecast, caption }, round, options);
  }

  reset();
  return {
    el,
    task,
    help,
    aside,
    board,
    forecast,
    coach,
    editor,
    main,
    position,
    side,
    enemy: otherSide(side),
    say: prompt.say,
    setForecast,
    setPhase,
    reset,
    playOut,
  };
}
