// What to post about a puzzle that has been solved. It gives nothing of the solution away.

import { today } from '../../base/days.js';
import { t } from '../../base/i18n.js';

/** More tries than this are only told as a number. */
const MOST_SQUARES = 10;

/**
 * Undefined until the puzzle is solved.
 * @param {{name: string | number, title: string, progress: import('./standing.js').Standing}} pick
 */
export function solvedLine({ name, title, progress }) {
  const { isSolved, tries, streak } = progress.now();
  if (!isSolved) return undefined;
  const squares = tries > 0 ? `${'🟥'.repeat(Math.min(tries, MOST_SQUARES) - 1)}🟩 ` : '';
  return [
    squares + t('puzzles.line', { title }),
    tries > 0 ? t('puzzles.lineTries', { tries }) : t('home.solved'),
    name === today() && streak > 0 && `🔥 ${t('home.streak', { days: streak })}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
