// "Last round: play and win." The backend plays each answer out, so any turn that wins is accepted.

import { ask } from '../../base/backend.js';
import { either, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { promptFor } from '../editor/prompt.js';
import { keepUnconfirmed } from '../editor/unconfirmed.js';
import { showError } from '../shell/notices.js';
import { roundReport } from './report.js';

/** @import { Attempt } from '../../base/types.js' */
/** @import { Drafting, EditorState, Tools } from '../editor/drafting.js' */
/** @import { Stage } from './stage.js' */

/**
 * @typedef {object} Task
 * @property {Tools} [tools]
 * @property {(state: EditorState) => string} [prompt]
 * @property {string} [tip] Told after a wrong answer.
 * @property {import('../../base/dom.js').Child} [moral] Told after a right one.
 * @property {{label: string, action: () => unknown}} next Where the big button leads at the end.
 * @property {() => void} [onSolved] Not called for a solution that is only shown.
 * @property {(state: EditorState | null) => void} [onEditing] Told null when the editing ends.
 */

/**
 * @param {Stage} stage
 * @param {Task} task
 * @param {AbortSignal} left Aborts when the exercise is left.
 */
export function runExercise(stage, task, left) {
  const { position, side, enemy, main } = stage;
  const key = { place: 'exercise', turn: position.text };
  let running = new AbortController();

  /**
   * Ends whatever was going on.
   * @returns {AbortSignal} For what comes next.
   */
  function takeOver() {
    running.abort();
    running = new AbortController();
    task.onEditing?.(null);
    stage.setPhase('waiting');
    return either(left, running.signal);
  }

  async function edit() {
    const signal = takeOver();
    stage.reset();
    main.set(t('game.endTurn'));

    /** @param {EditorState} state */
    function onChange(state) {
      stage.setPhase('editing');
      stage.say((task.prompt ?? promptFor)(state), { refused: Boolean(state.refusal) });
      stage.setForecast(state);
      main.set(t('game.endTurn'), confirm, {
        blocked: !state.steps.some((step) => step.kind === 'place'),
      });
      task.onEditing?.(state);
    }

    async function confirm() {
      await drafting.settled();
      const { turn } = drafting.state().draft;
      if (signal.aborted) return;
      if (turn) await submit(turn, false);
      else stage.say(t('cause.no_placement'), { refused: true });
    }

    /** @type {Drafting} */
    const drafting = await stage.editor.edit({
      position: position.text,
      side,
      key,
      tools: task.tools,
      signal,
      onChange,
    });
  }

  /**
   * @param {string} turn
   * @param {boolean} shown Whether this is the solution on show rather than the player's answer.
   */
  async function submit(turn, shown) {
    const signal = takeOver();
    stage.say(t('game.sending'));
    main.set(t('game.wait'));
    try {
      const answer = await ask('attempt', { position: position.text, turn }, { signal });
      keepUnconfirmed(key, []);
      if (answer.solved && !shown) task.onSolved?.();
      await conclude(answer, shown, signal);
    } catch (error) {
      if (signal.aborted) return;
      showError(error);
      await edit();
    }
  }

  /** @type {(answer: Attempt, shown: boolean, signal: AbortSignal) => Promise<void>} */
  async function conclude({ solved, history: [round], board: { points } }, shown, signal) {
    if (!round || signal.aborted) return;
    const skip = new AbortController();
    stage.setPhase('playing');
    main.set(t('game.skip'), () => skip.abort(), { quiet: true });
    await stage.playOut(round, { known: shown ? 0 : 1, skip: skip.signal, signal });
    if (signal.aborted) return;
    const outcome = solved ? 'solved' : 'failed';
    const phase = shown ? 'shown' : outcome;
    const remark = solved ? task.moral : task.tip;
    const verdict = points.left === points.right ? 'drawn' : phase;
    stage.setPhase(phase, remark && h('p', remark), roundReport(round, side, stage.board.names));
    stage.say(t(`exercise.${verdict}`, { own: points[side], enemy: points[enemy] }), {
      refused: !solved,
    });
    if (!shown) playSound(solved ? 'won' : 'lost');
    if (solved) main.set(task.next.label, task.next.action);
    else main.set(t('exercise.retry'), () => edit().catch(showError));
  }

  /** @param {string} turn A solution. */
  function show(turn) {
    main.el.focus({ preventScroll: true });

    return submit(turn, true);
  }

  edit().catch(showError);
  return { show };
}
