// The game screen's layout, and the handles by which the phases fill it.

import { elementTriangle } from '../art/triangle.js';
import { createBoard } from '../board/board.js';
import { forecastText, showForecast } from '../board/forecast.js';
import { createScoreboard } from '../board/scoreboard.js';
import { markSteps } from '../board/step-marks.js';
import { fill, h, onceButton, setAttributes } from '../dom.js';
import { createEditor } from '../editor/editor.js';
import { t } from '../i18n.js';
import { preference } from '../preferences.js';
import { switchField } from '../shell/fields.js';
import { ownSide, playerNames } from '../words.js';
import { createSidebar } from './sidebar.js';

/** @import { Campaign, Side } from '../types.js' */
/** @import { Stage } from './progress.js' */
/** @typedef {ReturnType<typeof createTable>} Table */

/** The one line that says what to do next. */
function createPrompt() {
  const el = h('p', { class: 'prompt', role: 'status' });
  /** @type {(text: string, options?: {refused?: boolean, silent?: boolean, busy?: boolean}) => void} */
  const say = (text, { refused = false, silent = false, busy = false } = {}) => {
    setAttributes(el, { 'data-refused': refused, 'data-busy': busy, 'aria-live': silent ? 'off' : 'polite' });
    if (el.textContent !== text) el.textContent = text;
  };
  return { el, say };
}

/** One button leads through the whole game, so that it keeps the focus. */
function createMainButton() {
  /** @type {(() => unknown) | undefined} */
  let current;
  const el = onceButton(() => current?.(), { 'data-action': 'main' });
  /** @type {(label: string, action?: () => unknown, options?: {quiet?: boolean, blocked?: boolean}) => void} */
  const set = (label, action, { quiet = false, blocked = !action } = {}) => {
    current = action;
    el.textContent = label;
    setAttributes(el, { class: quiet ? 'button main' : 'button main primary', 'aria-disabled': blocked });
  };
  return { el, set };
}

/** @param {import('../board/board.js').BoardView} board */
function createForecast(board) {
  /** @type {{campaign: Campaign | null, yetToPlay: Side | null}} */
  let shown = { campaign: null, yetToPlay: null };
  const line = h('p', { 'data-forecast': true });
  const draw = () => {
    const campaign = preference('forecast') ? shown.campaign : null;
    showForecast(board, campaign);
    fill(
      line,
      campaign
        ? forecastText(campaign, board.names, shown.yetToPlay && board.names[shown.yetToPlay])
        : t('forecast.note'),
    );
  };
  /** @type {(campaign: Campaign | null, yetToPlay: Side | null) => void} */
  const set = (campaign, yetToPlay) => {
    shown = { campaign, yetToPlay };
    draw();
  };
  return { el: h('div', { class: 'forecast' }, switchField('forecast', t('forecast.title'), draw), line), set };
}

/** @type {(board: import('../board/board.js').BoardView, main: HTMLElement) => void} */
function linkByKeys(board, main) {
  board.el.addEventListener('keydown', (event) => {
    if (event.key.toUpperCase() === 'E' && !event.ctrlKey && !event.metaKey && !event.altKey) main.focus();
  });
  main.addEventListener('keydown', (event) => {
    if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.focus();
  });
}

/** @param {import('./director.js').Director} director */
export function createTable(director) {
  const first = director.progress.view();
  const names = playerNames(first);
  const board = createBoard({ rows: first.board.rows, names });
  const scoreboard = createScoreboard(names);
  const editor = createEditor(board, ownSide(first) ?? 'left');
  const [prompt, main, forecast] = [createPrompt(), createMainButton(), createForecast(board)];
  const sidebar = createSidebar(director, board);
  const card = h('div', { class: 'stage-card' });
  const controls = h('div', { class: 'controls' }, first.seats.length > 0 && editor.tray, main.el);
  const aids = h('div', { class: 'aids card' }, forecast.el, elementTriangle());
  const el = h(
    'div',
    { class: 'game' },
    h('h1', { class: 'unseen' }, t('game.title', names)),
    h('div', { class: 'play' }, scoreboard.el, prompt.el, card, board.el, controls),
    h('div', { class: 'side' }, aids, sidebar.el),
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
      traced.flatMap((turn) => turn.steps),
    );
    scoreboard.draw(position, side);
    forecast.set(null, null);
    fill(card);
  }

  return {
    el,
    board,
    scoreboard,
    editor,
    setStage,
    update: sidebar.update,
    say: prompt.say,
    setMain: main.set,
    setForecast: forecast.set,
    /** Says what a playback shows. Screen readers get a summary instead. @param {string} text */
    caption: (text) => prompt.say(text, { silent: true }),
    /** @param {Stage['phase']} phase */
    setPhase: (phase) => setAttributes(el, { 'data-phase': phase }),
    /** @param {HTMLElement} content */
    showCard: (content) => fill(card, content),
  };
}
