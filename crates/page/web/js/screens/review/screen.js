import { ask } from '../../base/backend.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { challengeLink } from '../../parts/challenge/ending.js';
import { isHelped, noteHelp } from '../../parts/challenge/help.js';
import { showEntrance } from '../../parts/friends/entrance.js';
import { settleDeletion } from '../../parts/library/deleting.js';
import { gameSubjects } from '../../parts/links/subjects.js';
import { shareButton } from '../../parts/share/button.js';
import { problemScreen, showError } from '../../parts/shell/notices.js';
import { playOnFrom } from '../../parts/study/play-on.js';
import { turnsOf } from '../../parts/study/replay.js';
import { createComments, tagList } from './notes.js';
import { createReviewer } from './reviewer.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Challenge, Game, Notes } from '../../base/types.js' */

/**
 * Shows the tags and comments of a record that has no turns.
 * @type {(game: Game, notes: Notes, signal: AbortSignal) => HTMLElement}
 */
function bareRecord(game, notes, signal) {
  const comments = createComments(notes);
  comments.show(0);
  const back = h('a.button', { href: '#/games' }, t('home.games'));
  const buttons = h(
    'div.button-row',
    back,
    shareButton(() => gameSubjects(game)),
  );
  return h(
    'div.library',
    h('h1', t('notes.noTurns')),
    tagList(notes),
    comments.el,
    playOnFrom(game, signal),
    buttons,
  );
}

/** @type {(root: HTMLElement, challenge: Challenge, review: () => void) => void} */
function warn(root, challenge, review) {
  const agree = onceButton(
    () => noteHelp(challenge).then(review, showError),
    { 'data-action': 'ask-engine' },
    t('help.do'),
  );
  showEntrance(root, t('help.question'), h('p', t('help.note')), challengeLink(challenge), agree);
}

/** @type {Screen} */
export async function reviewScreen(root, { params: [id = '', number], signal }) {
  await settleDeletion(id);
  const game = await ask('game', { id });
  const notes = game.imported ? await ask('notes', { id }) : { tags: [], comments: [] };
  const needsWarning = game.challenge && !(await isHelped(game.challenge));
  if (signal.aborted) return;
  const turns = turnsOf(game);
  const review = () =>
    fill(root, createReviewer(game, { turns, notes, first: Number(number ?? 0) }, signal));
  if (!game.result && !game.imported) {
    problemScreen(root, t('error.not_finished'));
  } else if (turns.length > 0 && game.challenge && needsWarning) {
    warn(root, game.challenge, review);
  } else if (turns.length > 0) {
    review();
  } else if (game.imported) {
    fill(root, bareRecord(game, notes, signal));
  } else {
    problemScreen(root, t('review.noTurns'));
  }
}
