// What decides how long a room takes: its number of heats, and the clock.
import { MOST_ROOM_ROUNDS } from '../../base/catalogue.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { clockField } from '../../parts/live/times.js';

/** @import { Times } from '../../base/types.js' */

/** With the usual game these fit into 40 minutes. */
export const USUAL_LENGTH = { heats: 4, clock: { seconds: 180, increment: 5 } };

/** The clocks rest for so long after each round of a game. */
const CAMPAIGN_SECONDS = 8;
/** For a heat's start and its first turns, which are not on the clock. */
const START_SECONDS = 60;
/** What a turn is taken to last without a clock. */
const FREE_TURN_SECONDS = 45;

/**
 * The minutes that so many heats take, if in each of them some game uses up both clocks.
 * @type {(heats: number, rounds: number, clock: Times | null) => number}
 */
export function minutesFor(heats, rounds, clock) {
  const each = clock ? clock.seconds + rounds * clock.increment : rounds * FREE_TURN_SECONDS;
  return Math.ceil((heats * (2 * each + rounds * CAMPAIGN_SECONDS + START_SECONDS)) / 60);
}

/**
 * The two fields and their estimate. Call `update` when the form has changed.
 * @param {{heats: number, clock: Times | null}} initial
 * @param {number} played So many heats are over.
 */
export function lengthFields(initial, played) {
  const heats = h('input.field-input', {
    type: 'number',
    name: 'games',
    min: played + 1,
    max: MOST_ROOM_ROUNDS,
    value: initial.heats,
    required: true,
  });
  const clock = clockField(initial.clock);
  const estimate = h('p.terms', { role: 'status' });
  const read = () => ({ heats: Number(heats.value), clock: clock.read() ?? null });
  /** @param {number} rounds Of each game. */
  function update(rounds) {
    const chosen = read();
    const minutes = minutesFor(Math.max(0, chosen.heats - played), rounds, chosen.clock);
    estimate.dataset.minutes = String(minutes);
    const whole = played > 0 ? 'rest' : 'all';
    fill(
      estimate,
      h('b', t(`room.length.${whole}`, { minutes })),
      !chosen.clock && ` ${t('room.length.free')}`,
    );
  }
  const label = h(
    'label.name-field',
    h('b', t('room.rounds')),
    h('span.note', t('room.roundsNote')),
    heats,
  );
  return { els: [label, clock.el, estimate], read, update };
}
