// Lets a person make a turn on a board, from any position. The caller shows the prompt and decides
// what becomes of the turn.

import { targetOf } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { stepText } from '../../base/words.js';
import { cellAt } from '../board/grid.js';
import { onKey } from '../board/keys.js';
import { markSteps } from '../board/step-marks.js';
import { flourish } from '../playback/turn-player.js';
import { announce } from '../shell/notices.js';
import { ALL_TOOLS, startDrafting } from './drafting.js';
import { allowDrags } from './drag.js';
import { handleKey } from './keys.js';
import { createTray } from './tray.js';
import { keepUnconfirmed, unconfirmedSteps } from './unconfirmed.js';

/** @import { Side } from '../../base/types.js' */
/** @import { BoardView, Mark } from '../board/board.js' */
/** @import { Drafting, EditorState, Tools } from './drafting.js' */
/** @import { Key } from './unconfirmed.js' */

const LAYER = 'editor';

/** @type {(state: EditorState) => Mark[]} */
function selectionMarks({ draft, selection }) {
  if (!selection) return [];
  const label = t('editor.target');
  /** @type {Mark[]} */
  const marks =
    selection.kind === 'element'
      ? []
      : [{ cell: selection.cell, kind: 'selected', label: t('editor.selected') }];
  for (const step of draft.legal) {
    if (selection.kind === 'element') {
      if (step.kind === 'place' && step.element === selection.element) {
        marks.push({ cell: step.cell, kind: 'target', element: step.element, label });
      }
    } else if (step.kind === 'move' && step.from === selection.cell) {
      marks.push({ cell: step.to, kind: 'target', element: draft.units[step.from], label });
    } else if (step.kind === 'convert' && step.cell === selection.cell) {
      marks.push({ cell: step.cell, kind: 'becomes', element: step.element });
    }
  }
  return marks;
}

/**
 * @param {BoardView} board
 * @param {Side} firstSide Whose units the tray shows before the first turn.
 */
export function createEditor(board, firstSide) {
  /** @type {Drafting | null} */
  let active = null;
  const tray = createTray(() => active);
  tray.draw(firstSide, null);
  onKey(board, (key, event) => {
    if (active) handleKey(key, event, { drafting: active, board });
  });

  /** @type {(side: Side, state: EditorState | null) => void} */
  function draw(side, state) {
    if (state) board.setUnits(state.units);
    board.el.dataset.editing = state ? side : '';
    board.setMarks('selection', state ? selectionMarks(state) : []);
    markSteps(board, LAYER, state?.steps ?? []);
    tray.draw(side, state);
  }

  /** @type {(drafting: Drafting, signal: AbortSignal) => void} */
  function listen(drafting, signal) {
    /** @param {MouseEvent} event */
    const pick = (event) => {
      const cell = cellAt(event.target);
      if (cell) drafting.pickCell(cell);
    };
    board.el.addEventListener('click', pick, { signal });
    /**
     * After an element is picked by keyboard, the next thing to pick is a cell.
     * @param {MouseEvent} event
     */
    const leadToBoard = async (event) => {
      await drafting.settled();
      if (event.detail === 0 && drafting.state().selection?.kind === 'element') board.focus();
    };
    tray.el.addEventListener('click', leadToBoard, { signal });
    /** @param {Event} event */
    const point = ({ type, target }) => {
      const el = target instanceof Element && type !== 'pointerleave' ? target : null;
      const element = el?.closest('[data-recruit]')?.getAttribute('data-recruit');
      drafting.point({ cell: cellAt(el), element, convert: Boolean(el?.closest('.convert')) });
    };
    for (const el of [board.el, tray.el]) {
      allowDrags(el, drafting, signal);
      for (const type of ['pointerover', 'pointerleave', 'focusin']) {
        el.addEventListener(type, point, { signal });
      }
    }
  }

  /**
   * Edits one turn, until the signal aborts. `promptFor` puts each state into words.
   * @param {{
   *   position: string;
   *   side: Side;
   *   key: Key;
   *   tools?: Tools;
   *   signal: AbortSignal;
   *   onChange: (state: EditorState) => void;
   * }} turn
   * @returns {Promise<Drafting>}
   */
  async function edit({ position, side, key, tools = ALL_TOOLS, signal, onChange }) {
    /** @type {Parameters<typeof startDrafting>[1]} */
    const show = (state, made) => {
      if (signal.aborted) return;
      draw(side, state);
      keepUnconfirmed(
        key,
        state.steps.map((step) => step.text),
      );
      if (made) {
        flourish(board, made);
        if (board.el.contains(document.activeElement)) board.focus(targetOf(made));
        announce(stepText(made));
      }
      if (state.refusal) {
        playSound('refuse');
        board.el.dispatchEvent(new Event('acted'));
      }
      onChange(state);
    };
    const drafting = await startDrafting(
      { position, side, steps: unconfirmedSteps(key), tools, rows: board.rows },
      show,
    );
    if (signal.aborted) return drafting;
    active = drafting;
    tray.el.dataset.tools = tools.join(' ');
    signal.addEventListener('abort', () => {
      active = null;
      draw(side, null);
    });
    board.enterAt(side);
    listen(drafting, signal);
    show(drafting.state());
    return drafting;
  }

  return { tray: tray.el, edit, startOver: () => active?.startOver() };
}
