import { otherSide } from '../cells.js';
import { t } from '../i18n.js';

/** @typedef {{side: import('../types.js').Side, names: import('../words.js').Names, hidden: boolean}} Speaker Whose turn a reason is for. */

/** @param {import('../types.js').Reason} reason */
export const gains = ({ kind }) => kind !== 'prepare' && kind !== 'hold';

/**
 * Why a turn is good, in words: as advice, or as what a turn that was played has `missed`.
 * @param {import('../types.js').Reason} reason
 * @param {'advice' | 'missed'} use
 * @param {Speaker} speaker
 */
export function reasonText(reason, use, { side, names, hidden }) {
  const { kind, row, without, with: withTurn } = reason;
  if (without === null || withTurn === null) return '';
  /** @param {number} points */
  const scored = (points) =>
    points === 0 ? t('reason.nobody') : `${names[points > 0 ? side : otherSide(side)]} +${Math.abs(points)}`;
  const why =
    kind === 'prepare' || kind === 'hold'
      ? t(`reason.${kind}`)
      : t(`reason.${use}`, { row, without: scored(without), with: scored(withTurn) });
  return hidden ? `${why} ${t('reason.hidden')}` : why;
}
