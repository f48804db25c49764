// Takes records in: from a chosen file, a dropped one, or pasted text.

import { ask, Refused } from '../../base/backend.js';
import { fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { goTo } from '../../base/navigation.js';
import { kept } from '../../base/preferences.js';
import { isBackup, restore } from '../backup/restore.js';
import { decode } from '../library/decode.js';
import { chooseLink, linkChoices } from '../links/follow.js';
import { pastedText, pasteWholeLinks, withWholeLinks } from '../links/pasting.js';
import { noteProgress } from '../progress/progress.js';
import { showError, showOffer } from '../shell/notices.js';
import { addAmendment, fieldsOf, hasAnswers, noAnswers } from './answers.js';
import { createCard } from './card.js';
import { faultView, isAboutWholeText } from './fault.js';
import { gamesView } from './preview.js';
import { isAboutTurns, questionsView, remediesView } from './questions.js';
import { catchTransfers } from './transfers.js';
import { fitsOneRequest, upload } from './upload.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Amendment, Imported, LineChoice, Pasted } from '../../base/types.js' */
/** @import { Answering, Answers } from './answers.js' */

const TYPING_MS = 400;
/** A larger file is never put into the field. */
const LARGEST_SHOWN = 1 << 20;
/** So many more games are shown at a tap. */
const MORE_GAMES = 50;

const unsent = kept('feldzug.import.v1', 'sessionStorage');
/** The text in the field. It outlasts other screens, a change of language and a reload. */
let draft = String(unsent.read().text ?? '');
addEventListener('pagehide', () => unsent.write({ text: draft }));

/**
 * A thread's entries go into their tables, and the first of those opens.
 * @param {string} text
 */
async function openTable(text) {
  const found = await noteProgress('addEntries', { text });
  if (!found) return;
  const { tables, unusable } = found;
  for (const { line, newer } of unusable.slice(0, 1)) {
    showOffer('unusable', t(newer ? 'table.newer' : 'table.broken', { line }));
  }
  goTo(`#/g/${tables[0]?.challenge.code}`);
}

/**
 * Opens what a text leads to, or else shows it for import.
 * @type {(plain: string, markup: string, signal: AbortSignal) => Promise<void>}
 */
export async function openText(plain, markup, signal) {
  const text = withWholeLinks(plain, markup);
  const { opens, address, links, fault, thread } = await ask(
    'paste',
    { text, choices: [] },
    { signal },
  );
  if (thread) return openTable(text);
  if (links.length > 0) return chooseLink(links, fault);
  if (!opens) draft = text;
  goTo(opens && address ? address : '#/games/files');
}

/**
 * The state of the import card.
 * @typedef {object} Importer
 * @property {ReturnType<typeof createCard>} card
 * @property {{name: string, text: string} | null} file It is previewed in place of the draft.
 * @property {Answers} answers What the player has said of that file, or else of the draft.
 * @property {string} previewed The text whose preview is on screen. No other text is imported.
 * @property {number} typingTimer
 * @property {boolean} isSending
 * @property {() => AbortSignal} nextSignal
 * @property {AbortSignal} signal Aborts when the screen is left.
 * @property {(imported: Imported) => void} onImported
 */

/**
 * The text that is previewed.
 * @param {Importer} importer
 */
const textOf = ({ file }) => file?.text ?? draft;

/**
 * Shows a file in place of the field, or the field again. The draft stays as it is.
 * @type {(importer: Importer, file: Importer['file']) => void}
 */
function holdFile(importer, file) {
  const { label, field, fileHead } = importer.card;
  importer.file = file;
  importer.answers = noAnswers();
  for (const el of [label, field]) el.hidden = Boolean(file);
  fileHead.hidden = !file;
  function close() {
    holdFile(importer, null);
    field.focus();
    readDraft(importer);
  }
  const closer = onceButton(close, { 'data-action': 'close-file' }, t('import.closeFile'));
  fill(fileHead, file && [h('b', h('bdi', file.name)), closer]);
}

/** @type {(importer: Importer, text: string) => void} */
function setDraft(importer, text) {
  draft = text;
  importer.card.field.value = text;
  holdFile(importer, null);
}

/**
 * Lets go of the previewed text, once it has been used.
 * @param {Importer} importer
 */
function dropText(importer) {
  if (importer.file) holdFile(importer, null);
  else setDraft(importer, '');
}

/**
 * A text or a file can arrive while the card is folded away.
 * @param {Importer} importer
 */
const unfold = ({ card }) => card.el.closest('details')?.setAttribute('open', '');

/**
 * Has the backend read the draft, or the file in its place, and shows what it found.
 * @param {Importer} importer
 * @returns {Promise<Pasted | null>} Null if the text is empty, has changed since, or is refused.
 */
async function readDraft(importer) {
  const signal = importer.nextSignal();
  const text = textOf(importer);
  clearTimeout(importer.typingTimer);
  try {
    const fields = { text, ...fieldsOf(importer.answers) };
    const pasted = text.trim() ? await ask('paste', fields, { signal }) : null;
    drawPreview(importer, pasted);
    importer.previewed = text;
    return pasted;
  } catch (error) {
    if (signal.aborted) return null;
    unfold(importer);
    fill(importer.card.fault, faultView(error));
    return null;
  }
}

/**
 * Reads the draft, and moves the focus to the next question or to the Import button.
 * @param {Importer} importer
 */
async function readAndFocus(importer) {
  const pasted = await readDraft(importer);
  focusNext(importer, pasted);
  return pasted;
}

/** @type {(importer: Importer, pasted: Pasted | null) => void} */
function focusNext({ card }, pasted) {
  const next = pasted?.records ? card.submit : card.preview.querySelector('button');
  next?.focus();
}

/** @type {(importer: Importer, line: number, choice: LineChoice) => void} */
function chooseForLine(importer, line, choice) {
  importer.answers.choices.set(line, choice);
  readAndFocus(importer);
}

/**
 * The focus stays on the control that was used, unless that is gone afterwards.
 * @type {(importer: Importer, line: number, change: Amendment) => Promise<void>}
 */
async function amendGame(importer, line, change) {
  addAmendment(importer.answers, line, change);
  const pasted = await readDraft(importer);
  if (pasted && document.activeElement === document.body) focusNext(importer, pasted);
}

/** @type {(importer: Importer, pasted: Pasted) => Promise<void>} */
async function showMoreGames(importer, { games }) {
  importer.answers.shown = games.length + MORE_GAMES;
  await readDraft(importer);
  const firstNew = games.filter(({ number }, index) => number === index + 1).length;
  importer.card.preview.querySelectorAll('input')[firstNew]?.focus();
}

/**
 * Takes every doubtful line as a turn, and so too the lines that only then come into doubt.
 * @type {(importer: Importer, pasted: Pasted | null) => Promise<void>}
 */
async function takeAllAsTurns(importer, pasted) {
  const { choices } = importer.answers;
  const questions = pasted?.questions.filter(isAboutTurns) ?? [];
  const open = questions.filter(({ line }) => !choices.has(line));
  if (open.length === 0) return;
  for (const { line } of open) choices.set(line, 'turn');
  await takeAllAsTurns(importer, await readAndFocus(importer));
}

/** @type {(importer: Importer, pasted: Pasted) => Child[]} */
function findings(importer, pasted) {
  /** @type {Answering} */
  const answering = {
    choose: (line, choice) => chooseForLine(importer, line, choice),
    takeAllAsTurns: () => takeAllAsTurns(importer, pasted),
    amend: (line, change) => amendGame(importer, line, change),
    showMore: () => showMoreGames(importer, pasted),
  };
  const parts = [remediesView(pasted, importer.answers, answering)];
  if (pasted.thread) {
    const open = () => openTable(textOf(importer)).catch(showError);
    parts.push(onceButton(open, { 'data-action': 'to-table' }, t('table.add')));
  }
  if (pasted.links.length > 0) {
    return [...parts, h('h3', t('links.which')), linkChoices(pasted.links)];
  }
  if (pasted.opens) return parts;
  return [...parts, ...questionsView(pasted, answering), ...gamesView(pasted, answering)];
}

/** @param {Pasted | null} pasted */
function submitLabel(pasted) {
  if (pasted?.opens) return t('post.open');
  return t(pasted?.links.length ? 'import.all' : 'import.submit');
}

/** @type {(importer: Importer, pasted: Pasted | null) => void} */
function drawPreview(importer, pasted) {
  const { card, answers } = importer;
  if (pasted) unfold(importer);
  const focusedId = document.activeElement?.id;
  function askAgain() {
    importer.answers = noAnswers();
    readAndFocus(importer);
  }
  fill(card.fault, pasted?.fault && faultView(new Refused(pasted.fault)));
  fill(
    card.preview,
    pasted && findings(importer, pasted),
    hasAnswers(answers) && onceButton(askAgain, { 'data-action': 'ask-again' }, t('paste.again')),
  );
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
  fill(card.submit, submitLabel(pasted));
  setAttributes(card.submit, {
    'aria-disabled': Boolean(pasted && !pasted.opens && !pasted.records),
  });
}

/** @type {(importer: Importer, imported: Imported) => Promise<void>} */
async function finishImport(importer, imported) {
  await readDraft(importer);
  if (!importer.signal.aborted) importer.onImported(imported);
}

/**
 * Whether the player has something to decide, before the text can be imported.
 * @param {Pasted} pasted
 */
const needsAnswers = ({ questions, links, fault }) =>
  questions.length > 0 || links.length > 0 || Boolean(fault && !isAboutWholeText(fault));

/**
 * Shows a file's preview. The text goes into the field if that is free, so that it can be edited.
 * @type {(importer: Importer, name: string, text: string) => Promise<void>}
 */
async function previewFile(importer, name, text) {
  if (draft.trim() || text.length > LARGEST_SHOWN) holdFile(importer, { name, text });
  else setDraft(importer, text);
  await readAndFocus(importer);
}

/**
 * A file may be a backup, a link, a text that raises questions, or plain records.
 * @type {(importer: Importer, file: File) => Promise<void>}
 */
async function importFile(importer, file) {
  if (await isBackup(file).catch(() => false)) return restore(file);
  const text = await decode(file);
  if (fitsOneRequest(text)) {
    const pasted = await ask('paste', { text, choices: [] }, { signal: importer.signal });
    if (pasted.opens && pasted.address) return goTo(pasted.address);
    if (needsAnswers(pasted)) return previewFile(importer, file.name, text);
  }
  await finishImport(importer, await upload(text));
}

/** @type {(importer: Importer, records: string) => Promise<void>} */
async function importDraft(importer, records) {
  const imported = await upload(records);
  dropText(importer);
  await finishImport(importer, imported);
}

/**
 * Imports a file or the draft's records, unless an import is running, and shows any fault.
 * @type {(importer: Importer, source: File | string) => Promise<void>}
 */
async function send(importer, source) {
  const { fault } = importer.card;
  if (importer.isSending) return;
  importer.isSending = true;
  fill(fault);
  try {
    if (source instanceof File) await importFile(importer, source);
    else await importDraft(importer, source);
  } catch (error) {
    fill(fault, source instanceof File && h('bdi', `${source.name}: `), faultView(error));
    unfold(importer);
    fault.scrollIntoView({ block: 'nearest' });
  } finally {
    importer.isSending = false;
  }
}

/** @param {Importer} importer */
async function onSubmit(importer) {
  const { fault, preview } = importer.card;
  const wasPreviewed = importer.previewed === textOf(importer);
  const pasted = await readDraft(importer);
  if (pasted?.opens && pasted.address) {
    dropText(importer);
    goTo(pasted.address);
  } else if (pasted?.records && wasPreviewed) {
    await send(importer, pasted.records);
  } else {
    const toRead = fault.hasChildNodes() ? fault : preview;
    toRead.scrollIntoView({ block: 'nearest' });
  }
}

/** @param {Importer} importer */
function onTyping(importer) {
  draft = importer.card.field.value;
  importer.answers = noAnswers();
  clearTimeout(importer.typingTimer);
  importer.typingTimer = window.setTimeout(() => readDraft(importer), TYPING_MS);
}

/** @type {(importer: Importer, data: DataTransfer) => Promise<void>} */
async function onTransfer(importer, data) {
  const [file, another] = data.files;
  const text = pastedText(data);
  if (another) {
    unfold(importer);
    fill(importer.card.fault, t('import.oneFile'));
  } else if (file) {
    await send(importer, file);
  } else if (text) {
    setDraft(importer, draft + text);
    const pasted = await readAndFocus(importer);
    if (pasted?.opens) importer.card.submit.focus();
  }
}

/**
 * @param {(imported: Imported) => void} onImported
 * @param {AbortSignal} signal
 */
export function createImport(onImported, signal) {
  const card = createCard(draft);
  /** @type {Importer} */
  const importer = {
    card,
    file: null,
    answers: noAnswers(),
    previewed: '',
    typingTimer: 0,
    isSending: false,
    nextSignal: latestOnly(signal),
    signal,
    onImported,
  };
  pasteWholeLinks(card.field);
  card.field.addEventListener('input', () => onTyping(importer));
  card.submit.addEventListener('click', () => onSubmit(importer));
  card.picker.addEventListener('change', async () => {
    const file = card.picker.files?.[0];
    if (file) await send(importer, file);
    card.picker.value = '';
  });
  catchTransfers(card.el, (data) => onTransfer(importer, data), signal);
  if (draft) readDraft(importer).then(() => card.el.scrollIntoView());
  return { el: card.el, chooseFile: () => card.picker.click() };
}
