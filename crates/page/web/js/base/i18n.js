import { preference } from './preferences.js';
import { common } from './texts/base/common.js';
import { errors } from './texts/base/errors.js';
import { home } from './texts/screens/home.js';

/** @typedef {keyof typeof import('./texts/index.js').TEXTS} TextKey */
/** @typedef {Record<string, string | number>} Values */

/**
 * At first, only what the first screen needs.
 * @type {Record<string, {en: string, de: string}>}
 */
const TEXTS = { ...common, ...errors, ...home };

export async function loadAllTexts() {
  Object.assign(TEXTS, (await import('./texts/index.js')).TEXTS);
}

/** @type {'en' | 'de' | null} */
let current = null;

/** Reads the language anew from the preferences and the browser. */
export function chooseLanguage() {
  const wanted = [preference('language'), ...navigator.languages].map((tag) =>
    tag.slice(0, 2).toLowerCase(),
  );
  current = wanted.find((tag) => tag === 'en' || tag === 'de') ?? 'en';
  return current;
}

export function language() {
  return current ?? chooseLanguage();
}

/**
 * A text in the present language. `{name}` is a value; `{name|one|many}` is a number with its noun.
 * @param {TextKey} key
 * @param {Values} values
 */
export function t(key, values = {}) {
  return TEXTS[key][language()].replace(
    /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
    (_, name, one, many) => {
      const value = values[name] ?? '';
      return one === undefined ? String(value) : `${value} ${value === 1 ? one : many}`;
    },
  );
}

/**
 * For keys made from what the backend sent.
 * @param {string} key
 * @returns {key is TextKey}
 */
export function hasText(key) {
  return Object.hasOwn(TEXTS, key);
}
