// Plays a campaign on a board. The fights come first: in all rows at once, or at the slow speed row
// by row. Then the survivors march, and the points come last.

import { SIDES } from '../../base/catalogue.js';
import { otherSide, rowOf, sideOf } from '../../base/cells.js';
import { centreOf, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { rowText } from '../../base/words.js';
import { CLASH_MS, playFight } from './fight-player.js';
import { perform, shift, speed } from './pace.js';
import { addProp } from './props.js';

/** @import { Campaign, RowFight, Side, Units } from '../../base/types.js' */
/** @import { BoardView } from '../board/board.js' */
/** @import { Scoreboard } from '../board/scoreboard.js' */
/** @import { Pace } from './pace.js' */

/**
 * @typedef {object} Options
 * @property {Units} units The formations that march.
 * @property {Campaign} campaign
 * @property {Scoreboard} scoreboard It shows the score before the campaign, and gets the points.
 * @property {AbortSignal} signal Aborting skips the rest and restores the formations.
 * @property {(text: string) => void} [onCaption] Told what is happening.
 */
/** @typedef {Options & {board: BoardView, pace: Pace, props: HTMLElement}} Show */
/** @typedef {{el: HTMLElement, side: Side, points: number}} Coin What one row brings. */

/** The beats at normal speed, in milliseconds. */
const BEAT = { start: 100, follow: 70, march: 420, nextCoin: 130, coin: 420, result: 350 };
/** The fights never take longer. A crowded row plays faster to keep to that. */
const MOST_FIGHTING_MS = 1800;

/**
 * @param {BoardView} board
 * @param {Options} options
 */
export async function playCampaign(board, options) {
  const props = h('div.props', { 'aria-hidden': true });
  board.setUnits(options.units);
  board.el.append(props);
  await perform(options.signal, async (pace) => {
    const show = { ...options, board, pace, props };
    playSound('march');
    await pace.wait(BEAT.start);
    const coins = speed() === 'slow' ? await rowByRow(show) : await allAtOnce(show);
    regroup(show);
    await score(show, coins);
    await pace.wait(BEAT.result);
  });
  props.remove();
}

/** @param {Show} show */
async function rowByRow(show) {
  const { rows } = show.campaign;
  for (const fight of rows) await playFight(show, fight);
  const coins = [];
  for (const fight of rows.filter(({ through }) => through)) {
    show.onCaption?.(rowText(fight, show.board.names));
    coins.push(...(await march(show, fight)));
  }
  return coins;
}

/** @param {Show} show */
async function allAtOnce(show) {
  const { pace, campaign } = show;
  const fights = campaign.rows.filter(({ clashes }) => clashes.length > 0);
  const longest = Math.max(1, ...fights.map(({ clashes }) => clashes.length * CLASH_MS));
  // Several rows cannot share the one caption.
  const each = fights.length > 1 ? { ...show, onCaption: undefined } : show;
  pace.hurry(Math.min(1, MOST_FIGHTING_MS / longest));
  await Promise.all(fights.map((fight) => playFight(each, fight)));
  pace.hurry(1);
  return (await Promise.all(campaign.rows.map((fight) => march(show, fight)))).flat();
}

/**
 * A row's survivors reach the base, where their points pile up.
 * @type {(show: Show, fight: RowFight) => Promise<Coin[]>}
 */
async function march(show, { row, through }) {
  if (!through) return [];
  const { board, pace } = show;
  const { side, cells, points } = through;
  const base = board.base(otherSide(side), row);
  for (const cell of cells) {
    const translate = shift(board.cell(cell), base);
    const frames = [
      { translate, opacity: 1, offset: 0.85 },
      { translate, opacity: 0 },
    ];
    pace.animate(board.unit(cell), frames, BEAT.march, 'ease-in');
    await pace.wait(BEAT.follow);
  }
  await pace.wait(BEAT.march - BEAT.follow);
  const el = addProp(show.props, h('span.coin', { 'data-side': side }, `+${points}`), base);
  return [{ el, side, points }];
}

/**
 * The points of whoever will lead land last, so that the campaign ends on its result.
 * @type {(show: Show, coins: Coin[]) => Promise<void>}
 */
async function score({ pace, campaign, scoreboard, onCaption }, coins) {
  /** @param {Side} side */
  const total = (side) => Number(scoreboard.scoreOf(side).textContent) + campaign.points[side];
  const sides = [...SIDES].sort((one, other) => total(one) - total(other));
  const inOrder = sides.flatMap((side) => coins.filter((coin) => coin.side === side));
  /** @type {(coin: Coin, place: number) => Promise<void>} */
  async function fly({ el, side, points }, place) {
    const from = centreOf(el);
    const to = centreOf(scoreboard.scoreOf(side));
    await pace.wait(place * BEAT.nextCoin);
    const there = `${to.x - from.x}px ${to.y - from.y}px`;
    const frames = [
      { translate: '0 0', scale: 1.3 },
      { translate: there, scale: 0.8 },
    ];
    pace.animate(el, frames, BEAT.coin, 'ease-in');
    await pace.wait(BEAT.coin);
    el.remove();
    playSound('score');
    scoreboard.add(side, points);
  }
  onCaption?.(t('campaign.regroup'));
  await Promise.all(inOrder.map(fly));
}

/**
 * Every unit returns to its cell, while the points are on their way.
 * @param {Show} show
 */
function regroup({ board, pace, units }) {
  pace.rewind();
  const ways = Object.keys(units).map((cell) => ({
    cell,
    translate: shift(board.cell(cell), board.base(sideOf(cell), rowOf(cell))),
  }));
  for (const { cell, translate } of ways) {
    const frames = [
      { translate, opacity: 0, scale: 0.5 },
      { translate: '0 0', opacity: 1, scale: 1 },
    ];
    pace.animate(board.unit(cell), frames, BEAT.result, 'ease-out');
  }
}
