// What the coach says. Each sentence can be checked on the board that goes with it.

import { otherSide } from '../../base/cells.js';
import { t } from '../../base/i18n.js';

/** @import { Answer, Cost, Hint, Side } from '../../base/types.js' */

/** @param {NonNullable<Hint['idea']>} idea */
export function ideaText({ theme, row, units, element }) {
  if (theme === 'mix') return t('idea.mix', { row, unit: t(`idea.one.${element ?? 'W'}`) });
  if (theme !== 'stop' && theme !== 'slow') return t(`idea.${theme}`, { row, units });
  const problem = t('idea.attack', {
    row,
    attackers: t(`idea.attackers.${element ?? 'mixed'}`, { units }),
  });
  if (theme === 'slow') return `${problem} ${t('idea.slow')}`;
  const stopOne = /** @type {const} */ (`idea.stop.${element === 'P' ? 'P' : 'one'}`);
  return `${problem} ${t(units === 1 ? stopOne : 'idea.stop')}`;
}

/**
 * About the whole turn, once it is on the board. `isMade` if the player has made all its steps.
 * @type {(hint: Hint, state: {isMade: boolean, isProvisional: boolean}) => string}
 */
export function turnText({ wins }, { isMade, isProvisional }) {
  const shown = isProvisional ? 'coach.turnSoFar' : 'coach.turn';
  // A turn that solves a puzzle wins, but a review need not call it good.
  const made = wins ? 'coach.end' : 'coach.good';
  return [t(isMade ? made : shown), wins && t('coach.wins')].filter(Boolean).join(' ');
}

/** @param {Answer} answer */
export const answerText = ({ foreseen }) => t(foreseen ? 'coach.worstAnswer' : 'coach.answer');

/**
 * About the answer to the advised turn. The figure is a bound only against the classic opponent.
 * @type {(answer: Answer, hint: Hint, side: Side) => string}
 */
export function lastText(answer, { wins }, side) {
  if (wins) return `${answerText(answer)} ${t('coach.stillWins')}`;
  const { points } = answer.campaign;
  const net = points[side] - points[otherSide(side)];
  const decided = net > 0 ? 'win' : 'loss';
  const outcome = net === 0 ? 'draw' : decided;
  const basis = answer.foreseen ? 'floor' : 'exact';
  return `${answerText(answer)} ${t(`stake.${outcome}.${basis}`, { points: Math.abs(net) })}`;
}

/**
 * What a turn costs. Only what has happened is told as a fact.
 * @type {(cost: Cost, turn: {isOwn: boolean, hasHappened: boolean}) => string}
 */
export function costText({ row, played, better, isNextRound }, { isOwn, hasHappened }) {
  if (better <= played) return t('cost.breach', { row });
  const mood = hasHappened && !isNextRound ? 'does' : 'could';
  const scoring = played > 0 ? 'few' : 'none';
  return t(`cost.${played < 0 ? 'lets' : scoring}.${mood}`, {
    turn: t(isOwn ? 'cost.yours' : 'cost.played'),
    when: isNextRound ? t('cost.nextRound') : '',
    row,
    units: Math.abs(played),
  });
}

/**
 * What the better turn would do in the same row. It follows `costText`.
 * @param {Cost} cost
 */
export function gainText({ played, better }) {
  if (better <= played) return t('gain.breach');
  if (better === 0) return t('gain.stops');
  return t(better > 0 ? 'gain.scores' : 'gain.slows', { units: Math.abs(better) });
}
