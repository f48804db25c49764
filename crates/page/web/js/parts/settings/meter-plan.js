// What the meter is to measure, and its address: `#/fair/LEVEL.GAMES.SEED/SETTING[/SETTING]`.
import {
  ACTIONS,
  BONUSES,
  LARGEST_HEAD_START,
  LEVELS,
  MOST_METER_GAMES,
  ORDERS,
  ROUNDS,
  ROWS,
} from '../../base/catalogue.js';
import { usualSettings } from './settings.js';

/** @import { Level } from '../../base/types.js' */

/** @typedef {Omit<import('./settings.js').Settings, 'opponent' | 'side'>} Setting */
/**
 * @typedef {{
 *   level: Level;
 *   games: number;
 *   seed: number;
 *   settings: Setting[];
 * }} Plan
 */

/** About as many as each level plays in a minute or less. */
export const USUAL_GAMES = { novice: 1000, classic: 1000, adept: 1000, expert: 200, master: 20 };

/** In the order of an address. */
export const CHOICES = {
  order: ORDERS,
  rows: ROWS,
  rounds: ROUNDS,
  bonus: BONUSES,
  actions: ACTIONS,
  headStart: Array.from(
    { length: 2 * LARGEST_HEAD_START + 1 },
    (_, index) => LARGEST_HEAD_START - index,
  ),
};
export const NAMES = /** @type {(keyof Setting)[]} */ (Object.keys(CHOICES));

/**
 * A value as the address has it: with a hyphen for a colon, which a forum would make a smiley of.
 * @param {string | number} value
 */
const written = (value) => String(value).replace(':', '-');

/** @type {(changes?: Partial<Setting>) => Setting} */
export const settingWith = (changes) => ({ ...usualSettings(), ...changes });

/** @type {(level: Level, ...settings: Setting[]) => Plan} */
export const planOf = (level, ...settings) => ({
  level,
  games: USUAL_GAMES[level],
  seed: 0,
  settings,
});

/** The Original rules beside the usual game. */
export const firstPlan = () =>
  planOf('classic', settingWith({ order: 'left-first' }), settingWith());

/** @param {Plan} plan */
export function routeOf({ level, games, seed, settings }) {
  const parts = [
    [level, games, seed],
    ...settings.map((setting) => NAMES.map((name) => written(setting[name]))),
  ];
  return `/fair/${parts.map((part) => part.join('.')).join('/')}`;
}

/**
 * Null unless `text`, which follows `#/fair/`, is all of a plan.
 * @param {string} text
 */
export function readPlan(text) {
  const [[name, games, seed] = [], ...parts] = text.split('/').map((part) => part.split('.'));
  const settings = parts.map((words) =>
    Object.fromEntries(
      NAMES.map((name, at) => [name, CHOICES[name].find((value) => written(value) === words[at])]),
    ),
  );
  const level = LEVELS.find((level) => level === name);
  const plan = /** @type {Plan} */ ({
    level,
    games: Number(games) >>> 0,
    seed: Number(seed) >>> 0,
    settings,
  });
  const fits =
    level && plan.games > 0 && plan.games <= MOST_METER_GAMES && [1, 2].includes(settings.length);
  return fits && !text.includes('undefined') && routeOf(plan) === `/fair/${text}` ? plan : null;
}
