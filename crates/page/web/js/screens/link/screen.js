// Where a link that holds a game leads: to the game, to a puzzle, to a challenge, or to one's own
// game by post.
import { ask, Refused } from '../../base/backend.js';
import { hasText, t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { problemScreen } from '../../parts/shell/notices.js';
import { arrive } from './arrival.js';
import { showLinkedGame } from './viewer.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Challenge, Linked } from '../../base/types.js' */

/**
 * The screens to which a link may hand over. The routes supply them.
 * @typedef {object} OtherScreens
 * @property {() => Promise<ShowPuzzle>} loadPuzzle
 * @property {() => Promise<ShowChallenge>} loadChallenge
 */
/** @typedef {(root: HTMLElement, linked: Linked, signal: AbortSignal) => unknown} ShowPuzzle */
/**
 * @typedef {(
 *   root: HTMLElement,
 *   challenge: Challenge,
 *   signal: AbortSignal,
 *   link: {code: string, linked: Linked},
 * ) => unknown} ShowChallenge
 */

/** @param {unknown} error */
function faultText(error) {
  const key = `misread.${error instanceof Refused && error.refusal.cause}`;
  if (error instanceof Refused && error.refusal.error === 'too_large') {
    return t('misread.broken_link');
  }
  return hasText(key) ? t(key) : errorText(error);
}

/**
 * @param {HTMLElement} root
 * @param {{code: string, showsTurns: boolean}} link
 * @param {OtherScreens} others
 * @param {AbortSignal} signal
 */
async function open(root, { code, showsTurns }, others, signal) {
  const linked = await ask('link', { code }, { patient: true });
  signal.throwIfAborted();
  const look = () => showLinkedGame(root, { code, linked }, signal);
  if (linked.puzzle !== null) {
    const showPuzzle = await others.loadPuzzle();
    await showPuzzle(root, linked, signal);
  } else if (linked.challenge && !showsTurns) {
    const showChallenge = await others.loadChallenge();
    await showChallenge(root, linked.challenge, signal, { code, linked });
  } else if (linked.post) {
    await arrive(root, { code, linked, post: linked.post, look }, signal);
  } else {
    look();
  }
}

/** @type {(others: OtherScreens) => Screen} */
export function linkScreen(others) {
  return (root, { params: [rest = ''], signal }) => {
    const [code = '', view] = rest.split(/[^a-z\d]/i);
    open(root, { code, showsTurns: view === 'turns' }, others, signal).catch((error) => {
      if (!signal.aborted) problemScreen(root, faultText(error));
    });
  };
}
