// "Try again from here": any turn that the review calls best or good is accepted.

import { ask } from '../../base/backend.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { errorText } from '../../base/words.js';
import { markRow } from '../board/step-marks.js';
import { showError } from '../shell/notices.js';
import { lossText } from './grades.js';
import { showScene } from './scene.js';

/** @import { Board } from '../../base/types.js' */
/** @import { Desk } from '../study/desk.js' */

/**
 * @param {Desk} desk
 * @param {Board} position
 * @param {{nextSignal: () => AbortSignal, against: string | null, onFound: () => void}} review
 *   `onFound` sets the main button.
 */
export function retry(desk, position, review) {
  const again = () => retry(desk, position, review);

  /** @param {string} turn */
  async function judge(turn) {
    const signal = review.nextSignal();
    desk.prompt.say(t('retry.judging'), { busy: true });
    desk.main.set(t('game.wait'));
    try {
      const verdict = await ask(
        'retry',
        { position: position.text, turn, against: review.against },
        { signal },
      );
      const reply = verdict.grade === 'best' ? null : verdict.reply;
      showScene(desk, { turn: verdict.turn, other: reply, caption: '' }, signal);
      if (verdict.grade === 'best' || verdict.grade === 'good') {
        playSound('won');
        desk.prompt.say(t(verdict.grade === 'best' ? 'retry.found' : 'retry.good'));
        return review.onFound();
      }
      const words = [
        `${t(`grade.${verdict.grade}`)}.`,
        lossText(verdict),
        reply && t('retry.reply'),
      ];
      desk.prompt.say(words.filter(Boolean).join(' '), { refused: true });
    } catch (error) {
      if (signal.aborted) return;
      desk.prompt.say(errorText(error), { refused: true });
    }
    desk.main.set(t('retry.again'), again);
  }

  const signal = review.nextSignal();
  desk.show(position, {});
  markRow(desk.board, null);
  desk
    .edit(position, { place: 'review', label: t('retry.check'), signal, onTurn: judge })
    .catch(showError);
}
