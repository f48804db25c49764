// The lines that a verdict compares, as pictures with a few words each.

import { t } from '../../base/i18n.js';
import { costText, gainText } from '../coach/wording.js';

/** @import { PlayedTurn, Round, Verdict } from '../../base/types.js' */
/** @typedef {(typeof VIEWS)[number]} View */
/** @typedef {'turn' | 'answer' | 'nextRound'} Moment */
/**
 * The board after the first `turns` of a line.
 * @typedef {{moment: Moment, turns: string[], text: string, row?: number}} Scene
 */

/** `compared` is the played turn, answered in the same way as the better one. */
export const VIEWS = /** @type {const} */ (['compared', 'better', 'played']);

/**
 * One scene for the turn, one for its answer, and one for the next round, as far as the line goes.
 * The last has the line's `text`.
 * @param {PlayedTurn} turn
 * @param {string[]} turns
 * @param {{text: string, row?: number, about: View}} line
 * @returns {Scene[]}
 */
function scenesOf({ side, before }, turns, { text, row, about }) {
  const inRound = Math.min(before.lastWord === side ? 1 : 2, turns.length);
  /** @type {Scene[]} */
  const scenes = [{ moment: 'turn', turns: turns.slice(0, 1), text: t(`review.turn.${about}`) }];
  if (inRound > 1)
    scenes.push({ moment: 'answer', turns: turns.slice(0, 2), text: t('coach.answer') });
  if (turns.length > inRound) scenes.push({ moment: 'nextRound', turns, text });
  return scenes.map((scene, index) =>
    index < scenes.length - 1 ? scene : { ...scene, text, row },
  );
}

/**
 * The turn with a verdict beside the better one; null for a best turn.
 * @param {Verdict} verdict
 * @param {{isOwn: boolean, wasPlayed: boolean}} whose
 */
export function comparedLines({ turn, comparison, cost }, { isOwn, wasPlayed }) {
  if (!comparison) return null;
  const hasHappened = wasPlayed && turn.before.lastWord === turn.side;
  const told = cost ? costText(cost, { isOwn, hasHappened }) : t('cost.later');
  const gain = cost ? `${told} ${gainText(cost)}` : t('gain.later');
  const row = cost?.row;
  return {
    compared: scenesOf(turn, comparison.played, { text: told, row, about: 'compared' }),
    better: scenesOf(turn, comparison.better, { text: gain, row, about: 'better' }),
  };
}

/**
 * What really happened in the turn's round.
 * @type {(turn: PlayedTurn, round: Round | undefined) => Scene[]}
 */
export function playedLine(turn, round) {
  const isLast = turn.before.lastWord === turn.side;
  const other = isLast ? undefined : round?.turns.find(({ side }) => side !== turn.side);
  const turns = other ? [turn.text, other.text] : [turn.text];
  const theirs = turn.before.lastWord ? 'review.realAnswer' : 'review.realOther';
  return scenesOf(turn, turns, { text: t(other ? theirs : 'review.turn.played'), about: 'played' });
}
