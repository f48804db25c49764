// The browser's preferences, under one key. A value that is missing or damaged reads as its default.

const KEY = 'feldzug.preferences.v1';

/** The values of each preference, the default first. */
const CHOICES = /** @type {const} */ ({
  language: ['auto', 'en', 'de'],
  theme: ['auto', 'light', 'dark'],
  sound: [true, false],
  speed: ['normal', 'slow', 'fast'],
  forecast: [true, false],
  thoughts: [false, true],
  tutorialOffer: [true, false],
  opponent: ['classic', 'novice', 'adept', 'expert', 'master', 'local'],
  side: ['left', 'right'],
  order: ['alternating', 'left-first', 'right-first', 'hidden'],
  rows: [4, 3, 5, 6],
  rounds: [8, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12],
});

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Preferences */

/** What could not be stored still holds until the page is closed. @type {Record<string, unknown>} */
const unsaved = {};

/** @returns {Record<string, unknown>} */
function stored() {
  try {
    const value = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return value?.constructor === Object ? value : {};
  } catch {
    return {};
  }
}

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @returns {Preferences[Name]}
 */
export function preference(name) {
  const value = unsaved[name] ?? stored()[name];
  /** @type {readonly unknown[]} */
  const choices = CHOICES[name];
  return /** @type {Preferences[Name]} */ (choices.includes(value) ? value : choices[0]);
}

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 */
export function setPreference(name, value) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [name]: value }));
    delete unsaved[name];
  } catch {
    unsaved[name] = value;
  }
}
