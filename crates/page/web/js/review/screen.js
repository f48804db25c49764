import { playOnFrom } from '../analysis/play-on.js';
import { turnsOf } from '../analysis/replay.js';
import { ask } from '../backend.js';
import { challengeLink } from '../challenge/ending.js';
import { isHelped, noteHelp } from '../challenge/kept.js';
import { fill, h, onceButton } from '../dom.js';
import { showDoor } from '../friends/door.js';
import { t } from '../i18n.js';
import { settleDeletion } from '../library/deleting.js';
import { shareButton } from '../share/button.js';
import { gameSubject } from '../share/subjects.js';
import { problemScreen, showError } from '../shell/notices.js';
import { createComments, tagList } from './notes.js';
import { createReviewer } from './reviewer.js';

/** @import { Notes } from '../types.js' */

/**
 * A record without turns still has its words.
 * @type {(game: import('../types.js').Game, notes: Notes, signal: AbortSignal) => HTMLElement}
 */
function bareRecord(game, notes, signal) {
  const comments = createComments(notes);
  comments.show(0);
  const back = h('a.button', { href: '#/games' }, t('home.games'));
  const buttons = h(
    'div.button-row',
    back,
    shareButton(() => [gameSubject(game)]),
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

/**
 * @type {(
 *   root: HTMLElement,
 *   challenge: import('../types.js').Challenge,
 *   review: () => void,
 * ) => void}
 */
function warn(root, challenge, review) {
  const agree = onceButton(
    () => noteHelp(challenge.code).then(review, showError),
    { 'data-action': 'ask-engine' },
    t('help.do'),
  );
  showDoor(root, t('help.question'), h('p', t('help.note')), challengeLink(challenge), agree);
}

/** @type {import('../routes.js').Screen} */
export async function reviewScreen(root, { params: [id = '', number], signal }) {
  await settleDeletion(id);
  const game = await ask('game', { id });
  const notes = game.imported ? await ask('notes', { id }) : { tags: [], comments: [] };
  if (signal.aborted) return;
  const turns = turnsOf(game);
  const review = () =>
    fill(root, createReviewer(game, { turns, notes, first: Number(number ?? 0) }, signal));
  if (!game.result && !game.imported) problemScreen(root, t('error.not_finished'));
  else if (turns.length > 0 && game.challenge && !isHelped(game.challenge.code))
    warn(root, game.challenge, review);
  else if (turns.length > 0) review();
  else if (game.imported) fill(root, bareRecord(game, notes, signal));
  else problemScreen(root, t('review.noTurns'));
}
