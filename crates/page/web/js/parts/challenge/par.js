// Par's number, with progress while it is being found.
import { ask } from '../../base/backend.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText, signed } from '../../base/words.js';
import { askProgress, noteProgress } from '../progress/progress.js';
import { withHelp } from './help.js';

/** @import { Challenge } from '../../base/types.js' */

/**
 * @type {(
 *   challenge: Challenge,
 *   bar: HTMLProgressElement,
 *   signal: AbortSignal,
 * ) => Promise<{margin: number; game: string}>}
 */
async function findPar({ code, board }, bar, signal) {
  const known = await askProgress('challengeNotes', { code }, { signal });
  if (known.par) return known.par;
  /** @type {string[]} */
  let games = [];
  for (;;) {
    const stage = await ask('par', { code, games }, { signal, patient: true });
    games = stage.games;
    bar.value = 1 - stage.turnsLeft / (2 * (board.rounds - board.round + 1));
    if (stage.margin === null) continue;
    const game = games[0] ?? '';
    noteProgress('notePar', { game });
    return { margin: stage.margin, game };
  }
}

/** @type {(challenge: Challenge, best: number | null, signal: AbortSignal) => HTMLElement} */
export function parLine(challenge, best, signal) {
  const bar = h('progress', { value: 0, 'aria-label': t('par.finding') });
  const el = h('div.par', { role: 'status' }, h('p', t('par.finding')), bar);

  /** @param {{margin: number, game: string}} par */
  function show(par) {
    const gap = best === null ? null : best - par.margin;
    const standing = gap === null ? 'none' : gap > 0 ? 'beaten' : gap === 0 ? 'equal' : 'behind';
    const look = () => withHelp(challenge, () => location.assign(`#/g/${par.game}/turns`));
    el.dataset.par = standing;
    const words = t(`par.${standing}`, { par: signed(par.margin), points: Math.abs(gap ?? 0) });
    fill(el, h('p', words), onceButton(look, { 'data-action': 'par-game' }, t('par.game')));
  }

  findPar(challenge, bar, signal).then(
    show,
    (error) => signal.aborted || fill(el, h('p.warning', errorText(error))),
  );
  return el;
}
