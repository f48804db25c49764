// The settings of a new game, as the browser keeps them. Play has its own, and so have games with
// people.
import { ask } from '../../base/backend.js';
import { RUNGS, USUAL } from '../../base/catalogue.js';
import { t } from '../../base/i18n.js';
import { preference, preferences, valueOrDefault } from '../../base/preferences.js';
import { hasHouseRules, headStartText } from '../../base/words.js';

/** @import { Rung } from '../../base/types.js' */
/** @typedef {ReturnType<typeof settingsIn>} Settings */

/** @param {Record<string, unknown>} stored */
const settingsIn = (stored) => ({
  opponent: valueOrDefault('opponent', stored.opponent),
  side: valueOrDefault('side', stored.side),
  order: valueOrDefault('order', stored.order),
  rows: valueOrDefault('rows', stored.rows),
  rounds: valueOrDefault('rounds', stored.rounds),
  bonus: valueOrDefault('bonus', stored.bonus),
  actions: valueOrDefault('actions', stored.actions),
  headStart: valueOrDefault('headStart', stored.headStart),
});

export const usualSettings = () => settingsIn({});

/** What Play starts while it is not on the ladder. */
export const ownSettings = () => settingsIn(preferences.read());

/** @param {Settings} settings */
export const keepOwnSettings = (settings) => preferences.write({ ...settings, byHand: true });

/** The level that is stored. A player without results begins the ladder there. */
export function chosenLevel() {
  const opponent = preference('opponent');
  return opponent === 'local' ? 'classic' : opponent;
}

/** A stored level alone is no choice by hand. */
export function isByHand() {
  const stated = preference('byHand');
  if (stated !== 'auto') return stated;
  const usual = { ...usualSettings(), opponent: chosenLevel() };
  return JSON.stringify(ownSettings()) !== JSON.stringify(usual);
}

/** The player's own settings if they are in force, and else the usual ones. */
export const chosenSettings = () => (isByHand() ? ownSettings() : usualSettings());

export const peopleSettings = () =>
  settingsIn(Object(preferences.read().withPeople ?? chosenSettings()));

/** @param {Settings} settings */
export const keepPeopleSettings = (settings) => preferences.write({ withPeople: settings });

/**
 * Asks for the player's place on the ladder.
 * @param {AbortSignal} signal
 */
export const askPlace = (signal) =>
  ask('ladder', { begin: chosenLevel() }, { signal, patient: true });

/** @type {(index: number) => Rung} */
export const rungAt = (index) => /** @type {Rung} */ (RUNGS[index]);

/** @type {(rung: Rung) => Settings} */
export const rungSettings = ({ level, side, headStart }) => ({
  ...usualSettings(),
  opponent: level,
  side,
  headStart: side === 'left' ? headStart : 0 - headStart,
});

/**
 * The opponent and the head start.
 * @param {Rung} rung
 */
export const rungText = ({ level, headStart }) =>
  t(headStart > 0 ? 'ladder.ahead' : 'ladder.even', {
    name: t(`level.${level}`),
    points: headStart,
  });

/**
 * The opponent, and every setting that is not the usual one.
 * @param {Settings} settings
 */
export function settingsSummary(settings) {
  const { opponent, side, order, rows, rounds, headStart } = settings;
  const atOneScreen = opponent === 'local';
  const parts = [
    t(atOneScreen ? 'home.playLocal' : 'home.playComputer', {
      rounds,
      level: t(`level.${opponent}`),
    }),
    side === 'right' && !atOneScreen && t('home.asRight'),
    order !== 'alternating' && t(`order.${order}`),
    rows !== USUAL.rows && t('home.rows', { rows }),
    hasHouseRules(settings) && t('house.title'),
    headStart !== 0 && headStartText(headStart),
  ];
  return parts.filter(Boolean).join(' · ');
}
