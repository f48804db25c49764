// The engine's best few turns. Pointing at one draws it on the board, and pressing it plays it.

import { ask } from '../../base/backend.js';
import { fill, h, onceButton, setAttributes } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { errorText, stepsText } from '../../base/words.js';
import { markAdvice } from '../../parts/board/step-marks.js';
import { marginText } from '../../parts/study/margins.js';

/** @import { Board, Line } from '../../base/types.js' */
/** @import { BoardView } from '../../parts/board/board.js' */

/** The search waits this long, so that it skips positions that the player only pages through. */
const SETTLE_MS = 150;

/** @type {(chance: number) => string} */
const chanceText = (chance) =>
  t('analysis.chance', {
    chance: new Intl.NumberFormat(language(), { style: 'percent' }).format(chance),
  });

/**
 * @param {BoardView} board
 * @param {(turn: string, replies: string[]) => void} play
 * @param {HTMLElement} sign Stands beside the heading.
 */
export function createCandidates(board, play, sign) {
  const title = h('h2', { tabindex: -1 }, t('analysis.best'));
  const list = h('ol.candidates');
  const note = h('p.note');
  const clear = () => markAdvice(board, 'hint', []);

  /** @type {(candidate: Line, exact: boolean) => HTMLElement} */
  function item({ turn, replies, margin, chance }, exact) {
    const point = () => markAdvice(board, 'hint', turn.steps);
    const choice = onceButton(
      () => play(turn.text, replies),
      { class: 'turn-row', 'data-turn': turn.text, onpointermove: point, onfocus: point },
      h('b', marginText(margin, exact, board.names), chance !== null && ` · ${chanceText(chance)}`),
      h('span', stepsText(turn.steps)),
    );
    setAttributes(choice, { onpointerleave: clear, onblur: clear });
    return h('li', choice);
  }

  /** @type {(position: Board, signal: AbortSignal) => Promise<void>} */
  async function show(position, signal) {
    if (list.contains(document.activeElement)) title.focus({ preventScroll: true });
    clear();
    fill(list);
    fill(note, t(position.toPlay ? 'analysis.thinking' : 'game.over'));
    if (!position.toPlay) return;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    try {
      const { exact, lines } = await ask('analysis', { position: position.text }, { signal });
      fill(
        list,
        lines.map((line) => item(line, exact)),
      );
      fill(note, t(exact ? 'analysis.exact' : 'analysis.estimate'), ' ', t('analysis.pick'));
    } catch (error) {
      if (!signal.aborted) fill(note, errorText(error));
    }
  }

  return { el: h('div.best-turns', h('div.best-turns-head', title, sign), list, note), show };
}
