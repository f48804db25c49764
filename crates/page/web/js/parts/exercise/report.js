// Why an answer won or failed, read from the round that it led to.

import { afterTurns, otherSide } from '../../base/cells.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { rowText, stepsText } from '../../base/words.js';

/** @import { Round, RowFight, Side, Units } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

/** A longer fight is easier to watch than to read. */
const MOST_CLASHES_TOLD = 3;

/** @type {(clash: RowFight['clashes'][number], units: Units, side: Side) => string} */
function clashText(clash, units, side) {
  const own = units[clash[side]] ?? 'W';
  const enemy = units[clash[otherSide(side)]] ?? 'W';
  const values = { own: t(`exercise.own.${own}`), enemy: t(`element.${enemy}`) };
  if (!clash.winner) return t('exercise.tie', values);
  return t(clash.winner === side ? 'exercise.won' : 'exercise.lost', values);
}

/**
 * The opponent's reply, if it had one, and what happened in each row that was fought.
 * @type {(round: Round, side: Side, names: Names) => HTMLElement}
 */
export function roundReport({ start, turns, campaign }, side, names) {
  const units = afterTurns(start.units, turns);
  const replies = turns
    .filter((turn) => turn.side !== side)
    .map((turn) =>
      h('li', { 'data-side': turn.side }, t('exercise.replied', { steps: stepsText(turn.steps) })),
    );
  const fought = campaign?.rows.filter((fight) => fight.through || fight.clashes.length > 0) ?? [];
  const rows = fought.map((fight) => {
    const clashes = new Set(fight.clashes.map((clash) => clashText(clash, units, side)));
    const doubled =
      (fight.through?.scores[0] ?? 1) > 1 &&
      t(start.bonus === 'each' ? 'exercise.doubled' : 'exercise.bonus');
    const told = clashes.size > MOST_CLASHES_TOLD ? [] : clashes;
    const why = [...told, clashes.size === 0 && t('exercise.unopposed'), doubled]
      .filter(Boolean)
      .join(' ');
    return h('li', { 'data-side': fight.through?.side }, h('b', rowText(fight, names)), ' ', why);
  });
  return h('ul.recap', replies, rows);
}
