// Earlier versions kept progress in the browser's local storage. It is turned into facts whenever it
// is found, since a tab of such a version may still be open and write there again.
import { ask, backend } from '../../base/backend.js';
import { OLD_PROGRESS_KEYS } from '../../base/catalogue.js';

/**
 * What each key held when this page last sent it. A key stays while its facts are only in memory.
 * @type {Map<string, string>}
 */
const sent = new Map();

/**
 * Null also where the browser allows no local storage.
 * @param {string} key
 */
function textOf(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * A text that is no JSON object is one field without a name, so that it is kept too.
 * @type {(text: string) => [string, unknown][]}
 */
function fieldsOf(text) {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? Object.entries(value) : [['', text]];
  } catch {
    return [['', text]];
  }
}

/** A key is removed only once its facts are on disk, and only if no tab has changed it meanwhile. */
export async function convertOldKeys() {
  for (const key of OLD_PROGRESS_KEYS) {
    const text = textOf(key);
    if (text === null || sent.get(key) === text) continue;
    await ask('convertOldKey', { key, fields: fieldsOf(text) });
    const isOnDisk = ['lasting', 'fragile'].includes(await backend.keeping());
    if (isOnDisk && textOf(key) === text) localStorage.removeItem(key);
    else sent.set(key, text);
  }
}

export const hasOldKeys = () =>
  OLD_PROGRESS_KEYS.some((key) => textOf(key) !== null && sent.get(key) !== textOf(key));

export function removeOldKeys() {
  for (const key of OLD_PROGRESS_KEYS) {
    if (textOf(key) !== null) localStorage.removeItem(key);
  }
}
