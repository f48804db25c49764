import { backend } from '../../base/backend.js';
import { either } from '../../base/dom.js';
import { settleDeletion } from '../../parts/library/deleting.js';
import { directGame } from './director.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Game } from '../../base/types.js' */

/** @type {Screen} */
export async function gameScreen(root, { params: [id = ''], signal }) {
  await settleDeletion(id);
  const ended = new AbortController();
  /** @type {ReturnType<typeof directGame> | undefined} */
  let game;

  /** @param {Game} view */
  function show(view) {
    if (view.imported) return location.replace(`#/review/${id}`);
    if (!game) {
      game = directGame(view, either(signal, ended.signal));
      root.replaceChildren(game.el);
    }
    game.accept(view);
  }

  return backend.follow(id, show, signal).finally(() => ended.abort());
}
