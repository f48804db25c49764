// Where a link that holds a game leads: to the game, to a puzzle, to a challenge, or to one's own
// game by post.
import { ask, Refused } from '../backend.js';
import { hasText, t } from '../i18n.js';
import { load } from '../lazy.js';
import { arrive } from '../post/arrival.js';
import { problemScreen } from '../shell/notices.js';
import { errorText } from '../words.js';
import { showLinkedGame } from './viewer.js';

/** @param {unknown} error */
function faultText(error) {
  const key = `misread.${error instanceof Refused && error.refusal.cause}`;
  if (error instanceof Refused && error.refusal.error === 'too_large')
    return t('misread.broken_link');
  return hasText(key) ? t(key) : errorText(error);
}

/**
 * @type {(
 *   root: HTMLElement,
 *   code: string,
 *   showsTurns: boolean,
 *   signal: AbortSignal,
 * ) => Promise<void>}
 */
async function open(root, code, showsTurns, signal) {
  const linked = await ask('link', { code }, { patient: true });
  signal.throwIfAborted();
  const look = () => showLinkedGame(root, { code, linked }, signal);
  if (linked.puzzle !== null)
    await (await load(import('../puzzles/linked.js'))).showLinkedPuzzle(root, linked, signal);
  else if (linked.challenge && !showsTurns)
    await (await load(import('../challenge/screen.js'))).showChallenge(
      root,
      linked.challenge,
      signal,
      {
        code,
        linked,
      },
    );
  else if (linked.post) await arrive(root, { code, linked, post: linked.post, look }, signal);
  else look();
}

/** @type {import('../routes.js').Screen} */
export function linkScreen(root, { params: [rest = ''], signal }) {
  const [code = '', view] = rest.split(/[^a-z\d]/i);
  open(root, code, view === 'turns', signal).catch(
    (error) => signal.aborted || problemScreen(root, faultText(error)),
  );
}
