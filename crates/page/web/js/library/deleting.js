// A game is deleted only once the time to undo that has passed, or the page is left.
import { backend, isRefusal } from '../backend.js';
import { t } from '../i18n.js';
import { showError, showOffer } from '../shell/notices.js';

const UNDO_MS = 8000;

/** A list that was on its way may still name them. @type {Set<string>} */
const deleted = new Set();
/** @type {{finish: () => Promise<unknown>} | null} */
let waiting = null;
/** @type {Promise<unknown>} */
let finishing = Promise.resolve();

/** @param {string} id */
export const isDeleted = (id) => deleted.has(id);

export const isDeleting = () => waiting !== null;

/** Ends the time to undo now, and resolves once the game is gone. */
export const finishDeleting = () => waiting?.finish() ?? finishing;

/** @type {(id: string, restore: () => void) => void} */
export function deleteSoon(id, restore) {
  finishDeleting();
  deleted.add(id);

  function end() {
    waiting = null;
    clearTimeout(timer);
    notice.remove();
  }

  function undo() {
    deleted.delete(id);
    restore();
  }

  function finish() {
    end();
    // Another tab may have been first.
    const fail = (/** @type {unknown} */ error) =>
      isRefusal(error, 'not_found', 'no_seat') || [undo(), showError(error)];
    finishing = backend.remove(id).catch(fail);
    return finishing;
  }

  const notice = showOffer('undo-delete', t('delete.done'), { label: t('delete.undo'), take: () => [end(), undo()] });
  const timer = setTimeout(finish, UNDO_MS);
  waiting = { finish };
}

addEventListener('pagehide', finishDeleting);
document.addEventListener('visibilitychange', () => document.hidden && finishDeleting());
