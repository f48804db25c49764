// The game screen's layout, and the handles by which the phases fill it.

import { elementTriangle } from '../art/triangle.js';
import { createBoard } from '../board/board.js';
import { createScoreboard } from '../board/scoreboard.js';
import { markSteps } from '../board/step-marks.js';
import { fill, h, setAttributes } from '../dom.js';
import { createEditor } from '../editor/editor.js';
import { createFriendPanel } from '../friends/panel.js';
import { t } from '../i18n.js';
import { beatsOf } from '../playback/turn-player.js';
import { ownSide, playerNames } from '../words.js';
import { createForecast, createMainButton, createPrompt, linkByKeys } from './controls.js';
import { createHinting } from './hinting.js';
import { createSidebar } from './sidebar.js';

/** @import { Stage } from './progress.js' */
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
  const [card, extra] = [h('div', { class: 'stage-card' }), h('div', { class: 'extra' })];
  const hinting = createHinting(first, board);
  const friend = createFriendPanel(director, scoreboard);
  const title = h('h1', { class: 'unseen' }, t('game.title', names));
  /** @type {(() => void) | null} */
  let refresh = null;
  const controls = h(
    'div',
    { class: 'controls' },
    first.seats.length > 0 ? editor.tray : h('p', { class: 'watching' }, t('game.watching')),
    hinting?.button,
    main.el,
    hinting?.text,
    extra,
  );
  const aids = h('div', { class: 'aids card' }, forecast.el, elementTriangle());
  const el = h(
    'div',
    { class: 'game' },
    title,
    friend?.offer,
    friend?.invitation,
    h('div', { class: 'play' }, scoreboard.el, prompt.el, card, board.el, controls),
    h('div', { class: 'side' }, friend?.el, aids, sidebar.el),
  );
  linkByKeys(board, main.el);

  /** Draws a stage at rest; its phase adds the rest. @param {Stage} stage */
  function setStage({ phase, round, turns, units, side }) {
    const view = director.progress.view();
    const position = phase === 'over' ? view.board : round.start;
    const traced = turns.filter((turn) => turn.side !== ownSide(view) && phase !== 'campaign' && phase !== 'over');
    setAttributes(el, { 'data-phase': phase, 'data-round': round.round, 'data-to-play': side });
    board.setUnits(units);
    board.setBreaches(position.breaches);
    markSteps(
      board,
      'played',
      traced.flatMap((turn) => beatsOf(turn, view).filter((step) => step !== null)),
    );
    scoreboard.draw(position, side);
    forecast.set(null);
    fill(card);
    fill(extra);
    refresh = null;
  }

  /** A friend's name arrives, or changes, in the course of a game. */
  function updateNames() {
    const next = playerNames(director.progress.view());
    if (next.left === names.left && next.right === names.right) return;
    Object.assign(names, next);
    fill(title, t('game.title', names));
    scoreboard.rename();
    board.rename();
    forecast.draw();
  }

  function update() {
    updateNames();
    friend?.update();
    sidebar.update();
    refresh?.();
  }

  return {
    el,
    board,
    scoreboard,
    editor,
    hinting,
    setStage,
    update,
    /** Draws now, and again with every view for as long as the stage lasts. @param {() => void} draw */
    keepDrawn(draw) {
      refresh = draw;
      draw();
    },
    say: prompt.say,
    setMain: main.set,
    setForecast: forecast.set,
    /** Says what a playback shows. Screen readers get a summary instead. @param {string} text */
    caption: (text) => prompt.say(text, { silent: true }),
    /** @param {Stage['phase']} phase */
    setPhase: (phase) => setAttributes(el, { 'data-phase': phase }),
    /** @type {(content: HTMLElement, more?: HTMLElement) => void} `more` may fill in later, so it stands below the controls. */
    showCard(content, more) {
      fill(card, content);
      fill(extra, more);
      // A resignation is made far down on a phone's page.
      scrollTo(0, 0);
    },
  };
}
