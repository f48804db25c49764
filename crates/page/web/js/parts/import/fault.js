// Why an import was refused, and where.

import { isRefusal, Refused } from '../../base/backend.js';
import { h } from '../../base/dom.js';
import { hasText, t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';

/** @import { Problem } from '../../base/types.js' */

/**
 * Whether no answer about a line or a game can mend the fault.
 * @param {Problem} fault
 */
export const isAboutWholeText = ({ cause = '' }) =>
  ['empty', 'not_text', 'too_large'].includes(cause);

/**
 * A record has its own words for some causes, and shares the others with positions.
 * @param {Refused['refusal']} refusal
 */
function causeText({ kind, cause, cell = '', element, round }) {
  const keys =
    kind === 'illegal'
      ? [`illegal.${cause}`, `cause.${cause}`]
      : [`misread.${cause}`, `fault.${cause}`];
  if (kind === 'doubtful') return t('misread.doubtful');
  const values = {
    cell,
    element: element ? `${t(`element.${element}`)} (${element})` : '',
    round: round ?? '',
  };
  return t(keys.find(hasText) ?? 'error.bad_record', values);
}

/**
 * Says why an import failed, and how many games it had stored by then.
 * @param {unknown} error
 */
export function faultView(error) {
  const games = error instanceof Refused ? error.refusal.stored : undefined;
  if (!games) return causeView(error);
  const cause = isRefusal(error, 'storage') ? [t('import.noRoom')] : causeView(error);
  return [...cause, ` ${t('import.partly', { games })}`];
}

/** @param {unknown} error */
function causeView(error) {
  if (!(error instanceof Refused)) return [errorText(error)];
  const { error: code, line = 1, column = 1, quote, cause } = error.refusal;
  const own = `refused.${code}`;
  if (!quote) return [hasText(own) ? t(own) : errorText(error)];
  if (cause === 'empty' || cause === 'not_text') return [causeText(error.refusal)];
  return [
    t('import.at', { line, column, fault: causeText(error.refusal) }),
    h('code', quote.before, h('mark', quote.at || ' '), quote.after),
  ];
}
