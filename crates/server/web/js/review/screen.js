import { turnsOf } from '../analysis/line.js';
import { fill } from '../dom.js';
import { t } from '../i18n.js';
import { problemScreen } from '../shell/problem.js';
import { loadGame } from '../transport.js';
import { errorText } from '../words.js';
import { createReviewer } from './reviewer.js';

/** @type {import('../routes.js').Screen} */
export function reviewScreen(root, { params: [id = ''], signal }) {
  /** @param {import('../types.js').GameView} game */
  function show(game) {
    if (signal.aborted) return;
    const turns = turnsOf(game);
    if (!game.result) problemScreen(root, t('error.not_finished'));
    else if (turns.length === 0) problemScreen(root, t('review.noTurns'));
    else fill(root, createReviewer(game, turns, signal));
  }

  loadGame(id)
    .then(show)
    .catch((error) => problemScreen(root, errorText(error)));
}
