// Takes records in: from a chosen file, a dropped one, or pasted text.

import { ask, Refused } from '../../base/backend.js';
import { button, fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { goTo } from '../../base/navigation.js';
import { kept } from '../../base/preferences.js';
import { isBackup, restore } from '../backup/restore.js';
import { decode } from '../library/decode.js';
import { chooseLink, linkChoices } from '../links/follow.js';
import { addEntries } from '../progress/challenges.js';
import { showError, showOffer } from '../shell/notices.js';
import { faultView } from './fault.js';
import { isAboutTurns, previewOf } from './preview.js';
import { upload } from './upload.js';

/** @import { LineChoice, Pasted } from '../../base/types.js' */

const TYPING_MS = 400;
/** A larger file is imported as it is, and never put into the field. */
const LARGEST_SHOWN = 1 << 20;

const unsent = kept('feldzug.import.v1', 'sessionStorage');
/**
 * Outlasts the screen, so that neither a look elsewhere, a change of language nor a reload loses
 * it.
 */
let draft = String(unsent.read().text ?? '');
addEventListener('pagehide', () => unsent.write({ text: draft }));

/**
 * A thread's entries go into their tables, and the first of those opens.
 * @param {string} text
 */
async function openTable(text) {
  const { tables, unusable } = await addEntries(text);
  for (const { line, newer } of unusable.slice(0, 1))
    showOffer('unusable', t(newer ? 'table.newer' : 'table.broken', { line }));
  goTo(`#/g/${tables[0]?.challenge.code}`);
}

/**
 * Opens what a text leads to, or else shows it for import.
 * @type {(text: string, signal: AbortSignal) => Promise<void>}
 */
export async function openText(text, signal) {
  const { opens, address, links, fault, thread } = await ask(
    'paste',
    { text, choices: [] },
    { signal },
  );
  if (thread) return openTable(text);
  if (links.length > 0) return chooseLink(links, fault);
  if (!opens) draft = text;
  goTo(opens && address ? address : '#/games');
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

/**
 * @type {(
 *   onImported: (imported: import('../../base/types.js').Imported) => void,
 *   signal: AbortSignal,
 * ) => {el: HTMLElement; chooseFile: () => void}}
 */
export function createImport(onImported, signal) {
  let [busy, typing] = [false, 0];
  /**
   * What the player has said of the draft's lines.
   * @type {Map<number, LineChoice>}
   */
  const choices = new Map();
  const nextSignal = latestOnly(signal);
  const attributes = {
    class: 'field-input record-text',
    id: 'import-text',
    rows: 4,
    spellcheck: 'false',
  };
  const field = h(
    'textarea',
    { ...attributes, autocapitalize: 'off', 'aria-describedby': 'import-fault', oninput },
    draft,
  );
  const fault = h('p.fault', { id: 'import-fault', role: 'alert' });
  const preview = h('div.preview');

  /** @param {string} text */
  function setDraft(text) {
    [draft, field.value] = [text, text];
    choices.clear();
  }

  function oninput() {
    draft = field.value;
    choices.clear();
    clearTimeout(typing);
    typing = window.setTimeout(read, TYPING_MS);
  }

  /**
   * Moves on to what is to be done next.
   * @param {() => void} change
   */
  async function settle(change) {
    change();
    const pasted = await read();
    (pasted?.records ? submit : preview.querySelector('button'))?.focus();
    return pasted;
  }

  /** @type {(line: number, choice: LineChoice) => unknown} */
  const answer = (line, choice) => settle(() => choices.set(line, choice));

  /**
   * Further lines may come into question once these are played.
   * @param {Pasted | null} pasted
   */
  async function takeAll(pasted) {
    const open =
      pasted?.questions.filter(
        (question) => isAboutTurns(question) && !choices.has(question.line),
      ) ?? [];
    for (const { line } of open) choices.set(line, 'turn');
    if (open.length > 0) await takeAll(await settle(() => {}));
  }

  /** Shows what the draft is. Null if it is empty, has changed meanwhile, or is refused. */
  async function read() {
    const reading = nextSignal();
    clearTimeout(typing);
    try {
      const pasted = draft.trim()
        ? await ask('paste', { text: draft, choices: [...choices] }, { signal: reading })
        : null;
      const { line, cause } = pasted?.fault ?? {};
      const isMendable =
        line &&
        !['empty', 'not_text', 'too_large'].includes(cause ?? '') &&
        choices.get(line) !== 'remark';
      fill(fault, pasted?.fault && faultView(new Refused(pasted.fault)));
      fill(
        preview,
        isMendable &&
          onceButton(
            () => answer(line, 'remark'),
            { 'data-choice': 'remark' },
            t('paste.lineAsRemark', { line }),
          ),
        pasted?.thread &&
          onceButton(
            () => openTable(draft).catch(showError),
            { 'data-action': 'to-table' },
            t('table.add'),
          ),
        pasted && pasted.links.length > 0 && [h('h3', t('links.which')), linkChoices(pasted.links)],
        pasted &&
          !pasted.opens &&
          pasted.links.length === 0 &&
          previewOf(pasted, answer, () => takeAll(pasted)),
        choices.size > 0 &&
          onceButton(
            () => settle(() => choices.clear()),
            { 'data-action': 'ask-again' },
            t('paste.again'),
          ),
      );
      fill(
        submit,
        t(pasted?.opens ? 'post.open' : pasted?.links.length ? 'import.all' : 'import.submit'),
      );
      setAttributes(submit, {
        'aria-disabled': Boolean(pasted && !pasted.opens && !pasted.records),
      });
      shown = draft;
      return pasted;
    } catch (error) {
      if (!reading.aborted) fill(fault, faultView(error));
      return null;
    }
  }

  /** The text whose reading is on the screen. No other is stored. */
  let shown = '';

  async function onclick() {
    const wasShown = shown === draft;
    const pasted = await read();
    if (pasted?.opens && pasted.address) {
      setDraft('');
      goTo(pasted.address);
    } else if (pasted?.records && wasShown) await send(pasted.records);
    else (fault.hasChildNodes() ? fault : preview).scrollIntoView({ block: 'nearest' });
  }

  /** @param {File | string} file */
  async function send(file) {
    if (busy) return;
    busy = true;
    fill(fault);
    try {
      if (file instanceof File && (await isBackup(file).catch(() => false)))
        return await restore(file);
      const text = file instanceof File ? await decode(file) : file;
      const pasted =
        file instanceof File && text.length <= LARGEST_SHOWN
          ? await ask('paste', { text, choices: [] }, { signal })
          : null;
      if (pasted?.opens && pasted.address) return goTo(pasted.address);
      if ((pasted?.questions.length || pasted?.links.length) && !draft.trim())
        return await settle(() => setDraft(text));
      const imported = await upload(text);
      if (!(file instanceof File)) setDraft('');
      await read();
      if (!signal.aborted) onImported(imported);
    } catch (error) {
      fill(fault, file instanceof File && h('bdi', `${file.name}: `), faultView(error));
      fault.scrollIntoView({ block: 'nearest' });
    } finally {
      busy = false;
    }
  }

  /** @param {DataTransfer} data */
  function take(data) {
    const [file, another] = data.files;
    const text = data.getData('text/plain');
    if (another) fill(fault, t('import.oneFile'));
    else if (file) send(file);
    else if (text)
      settle(() => setDraft(draft + text)).then((pasted) => pasted?.opens && submit.focus());
  }

  const picker = h('input', { type: 'file', hidden: true });
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (file) await send(file);
    picker.value = '';
  });
  const submit = button(
    { class: 'button primary', 'data-action': 'import', onclick },
    t('import.submit'),
  );
  const choose = button(
    { 'data-action': 'choose', onclick: () => picker.click() },
    t('import.choose'),
  );
  const el = h(
    'section.card.import',
    h('h2', t('import.title')),
    h('label', { for: field.id }, t('import.label')),
    field,
    fault,
    preview,
    h('div.button-row', choose, submit),
    picker,
    h('p.note', t('import.limits')),
  );
  catchTransfers(el, take, signal);
  if (draft) read().then(() => el.scrollIntoView());
  return { el, chooseFile: () => picker.click() };
}
