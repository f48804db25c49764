// The parts of the game screen, and where they stand. `render` fills them.

import { elementTriangle } from '../art/triangle.js';
import { createBoard } from '../board/board.js';
import { createScoreboard } from '../board/scoreboard.js';
import { challengeLink } from '../challenge/ending.js';
import { h } from '../dom.js';
import { createEditor } from '../editor/editor.js';
import { t } from '../i18n.js';
import { createFriendPanel } from '../live/panel.js';
import { gameTitle, ownSide, playerNames } from '../words.js';
import { createForecast, createMainButton, createPrompt, linkByKeys } from './controls.js';
import { createHinting } from './hinting.js';
import { createSidebar } from './sidebar.js';

/** @typedef {ReturnType<typeof createLayout>} Layout */

/** @param {import('./director.js').Director} director */
export function createLayout(director) {
  const first = director.progress.view();
  const names = playerNames(first);
  const board = createBoard({ rows: first.board.rows, names });
  const scoreboard = createScoreboard(names);
  const editor = createEditor(board, ownSide(first) ?? 'left');
  const [prompt, main, forecast] = [createPrompt(), createMainButton(), createForecast(board)];
  const sidebar = createSidebar(director, board);
  // `extra` may fill in later, so it stands below the controls.
  const [card, extra] = [h('div.stage-card'), h('div.extra')];
  const hinting = createHinting(first, board);
  const friend = first.friend ? createFriendPanel(director, scoreboard) : null;
  const title = h('h1.unseen', gameTitle(first));
  const controls = h(
    'div.controls',
    first.seats.length > 0 ? editor.tray : h('p.watching', t('game.watching')),
    hinting?.button,
    main.el,
    hinting?.text,
    extra,
  );
  const aids = h('div.aids.card', forecast.el, elementTriangle());
  const el = h(
    'div.game',
    title,
    friend?.offer,
    friend?.invitation,
    h('div.play', scoreboard.el, prompt.el, card, board.el, controls),
    h('div.side', friend?.el, aids, sidebar.el, first.challenge && challengeLink(first.challenge)),
  );
  linkByKeys(board, main.el);
  const { left } = director;
  return {
    el,
    left,
    title,
    board,
    scoreboard,
    editor,
    prompt,
    main,
    forecast,
    sidebar,
    card,
    extra,
    hinting,
    friend,
  };
}
