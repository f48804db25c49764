// The import card's fixed elements.

import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

/** @param {string} draft The text in its field. */
export function createCard(draft) {
  const field = h(
    'textarea',
    {
      class: 'field-input record-text',
      id: 'import-text',
      rows: 4,
      spellcheck: 'false',
      autocapitalize: 'off',
      'aria-describedby': 'import-fault',
    },
    draft,
  );
  const fault = h('p.fault', { id: 'import-fault', role: 'alert' });
  const preview = h('div.preview');
  const picker = h('input', { type: 'file', hidden: true });
  const submit = button({ class: 'button primary', 'data-action': 'import' }, t('import.submit'));
  const choose = button(
    { 'data-action': 'choose', onclick: () => picker.click() },
    t('import.choose'),
  );
  const label = h('label', { for: field.id }, t('import.label'));
  const fileHead = h('div.library-head', { hidden: true });
  const el = h(
    'section.import',
    h('h2', t('import.title')),
    label,
    field,
    fileHead,
    fault,
    preview,
    h('div.button-row', choose, submit),
    picker,
    h('p.note', t('import.limits')),
  );
  return { el, label, field, fileHead, fault, preview, picker, submit };
}
