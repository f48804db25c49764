// What the review says of one turn, and which turns go on the board with that.

import { otherSide } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { stepsText } from '../../base/words.js';
import { stakeText } from '../hints/wording.js';

/** @import { PlayedTurn, Round, Verdict } from '../../base/types.js' */
/** @typedef {(typeof VIEWS)[number]} View */
/**
 * @typedef {{turn: PlayedTurn, other?: PlayedTurn | null, caption: string, row?: number}} Scene
 *   `other` is the other side's turn.
 */

export const VIEWS = /** @type {const} */ (['played', 'better', 'reply']);

/**
 * Null where there is nothing to show. A turn that was played goes with the reply that was played.
 * @type {(
 *   turn: PlayedTurn,
 *   found: {round?: Round; verdict?: Verdict},
 *   names: import('../../base/words.js').Names,
 * ) => Record<View, Scene | null>}
 */
export function scenesOf(turn, { round, verdict }, names) {
  const [name, enemy] = [names[turn.side], names[otherSide(turn.side)]];
  const other =
    turn.before.lastWord === turn.side ? null : round?.turns.find(({ side }) => side !== turn.side);
  /**
   * @type {(
   *   key: 'played' | 'better' | 'answer' | 'worstReply' | 'reply',
   *   name: string,
   *   turn?: PlayedTurn | null,
   * ) => string}
   */
  const told = (key, name, turn) =>
    turn ? `${t(`review.shown.${key}`, { name, steps: stepsText(turn.steps) })} ` : '';
  const flawed = verdict?.grade === 'best' ? undefined : verdict;
  const [reply, punishment] = [flawed?.stake?.reply, !flawed?.foresees && flawed?.reply];
  return {
    played: {
      turn,
      other,
      caption:
        told('played', name, turn) + told(turn.before.lastWord ? 'answer' : 'played', enemy, other),
    },
    better: flawed
      ? {
          turn: flawed.best,
          other: reply,
          caption:
            told('better', name, flawed.best) +
            (flawed.foresees ? told('worstReply', enemy, reply) : ''),
          row: flawed.stake ? flawed.row : undefined,
        }
      : null,
    reply:
      punishment && punishment.text !== other?.text
        ? { turn, other: punishment, caption: told('reply', enemy, punishment) }
        : null,
  };
}

/**
 * What came of the round, and what would have with the better turn.
 * @type {(
 *   turn: PlayedTurn,
 *   found: {round?: Round; verdict: Verdict},
 *   name: string | null,
 * ) => string}
 */
export function stakesText({ side }, { round, verdict }, name) {
  const points = round?.campaign?.points;
  const net = points && points[side] - points[otherSide(side)];
  const played =
    net !== undefined &&
    t(net === 0 ? 'review.drawn' : `review.${net > 0 ? 'won' : 'lost'}.${name ? 'named' : 'you'}`, {
      name: name ?? '',
      points: Math.abs(net),
    });
  const better =
    verdict.grade !== 'best' && verdict.stake && stakeText('better', verdict.stake, name);
  return [played, better].filter(Boolean).join(' ');
}
