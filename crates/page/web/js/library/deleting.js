// A game is deleted only once the time to undo that has passed, or the page is left.
import { backend, isRefusal } from '../backend.js';
import { t } from '../i18n.js';
import { begunDeletions } from '../preferences.js';
import { showError, showOffer } from '../shell/notices.js';

const UNDO_MS = 8000;

/** A list that was on its way may still name them. @type {Set<string>} */
const deleted = new Set();
/** @type {{finish: () => void} | null} */
let waiting = null;
/** @type {Promise<unknown>} */
let finishing = Promise.resolve();
let underWay = 0;

/** @param {string} id */
export const isDeleted = (id) => deleted.has(id);

/** Whether the backend still has a game that the player has deleted. */
export const isDeleting = () => waiting !== null || underWay > 0;

/** Ends the time to undo now, and resolves once the game is gone, so that no import or link can end up in it. */
export function finishDeleting() {
  waiting?.finish();
  return finishing;
}

/** @param {string} id */
function restore(id) {
  deleted.delete(id);
  dispatchEvent(new Event('undeleted'));
}

/** @param {string} id */
async function remove(id) {
  deleted.add(id);
  underWay++;
  begunDeletions.write({ [id]: true });
  try {
    await backend.remove(id);
  } catch (error) {
    // Another tab, or the page before this one, may have been first.
    if (isRefusal(error, 'not_found', 'no_seat')) return;
    restore(id);
    showError(error);
  } finally {
    underWay--;
    begunDeletions.write({ [id]: undefined });
  }
}

/** @param {string[]} ids */
function removeNow(ids) {
  finishing = Promise.all([finishing, ...ids.map(remove)]);
}

/** If the game comes back after all, the window gets the event `undeleted`. @param {string} id */
export function deleteSoon(id) {
  finishDeleting();
  deleted.add(id);

  function end() {
    waiting = null;
    clearTimeout(timer);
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

  const notice = showOffer('undo-delete', t('delete.done'), { label: t('delete.undo'), take: undo });
  const timer = setTimeout(finish, UNDO_MS);
  waiting = { finish };
}

// As the module loads, so that no list shows these games.
removeNow(Object.keys(begunDeletions.read()));
addEventListener('pagehide', finishDeleting);
document.addEventListener('visibilitychange', () => document.hidden && finishDeleting());
