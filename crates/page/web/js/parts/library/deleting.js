// A game is deleted only once the time to undo that has passed, or the page is left.
import { ask, isRefusal } from '../../base/backend.js';
import { t } from '../../base/i18n.js';
import { begunDeletions } from '../../base/preferences.js';
import { passing, showError, showOffer } from '../shell/notices.js';

const UNDO_MS = 8000;

/**
 * The ids of deleted games. A list that was asked for earlier may still have them.
 * @type {Set<string>}
 */
const deleted = new Set();
/** @type {{finish: () => void} | null} */
let waiting = null;
/** @type {Promise<unknown>} */
let finishing = Promise.resolve();
/**
 * While the page is being left, a deletion may not get through. Its note then stays in
 * `begunDeletions`, and the next page deletes the game again.
 */
let isLeft = false;

/** @param {string} id */
export const isDeleted = (id) => deleted.has(id);

/**
 * Ends the time to undo now, and resolves once the game is gone, so that no import or link can end
 * up in it.
 */
export function finishDeleting() {
  waiting?.finish();
  return finishing;
}

/**
 * A screen that is about one game waits for this, so that the game cannot vanish under it.
 * @param {string} id
 */
export async function settleDeletion(id) {
  if (isDeleted(id)) await finishDeleting();
}

/** @param {string} id */
function restore(id) {
  deleted.delete(id);
  dispatchEvent(new Event('undeleted'));
}

/** @param {string} id */
async function remove(id) {
  deleted.add(id);
  begunDeletions.write({ [id]: true });
  try {
    await ask('delete', { id }, { once: true, keepalive: true });
  } catch (error) {
    // Another tab, or the page before this one, may have been first.
    if (isRefusal(error, 'not_found', 'no_seat')) return;
    restore(id);
    showError(error);
  } finally {
    if (!isLeft) begunDeletions.write({ [id]: undefined });
  }
}

/** @param {string[]} ids */
function removeNow(ids) {
  finishing = Promise.all([finishing, ...ids.map(remove)]);
}

/**
 * If the game comes back after all, the window gets the event `undeleted`.
 * @param {string} id
 */
export function deleteSoon(id) {
  finishDeleting();
  deleted.add(id);

  function end() {
    waiting = null;
    clearTimeout(timer);
    if (notice.contains(document.activeElement) || document.activeElement === document.body) {
      before?.focus({ preventScroll: true });
    }
    notice.remove();
  }

  function undo() {
    end();
    restore(id);
  }

  function finish() {
    end();
    removeNow([id]);
  }

  const notice = showOffer('undo-delete', t('delete.done'), {
    label: t('delete.undo'),
    take: undo,
  });
  const before = document.activeElement instanceof HTMLElement ? document.activeElement : null;
  passing.append(notice);
  notice.querySelector('button')?.focus({ preventScroll: true });
  const timer = setTimeout(finish, UNDO_MS);
  waiting = { finish };
}

// Finishes an earlier page's deletions as the module loads, so that no list shows those games.
removeNow(Object.keys(begunDeletions.read()));
addEventListener('pagehide', () => {
  isLeft = true;
  finishDeleting();
});
addEventListener('pageshow', () => {
  isLeft = false;
});
document.addEventListener('visibilitychange', () => {
  if (document.hidden) finishDeleting();
});
