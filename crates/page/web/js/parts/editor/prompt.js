import { sideOf } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { conversionAt } from './drafting.js';

/** @import { EditorState } from './drafting.js' */

/**
 * What to do next, or why the last try failed.
 * @param {EditorState} state
 */
export function promptFor({ side, draft, selection, refusal }) {
  if (refusal) return errorText(refusal);
  if (selection?.kind === 'element') {
    return t('editor.pickCell', { element: t(`element.${selection.element}`) });
  }
  if (selection?.kind === 'cell') return t('editor.pickElementFor', { cell: selection.cell });
  if (selection) {
    const step = conversionAt(draft, selection.cell);
    return step?.kind === 'convert'
      ? t('editor.unitPicked', { element: t(`element.${step.element}`) })
      : t('editor.pickTarget');
  }
  const mayAct = draft.legal.some((step) => step.kind !== 'place');
  if (draft.placed) return mayAct ? t('editor.actOrEnd') : t('editor.end');
  if (mayAct) return t('editor.actOrPlace');
  return Object.keys(draft.units).some((cell) => sideOf(cell) === side)
    ? t('editor.place')
    : t('editor.placeFirst');
}
