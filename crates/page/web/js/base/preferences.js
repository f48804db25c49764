// What the browser keeps, above all the preferences. A value that is missing or damaged reads as
// its default.

import {
  ACTIONS,
  BONUSES,
  LARGEST_HEAD_START,
  LEVELS,
  ORDERS,
  ROUNDS,
  ROWS,
  SIDES,
  USUAL,
} from './catalogue.js';

/** @type {Map<string, Record<string, unknown>>} */
const unsaved = new Map();

/**
 * Values under one key of the browser's storage. What could not be stored still holds until the
 * page is closed.
 * @param {string} key
 * @param {'localStorage' | 'sessionStorage'} storage
 */
export function kept(key, storage = 'localStorage') {
  /** @returns {Record<string, unknown>} Not known to be sound. */
  function read() {
    try {
      const value = unsaved.get(key) ?? JSON.parse(window[storage].getItem(key) ?? '{}');
      return value?.constructor === Object ? value : {};
    } catch {
      return {};
    }
  }

  /**
   * Tells whether it is stored.
   * @param {Record<string, unknown>} changes
   */
  function write(changes) {
    unsaved.set(key, { ...read(), ...changes });
    try {
      window[storage].setItem(key, JSON.stringify(unsaved.get(key)));
      unsaved.delete(key);
    } catch {
      // `unsaved` keeps it.
    }
    return !unsaved.has(key);
  }
  return { read, write };
}

/**
 * By the game's id. A page that is being left may not live to end them, so the next one loads
 * `deleting.js`, which does.
 */
export const begunDeletions = kept('feldzug.deleting.v1');

/** Where this tab was on screens whose address does not say it. */
export const tabPlaces = kept('feldzug.places.v1', 'sessionStorage');

export const preferences = kept('feldzug.preferences.v1');

/** Left's lead at the start, from left's largest to right's. */
const HEAD_STARTS = Array.from(
  { length: 2 * LARGEST_HEAD_START + 1 },
  (_, index) => LARGEST_HEAD_START - index,
);

/** The values of each preference, the default first. */
const CHOICES = /** @type {const} */ ({
  language: ['auto', 'en', 'de'],
  theme: ['auto', 'light', 'dark'],
  sound: [true, false],
  speed: ['normal', 'slow', 'fast'],
  forecast: [true, false],
  /** With `auto` they start by themselves, except in the Original rules. */
  autoStart: ['auto', true, false],
  thoughts: [false, true],
  offersTutorial: [true, false],
  /** Whether Play starts the settings below, and not a rung. `auto` is for those stored without it. */
  byHand: ['auto', true, false],
  opponent: ['classic', ...LEVELS, 'local'],
  side: ['left', ...SIDES],
  order: ['alternating', ...ORDERS],
  rows: [USUAL.rows, ...ROWS],
  rounds: [USUAL.rounds, ...ROUNDS],
  bonus: BONUSES,
  actions: ACTIONS,
  headStart: [0, ...HEAD_STARTS],
});

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Preferences */

/** @type {<Name extends keyof Preferences>(name: Name, value: unknown) => Preferences[Name]} */
export function valueOrDefault(name, value) {
  /** @type {readonly unknown[]} */
  const choices = CHOICES[name];
  return /** @type {Preferences[typeof name]} */ (choices.includes(value) ? value : choices[0]);
}

/** @type {<Name extends keyof Preferences>(name: Name) => Preferences[Name]} */
export const preference = (name) => valueOrDefault(name, preferences.read()[name]);

/** @type {<Name extends keyof Preferences>(name: Name, value: Preferences[Name]) => unknown} */
export const setPreference = (name, value) => preferences.write({ [name]: value });
