// Takes records in: from a chosen file, a dropped one, or pasted text.

import { button, fill, h, setAttributes } from '../dom.js';
import { t } from '../i18n.js';
import { kept } from '../preferences.js';
import { followLink, leadsElsewhere } from '../share/follow.js';
import { faultView } from './fault.js';
import { upload } from './upload.js';

const unsent = kept('feldzug.import.v1', 'sessionStorage');
/** Outlasts the screen, so that neither a look elsewhere, a change of language nor a reload loses it. */
let draft = String(unsent.read().text ?? '');
addEventListener('pagehide', () => unsent.write({ text: draft }));

/** A text field turns each carriage return into a line break; `draft` keeps what was pasted. */
function createField() {
  const attributes = { class: 'field-input record-text', id: 'import-text', rows: 4, spellcheck: 'false' };
  const field = h('textarea', { ...attributes, autocapitalize: 'off', 'aria-describedby': 'import-fault' }, draft);
  field.addEventListener('input', () => {
    if (draft.replace(/\r\n?/g, '\n') !== field.value) draft = field.value;
  });
  field.addEventListener('paste', ({ clipboardData }) => {
    draft = clipboardData?.getData('text/plain') || draft;
  });
  return field;
}

/**
 * Files may be dropped or pasted anywhere on the screen, and so may text.
 * @type {(zone: HTMLElement, take: (data: DataTransfer) => void, signal: AbortSignal) => void}
 */
function catchTransfers(zone, take, signal) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const arrive = (event, data) => {
    setAttributes(zone, { 'data-dropping': false });
    const isTyping = event.target instanceof HTMLTextAreaElement && !data?.files.length;
    if (!data || isTyping || document.querySelector('dialog')) return;
    event.preventDefault();
    take(data);
  };
  /** @param {DragEvent} event */
  const hover = (event) => {
    event.preventDefault();
    setAttributes(zone, { 'data-dropping': true });
  };
  addEventListener('dragover', hover, { signal });
  addEventListener('dragleave', () => setAttributes(zone, { 'data-dropping': false }), { signal });
  addEventListener('drop', (event) => arrive(event, event.dataTransfer), { signal });
  document.addEventListener('paste', (event) => arrive(event, event.clipboardData), { signal });
}

/** @type {(onImported: (imported: import('../types.js').Imported) => void, signal: AbortSignal) => HTMLElement} */
export function createImport(onImported, signal) {
  let busy = false;
  const field = createField();
  const fault = h('p', { class: 'fault', id: 'import-fault', role: 'alert' });

  /** @param {Blob} file */
  async function send(file) {
    if (busy) return;
    busy = true;
    fill(fault);
    setAttributes(submit, { 'aria-disabled': true });
    try {
      const imported = await upload(file);
      if (!(file instanceof File)) [draft, field.value] = ['', ''];
      if (!signal.aborted) onImported(imported);
    } catch (error) {
      fill(fault, file instanceof File && h('bdi', {}, `${file.name}: `), faultView(error));
      fault.scrollIntoView({ block: 'nearest' });
    }
    busy = false;
    setAttributes(submit, { 'aria-disabled': false });
  }

  /** @param {DataTransfer} data */
  function take(data) {
    const [file, another] = data.files;
    const text = data.getData('text/plain');
    if (another) fill(fault, t('import.oneFile'));
    else if (file) send(file);
    else if (text) {
      draft += text;
      field.value = draft;
      submit.focus();
    }
  }

  const picker = h('input', { type: 'file', hidden: true });
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (file) await send(file);
    picker.value = '';
  });
  async function onclick() {
    // A link alone is opened, which spoils nothing.
    if (!/\s/.test(draft.trim()) && followLink(draft)) draft = '';
    else if (!(await leadsElsewhere(draft))) send(new Blob([draft]));
    else if (!signal.aborted) followLink(draft);
  }
  const submit = button({ class: 'button primary', 'data-action': 'import', onclick }, t('import.submit'));
  const choose = button({ 'data-action': 'choose', onclick: () => picker.click() }, t('import.choose'));
  const el = h(
    'section',
    { class: 'card import' },
    h('h2', {}, t('import.title')),
    h('label', { for: field.id }, t('import.label')),
    field,
    fault,
    h('div', { class: 'button-row' }, choose, submit),
    picker,
    h('p', { class: 'note' }, t('import.limits')),
  );
  catchTransfers(el, take, signal);
  return el;
}
