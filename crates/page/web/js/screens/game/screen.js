import { backend, isRefusal } from '../../base/backend.js';
import { either } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { settleDeletion } from '../../parts/library/deleting.js';
import { problemScreen } from '../../parts/shell/notices.js';
import { directGame } from './director.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Game } from '../../base/types.js' */

/** @type {Screen} */
export async function gameScreen(root, { params: [id = ''], signal }) {
  await settleDeletion(id);
  const ended = new AbortController();
  /** @type {ReturnType<typeof directGame> | undefined} */
  let game;
  let isInRoom = false;

  /** @param {Game} view */
  function show(view) {
    if (view.imported) return location.replace(`#/review/${id}`);
    isInRoom = view.room !== null;
    if (!game) {
      game = directGame(view, either(signal, ended.signal));
      root.replaceChildren(game.el);
    }
    game.accept(view);
  }

  try {
    await backend.follow(id, show, signal);
  } catch (error) {
    if (!isInRoom || !isRefusal(error, 'not_found')) throw error;
    if (!signal.aborted) problemScreen(root, t('cause.room_gone'));
  } finally {
    ended.abort();
  }
}
