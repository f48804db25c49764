import { afterStep, targetOf } from '../../base/cells.js';
import { reducedMotion } from '../../base/dom.js';
import { playSound } from '../../base/sound.js';
import { markSteps } from '../board/step-marks.js';
import { perform, shift } from './pace.js';

/** @import { Game, PlayedTurn, Step, Units } from '../../base/types.js' */
/** @import { BoardView } from '../board/board.js' */

/** @type {(board: BoardView, step: Step) => Keyframe} */
function firstFrame(board, step) {
  if (step.kind === 'move') return { translate: shift(board.cell(step.to), board.cell(step.from)) };
  if (step.kind === 'place') return { translate: '0 -35%', scale: 1.35 };
  return { rotate: '-200deg', scale: 0.3 };
}

/**
 * Gives motion and sound to a step whose outcome is already on the board.
 * @param {BoardView} board
 * @param {Step} step
 */
export function flourish(board, step, duration = 220) {
  playSound(step.kind);
  if (reducedMotion()) return;
  const start = firstFrame(board, step);
  board
    .unit(targetOf(step))
    ?.animate([{ ...start, offset: 0 }], { duration, easing: 'cubic-bezier(.3, 1.3, .6, 1)' });
}

/**
 * A turn as it is shown. When the classic opponent moves a unit there and back, that is one beat,
 * null, in which nothing moves.
 * @type {(
 *   turn: PlayedTurn,
 *   game: Game,
 * ) => (Step | null)[]}
 */
export function beatsOf({ side, steps }, { players }) {
  const [there, back] = steps.filter((step) => step.kind === 'move');
  const isThereAndBack = there && back && there.from === back.to && there.to === back.from;
  if (players[side].level !== 'classic' || !isThereAndBack) return steps;
  return steps.filter((step) => step !== back).map((step) => (step === there ? null : step));
}

/**
 * Plays a turn's steps one at a time, and leaves them marked in `layer`. An abort leaves the board
 * to the caller.
 * @param {BoardView} board
 * @param {{
 *   units: Units;
 *   steps: (Step | null)[];
 *   layer: string;
 *   signal: AbortSignal;
 *   onStep?: (step: Step | null) => void;
 * }} turn
 */
export function playSteps(board, { units, steps, layer, signal, onStep }) {
  return perform(signal, async (pace) => {
    let shown = units;
    board.setUnits(shown);
    await pace.wait(200);
    for (const [index, step] of steps.entries()) {
      onStep?.(step);
      if (step) {
        shown = afterStep(shown, step);
        board.setUnits(shown);
        markSteps(
          board,
          layer,
          steps.slice(0, index + 1).filter((made) => made !== null),
        );
        flourish(board, step, 350);
      }
      await pace.wait(step ? 520 : 900);
    }
  });
}
