// The parts of the game screen, and where they stand. `render` fills them.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gameTitle, ownSide, playerNames } from '../../base/words.js';
import { createBoard } from '../../parts/board/board.js';
import {
  createForecast,
  createMainButton,
  createPrompt,
  linkByKeys,
} from '../../parts/board/controls.js';
import { createScoreboard } from '../../parts/board/scoreboard.js';
import { challengeLink } from '../../parts/challenge/ending.js';
import { createEditor } from '../../parts/editor/editor.js';
import { createFriendPanel } from '../../parts/live/panel.js';
import { elementTriangle } from '../../parts/rules/triangle.js';
import { createHinting } from './hinting.js';
import { createSidebar } from './sidebar.js';

/** @import { Director } from './director.js' */

/** @typedef {ReturnType<typeof createLayout>} Layout */

/** @param {Director} director */
export function createLayout(director) {
  const first = director.timeline.view();
  const names = playerNames(first);
  const board = createBoard({ rows: first.board.rows, names });
  const scoreboard = createScoreboard(names);
  const editor = createEditor(board, ownSide(first) ?? 'left');
  const prompt = createPrompt();
  const main = createMainButton();
  const forecast = createForecast(board);
  const sidebar = createSidebar(director, board);
  // `extra` may fill in later, so it stands below the controls.
  const card = h('div.stage-card');
  const extra = h('div.extra');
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
