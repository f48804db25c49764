// Text to hand on: by a copy button, and by the phone's share sheet where the browser has one.
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

/** About so many characters fit a line of a field on a phone. */
const LINE_LENGTH = 36;

/**
 * Over plain HTTP, copying a selection is the only way that browsers allow.
 * The clipboard is given `text`, which may be more than the field shows.
 * @type {(field: HTMLTextAreaElement | HTMLInputElement, text: string) => boolean}
 */
function copyAll(field, text) {
  const copying = new AbortController();
  /** @param {Event} event */
  const onCopy = (event) => {
    if (event instanceof ClipboardEvent) event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  field.addEventListener('copy', onCopy, { signal: copying.signal });
  field.focus();
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand('copy');
  copying.abort();
  return copied;
}

/**
 * Opens the browser's share sheet, and fires the event `sent` once that has been used. False where
 * there is no sheet, as over plain HTTP.
 * @param {ShareData} data
 */
export function sheetButton(data) {
  // Closing the sheet rejects too.
  /** @param {Event} event */
  function onclick({ currentTarget }) {
    navigator.share(data).then(
      () => currentTarget?.dispatchEvent(new Event('sent', { bubbles: true })),
      () => {},
    );
  }
  return (
    Boolean(navigator.canShare?.(data)) &&
    button({ 'data-action': 'sheet', onclick }, t('share.sheet'))
  );
}

/**
 * @type {(
 *   field: HTMLTextAreaElement | HTMLInputElement,
 *   text: string,
 *   label: string,
 * ) => [HTMLElement, HTMLElement]}
 */
function copier(field, text, label) {
  const outcome = h('p.note', { role: 'status' });
  const onclick = () => {
    const copied = copyAll(field, text);
    if (copied) copy.focus();
    fill(outcome, t(copied ? 'share.copied' : 'share.copyByHand'));
  };
  const copy = button({ class: 'button primary', 'data-action': 'copy', onclick }, label);
  return [copy, outcome];
}

/**
 * A link to copy. `howTo` is a sentence on how to open it, which is copied with it.
 * @type {(link: string, label: string, howTo?: string) => HTMLElement}
 */
export function linkField(link, label, howTo) {
  const input = h('input.field-input', { readonly: true, value: link, 'aria-label': label });
  input.addEventListener('click', () => input.setSelectionRange(0, link.length));
  const text = howTo ? `${howTo}\n${link}` : link;
  const [copy, outcome] = copier(input, text, t('share.copy'));
  return h('div.link-field', input, copy, sheetButton(howTo ? { text } : { url: link }), outcome);
}

/** @type {(text: string, label: string, more?: HTMLElement) => HTMLElement} */
export function textField(text, label, more) {
  const lines = text.split('\n').map((line) => Math.ceil(line.length / LINE_LENGTH) || 1);
  const rows = Math.min(
    lines.reduce((sum, count) => sum + count),
    10,
  );
  const field = h(
    'textarea.field-input.record-text',
    { readonly: true, rows, 'aria-label': label },
    text,
  );
  const [copy, outcome] = copier(field, text, t('share.copyText'));
  return h('div.share', field, h('div.button-row', copy, more ?? sheetButton({ text })), outcome);
}

/**
 * Copies a text that is not on screen. If the browser refuses, the text comes into sight.
 * @type {(text: string, label: string) => HTMLElement}
 */
export function copyButton(text, label) {
  const field = h(
    'textarea.unseen',
    { readonly: true, rows: 10, tabindex: -1, 'aria-label': label },
    text,
  );
  const [copy, outcome] = copier(field, text, label);
  copy.addEventListener('click', () => {
    if (document.activeElement === field) field.className = 'field-input';
  });
  return h('div.share', copy, outcome, field);
}

/**
 * A name that cannot act as a forum's markup: each such sign becomes its full-width form.
 * @param {string} name
 */
export const asText = (name) =>
  name.replace(/[[\]<>*_`~|\\:@#&]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
