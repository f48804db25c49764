// "Try again from here": any turn that the review calls best or good is accepted.

import { ask } from '../../base/backend.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { errorText } from '../../base/words.js';
import { markRow } from '../board/step-marks.js';
import { showError } from '../shell/notices.js';
import { comparedLines } from './lines.js';
import { showScene } from './scene.js';

/** @import { Board } from '../../base/types.js' */
/** @import { Desk } from '../study/desk.js' */

/**
 * @param {Desk} desk
 * @param {Board} position
 * @param {object} review
 * @param {() => AbortSignal} review.nextSignal
 * @param {string | null} review.against
 * @param {() => void} review.onFound Sets the main button.
 * @param {(state: import('../editor/drafting.js').EditorState | null) => void} [review.onState]
 *   Told of the turn in the making, and told null when that ends.
 */
export function retry(desk, position, review) {
  const again = () => retry(desk, position, review);

  /** @param {string} turn */
  async function judge(turn) {
    const signal = review.nextSignal();
    review.onState?.(null);
    desk.prompt.say(t('retry.judging'), { busy: true });
    desk.main.set(t('game.wait'));
    try {
      const verdict = await ask(
        'retry',
        { position: position.text, turn, against: review.against },
        { signal },
      );
      if (verdict.grade === 'best' || verdict.grade === 'good') {
        const text = t(verdict.grade === 'best' ? 'retry.found' : 'retry.good');
        await showScene(
          desk,
          position,
          { moment: 'turn', turns: [turn], text, tone: 'good' },
          signal,
        );
        if (signal.aborted) return;
        playSound('won');
        return review.onFound();
      }
      const scene = comparedLines(verdict, { isOwn: true, wasPlayed: false })?.compared.at(-1);
      if (scene) await showScene(desk, position, { ...scene, tone: 'bad' }, signal);
      if (signal.aborted) return;
    } catch (error) {
      if (signal.aborted) return;
      desk.prompt.say(errorText(error), { refused: true });
    }
    desk.main.set(t('retry.again'), again);
  }

  const signal = review.nextSignal();
  desk.show(position, {});
  desk.coach.say();
  markRow(desk.board, null);
  desk
    .edit(position, {
      place: 'review',
      label: t('retry.check'),
      signal,
      onTurn: judge,
      onState: review.onState,
    })
    .catch(showError);
}
