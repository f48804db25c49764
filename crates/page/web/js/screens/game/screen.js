import { backend } from '../../base/backend.js';
import { either } from '../../base/dom.js';
import { settleDeletion } from '../../parts/library/deleting.js';
import { directGame } from './director.js';

/** @type {import('../../base/navigation.js').Screen} */
export async function gameScreen(root, { params: [id = ''], signal }) {
  await settleDeletion(id);
  const ended = new AbortController();
  /** @type {ReturnType<typeof directGame> | undefined} */
  let game;

  /** @param {import('../../base/types.js').Game} view */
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
