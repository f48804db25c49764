// What a hint or a review says of a turn. Every figure can be checked on the board that goes with
// it.

import { t } from '../../base/i18n.js';
import { stepsText } from '../../base/words.js';

/** @import { Hint, RowStory, Stake, Step } from '../../base/types.js' */

/** How much of a hint is given away. */
export const CLOSED = 0;
export const ROW = 1;
export const STEP = 2;
export const TURN = 3;

/**
 * Such as “With this turn you win this round by at least 2 points.”
 * @param {'good' | 'this' | 'better'} turn
 * @param {Stake} stake
 * @param {string | null} name Of the turn's player, unless that is the reader.
 */
export function stakeText(turn, { net, basis, reply }, name = null) {
  const decided = net > 0 ? 'win' : 'loss';
  const outcome = net === 0 ? 'draw' : decided;
  return t(`stake.${outcome}.${basis === 'floor' ? 'floor' : 'exact'}`, {
    turn: t(`stake.turn.${turn}`),
    wins: name ? t('stake.wins', { name }) : t('stake.youWin'),
    loses: name ? t('stake.loses', { name }) : t('stake.youLose'),
    points: Math.abs(net),
    condition:
      basis === 'reply' || basis === 'standing'
        ? t(`stake.${basis}`, { steps: stepsText(reply?.steps ?? []) })
        : '',
  });
}

/**
 * Nothing for an empty row.
 * @type {(row: number, story: RowStory) => string}
 */
function rowText(row, { through, stopped, by }) {
  const [first] = stopped;
  if (through < 0) return t('row.enemyThrough', { row, units: -through });
  if (!first) return through > 0 ? t('row.through', { row, units: through }) : '';
  const many = t(
    stopped.every((element) => element === first) ? `row.many.${first}` : 'row.many.mixed',
  );
  const several = t(stopped.length === 2 ? 'row.both' : 'row.all', { count: stopped.length, many });
  const enemies = stopped.length === 1 ? t(`row.one.${first}`) : several;
  const stop = t(`row.stop.${by ?? 'many'}`, { row, enemies });
  return through > 0 ? t('row.andThrough', { stop, units: through }) : `${stop}.`;
}

/** @param {string} story */
const standing = (story) => story && t('row.standing', { story });

/**
 * What a hint says at a stage, and what is to be drawn with that.
 * @type {(hint: Hint, stage: number) => {lead: string, rest: string, steps: Step[], reply: Step[]}}
 */
export function hintWording({ row, steps, startOver, stake, now, then }, stage) {
  const isWhole = stage === TURN || steps.length === 0;
  const revealed = stage === STEP ? 1 : 0;
  const shown = isWhole ? steps : steps.slice(0, revealed);
  const reply = (stake.basis === 'reply' || isWhole ? stake.reply?.steps : null) ?? [];
  const outcomes = {
    final: rowText(row, then),
    standing: standing(rowText(row, then)),
    floor: t('hint.worstReply', { steps: stepsText(reply) }),
    reply: '',
  };
  const sentences = [
    stake.wins && t('stake.game'),
    startOver && t('hint.startOver'),
    steps.length === 0 && t('hint.endTurn'),
    shown.length > 0 && t(isWhole ? 'hint.turn' : 'hint.step', { steps: stepsText(shown) }),
    isWhole && outcomes[stake.basis],
    !isWhole && stage === ROW && `${t('hint.row', { row })} ${standing(rowText(row, now))}`.trim(),
  ];
  return {
    lead: stakeText(isWhole ? 'this' : 'good', stake),
    rest: sentences.filter(Boolean).join(' '),
    steps: shown,
    reply,
  };
}
