import { backend } from '../backend.js';
import { either } from '../dom.js';
import { problemScreen } from '../shell/notices.js';
import { errorText } from '../words.js';
import { directGame } from './director.js';

/** @type {import('../routes.js').Screen} */
export function gameScreen(root, { params: [id = ''], signal }) {
  const failed = new AbortController();
  /** @type {ReturnType<typeof directGame> | undefined} */
  let game;

  /** @param {import('../types.js').Game} view */
  function show(view) {
    if (view.imported) return location.replace(`#/review/${id}`);
    if (!game) {
      game = directGame(view, either(signal, failed.signal));
      root.replaceChildren(game.el);
    }
    game.accept(view);
  }

  backend.follow(id, show, signal).catch((error) => {
    failed.abort();
    problemScreen(root, errorText(error));
  });
}
