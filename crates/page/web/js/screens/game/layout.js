// The parts of the game screen, and where they stand. `render` fills them.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { preference } from '../../base/preferences.js';
import { gameTitle, ownSide, playerNames } from '../../base/words.js';
import { createBoard } from '../../parts/board/board.js';
import { createMainButton, createPrompt, linkByKeys } from '../../parts/board/controls.js';
import { createForecast } from '../../parts/board/forecast.js';
import { createLastTurn } from '../../parts/board/last-turn.js';
import { createScoreboard } from '../../parts/board/scoreboard.js';
import { challengeLink } from '../../parts/challenge/ending.js';
import { createCoach } from '../../parts/coach/coach.js';
import { createEditor } from '../../parts/editor/editor.js';
import { createFrame } from '../../parts/frame/frame.js';
import { createFriendPanel } from '../../parts/live/panel.js';
import { createHinting } from './hinting.js';
import { gameMenu } from './menu.js';
import { createNextRung } from './next-rung.js';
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
  const lastTurn = createLastTurn(board, editor.tray);
  const prompt = createPrompt();
  const main = createMainButton();
  const forecast = createForecast(board, scoreboard, () => preference('forecast'));
  const sidebar = createSidebar(director, board);
  const card = h('div.stage-card');
  // What may follow a game, beside the main button.
  const onward = h('div.onward');
  const coach = createCoach();
  const hinting = createHinting(first, { board, forecast, coach, editor });
  const friend = first.friend ? createFriendPanel(director, scoreboard) : null;
  const title = h('h1.unseen', gameTitle(first));
  const { el, remarks } = createFrame({
    tools: [lastTurn.el],
    head: [title, friend?.offer, friend?.invitation?.el, card],
    score: scoreboard.el,
    say: [prompt.el, coach.el, ...forecast.els],
    board: board.el,
    controls: [
      first.seats.length > 0 ? editor.tray : h('p.watching', t('game.watching')),
      onward,
      hinting?.button,
      main.el,
    ],
    side: [friend?.el, ...sidebar.el, first.challenge && challengeLink(first.challenge)],
    menu: () => gameMenu(director.timeline.view(), forecast.draw, director.left),
  });
  linkByKeys(board, main.el);
  const { left } = director;
  return {
    el,
    left,
    title,
    board,
    scoreboard,
    editor,
    lastTurn,
    prompt,
    main,
    forecast,
    sidebar,
    card,
    onward,
    remarks,
    hinting,
    friend,
    nextRung: createNextRung(main, left),
  };
}
