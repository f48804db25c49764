import { t } from '../i18n.js';

/**
 * Why a turn is good, in words. They suit a turn that is still to be made as well as one that was missed.
 * @param {import('../types.js').Reason} reason
 */
export function reasonText({ kind, row, units, points, breached }) {
  const why = t(`reason.${kind}`, { row, units, points });
  return breached && kind !== 'prepare' ? `${t('reason.breached', { row })} ${why}` : why;
}
