// What the review says of one turn, and which turns go on the board with that.

import { otherSide } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { stepsText } from '../../base/words.js';
import { stakeText } from '../hints/wording.js';

/** @import { PlayedTurn, Round, Verdict } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @typedef {(typeof VIEWS)[number]} View */
/**
 * @typedef {{turn: PlayedTurn, other?: PlayedTurn | null, caption: string, row?: number}} Scene
 *   `other` is the other side's turn.
 */

export const VIEWS = /** @type {const} */ (['played', 'better', 'reply']);

/**
 * The scene for each view, or null. The view `played` also has the reply that was played.
 * @type {(
 *   turn: PlayedTurn,
 *   found: {round?: Round; verdict?: Verdict},
 *   names: Names,
 * ) => Record<View, Scene | null>}
 */
export function scenesOf(turn, { round, verdict }, names) {
  const name = names[turn.side];
  const enemy = names[otherSide(turn.side)];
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
  const reply = flawed?.stake?.reply;
  const punishment = !flawed?.foresees && flawed?.reply;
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
            told('worstReply', enemy, flawed.foresees ? reply : null),
          row: flawed.stake ? flawed.row : undefined,
        }
      : null,
    reply:
      punishment && punishment.text !== other?.text
        ? { turn, other: punishment, caption: told('reply', enemy, punishment) }
        : null,
  };
}

/** @type {(net: number, name: string | null) => string} */
function roundText(net, name) {
  const values = { name: name ?? '', points: Math.abs(net) };
  if (net === 0) return t('review.drawn', values);
  return t(`review.${net > 0 ? 'won' : 'lost'}.${name ? 'named' : 'you'}`, values);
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
  const played = net !== undefined && roundText(net, name);
  const better =
    verdict.grade !== 'best' && verdict.stake && stakeText('better', verdict.stake, name);
  return [played, better].filter(Boolean).join(' ');
}
