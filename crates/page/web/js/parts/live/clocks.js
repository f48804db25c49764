// The clocks on the game screen. They only show what the server has decided, and keep playbacks out
// of the player's time.
import { watch } from '../../base/backend.js';
import { SIDES } from '../../base/catalogue.js';
import { fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { ownSide, playerNames } from '../../base/words.js';
import { limitSpeed } from '../playback/pace.js';
import { announce } from '../shell/notices.js';
import { serverTime } from './server-time.js';
import { reading } from './times.js';

/** @import { Clock, Side } from '../../base/types.js' */
/** @import { RunningGame } from './panel.js' */

const TICK_MS = 100;
/** A campaign that is still on screen is skipped so long before the player's clock starts. */
const LEAD_MS = 300;

/**
 * Below this a clock warns: a fifth of its whole time, but at least 10 s and at most 30 s.
 * @param {Clock} clock
 */
const shortMs = ({ times, firstTurn }) =>
  times && !firstTurn ? Math.min(Math.max(200 * times.seconds, 10_000), 30_000) : 30_000;

/**
 * Why the clocks stand still, if that is the doing of the server or of a room's organiser.
 * @type {(clock: Clock, time: number | null) => string}
 */
function standstill({ isHalted, isStopped, rest }, time) {
  if (isHalted) return t('clock.halted');
  if (isStopped) return t('clock.stopped');
  if (!rest || time === null || time >= rest.until) return '';
  return t('clock.resting', { seconds: Math.ceil((rest.until - time) / 1000) });
}

/** @param {RunningGame} director */
export function createClocks({ timeline, left, proceed }) {
  const now = serverTime(left);
  const faces = {
    left: h('b', { role: 'timer', 'data-clock': 'left' }),
    right: h('b', { role: 'timer', 'data-clock': 'right' }),
  };
  const note = h('small');
  const el = h('div.clocks', faces.left, note, faces.right);
  let isWarned = false;
  let isTicking = false;
  let isInTouch = true;

  const lostText = () => t(ownSide(timeline.view()) ? 'clock.lost' : 'clock.lostWatching');

  /** @param {boolean} next */
  function onContact(next) {
    isInTouch = next;
    if (!isInTouch && !timeline.view().result) announce(lostText());
  }

  /**
   * Warns once when time gets short, and again only after it has been above twice that limit.
   * @type {(time: number, short: number) => void}
   */
  function warn(time, short) {
    if (time > 2 * short) isWarned = false;
    if (isWarned || !isTicking || time > short) return;
    isWarned = true;
    playSound('hurry');
    announce(`${t('clock.short', { seconds: Math.ceil(time / 1000) })} ${t('clock.confirm')}`);
  }

  function draw() {
    const view = timeline.view();
    const time = now();
    const { clock } = view;
    const own = ownSide(view);
    el.hidden = !clock;
    if (!clock) return;
    // Without contact, nobody here knows whose clock runs, or whether any does.
    const isLost = !isInTouch && !view.result;
    const isRunning = (/** @type {Side} */ side) =>
      !isLost && time !== null && clock.running.includes(side) && time >= clock.since;
    const timeOf = (/** @type {Side} */ side) =>
      Math.max(0, clock.remaining[side] - (isRunning(side) ? (time ?? 0) - clock.since : 0));
    for (const side of SIDES) {
      const isUnknown = isLost || (clock.running.includes(side) ? time === null : !clock.times);
      const text = isUnknown ? '–:––' : reading(timeOf(side));
      if (faces[side].textContent !== text) fill(faces[side], text);
      setAttributes(faces[side], {
        'aria-label': `${t('clock.title')}: ${playerNames(view)[side]}`,
        'data-running': isRunning(side),
        'data-short':
          !isUnknown && timeOf(side) <= shortMs(clock) && (isRunning(side) || timeOf(side) === 0),
      });
    }
    isTicking = own !== null && isRunning(own);
    const isUrgent = own && isTicking && timeOf(own) <= shortMs(clock);
    let words = standstill(clock, time);
    if (isLost) words = lostText();
    else if (isUrgent) words = t('clock.confirm');
    else if (clock.firstTurn && !words) words = t('clock.firstTurn');
    if (note.textContent !== words) fill(note, words);
    setAttributes(note, { 'data-urgent': isLost || Boolean(isUrgent) });
    if (own) warn(timeOf(own), shortMs(clock));
  }

  function tick() {
    draw();
    const view = timeline.view();
    const { round } = timeline.stage();
    const time = now();
    const isDue =
      time !== null &&
      view.clock?.running.some((side) => side === ownSide(view)) &&
      time + LEAD_MS >= view.clock.since;
    if (isDue && round.campaign && round.round > timeline.watched()) proceed();
  }

  if (timeline.view().clock?.times) {
    limitSpeed((wish) => {
      if (isTicking) return 'fast';
      return wish === 'slow' ? 'normal' : wish;
    }, left);
  }
  watch('inTouch', onContact, left);
  const timer = setInterval(tick, TICK_MS);
  left.addEventListener('abort', () => clearInterval(timer));
  return { el, draw };
}
