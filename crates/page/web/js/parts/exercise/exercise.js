// "Last round: play and win." The backend plays each answer out, so any turn that wins is accepted.

import { ask } from '../../base/backend.js';
import { either, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { stepsText } from '../../base/words.js';
import { markRow } from '../board/step-marks.js';
import { createLooseHint } from '../coach/loose-hint.js';
import { costText } from '../coach/wording.js';
import { promptFor } from '../editor/prompt.js';
import { keepUnconfirmed } from '../editor/unconfirmed.js';
import { showError } from '../shell/notices.js';

/** @import { Attempt } from '../../base/types.js' */
/** @import { Drafting, EditorState, Tools } from '../editor/drafting.js' */
/** @import { Stage } from './stage.js' */

/**
 * @typedef {object} Task
 * @property {Tools} [tools]
 * @property {(state: EditorState) => string} [prompt]
 * @property {string} solution A turn that wins. Hints lead to it.
 * @property {(give: () => void) => void} [giveAway] Asked before a hint gives it away.
 * @property {import('../../base/dom.js').Child} [moral] Told after a right answer.
 * @property {{label: string, action: () => unknown}} next Where the big button leads at the end.
 * @property {() => void} [onSolved] Not called for a solution that is only shown.
 * @property {() => void} [onMissed]
 */

/**
 * @param {Stage} stage
 * @param {Task} task
 * @param {AbortSignal} left Aborts when the exercise is left.
 */
export function runExercise(stage, task, left) {
  const { position, side, enemy, main } = stage;
  const key = { place: 'exercise', turn: position.text };
  const { solution, giveAway } = task;
  const hint = createLooseHint(stage, { position, solution, giveAway });
  main.el.before(hint.button);
  let running = new AbortController();

  /**
   * Ends whatever was going on.
   * @returns {AbortSignal} For what comes next.
   */
  function takeOver() {
    running.abort();
    running = new AbortController();
    hint.follow(null);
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
      hint.follow(state);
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
      const answer = await ask('attempt', { position: position.text, turn, solution }, { signal });
      keepUnconfirmed(key, []);
      if (!shown) (answer.solved ? task.onSolved : task.onMissed)?.();
      await conclude(answer, shown, signal);
    } catch (error) {
      if (signal.aborted) return;
      showError(error);
      await edit();
    }
  }

  /** @type {(answer: Attempt, shown: boolean, signal: AbortSignal) => Promise<void>} */
  async function conclude({ solved, cost, history: [round], board: { points } }, shown, signal) {
    if (!round || signal.aborted) return;
    const skip = new AbortController();
    stage.setPhase('playing');
    main.set(t('game.skip'), () => skip.abort(), { quiet: true });
    await stage.playOut(round, { known: shown ? 0 : 1, skip: skip.signal, signal });
    if (signal.aborted) return;
    const outcome = solved ? 'solved' : 'failed';
    const phase = shown ? 'shown' : outcome;
    const verdict = points.left === points.right ? 'drawn' : phase;
    const words = t(`exercise.${verdict}`, { own: points[side], enemy: points[enemy] });
    const [turn, answer] = round.turns;
    const spoken = shown && turn && h('p.unseen', stepsText(turn.steps));
    stage.setPhase(phase, solved && task.moral && h('p', task.moral), spoken);
    stage.say(solved ? words : '');
    if (!solved) {
      const why = cost ? costText(cost, { isOwn: true, hasHappened: true }) : '';
      stage.coach.say(`${words} ${why}`, { steps: answer?.steps, tone: 'bad' });
      markRow(stage.board, cost?.row ?? null);
    }
    if (!shown) playSound(solved ? 'won' : 'lost');
    if (solved) main.set(task.next.label, task.next.action);
    else main.set(t('exercise.retry'), () => edit().catch(showError));
  }

  function showSolution() {
    main.el.focus({ preventScroll: true });

    return submit(solution, true);
  }

  edit().catch(showError);
  return { showSolution };
}
