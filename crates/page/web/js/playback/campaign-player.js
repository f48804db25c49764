// Plays a campaign on a board, row by row, from the events that the backend sent.

import { art } from '../art/art.js';
import { SIDES } from '../catalogue.js';
import { COLUMNS, otherSide, rowOf, sideOf } from '../cells.js';
import { centreOf, h } from '../dom.js';
import { t } from '../i18n.js';
import { playSound } from '../sound.js';
import { rowText } from '../words.js';
import { perform, shift } from './pace.js';

/** @import { BoardView } from '../board/board.js' */
/** @import { Campaign, RowFight, Side, Units } from '../types.js' */

/**
 * @typedef {object} Options
 * @property {Units} units The formations that march.
 * @property {Campaign} campaign
 * @property {AbortSignal} signal Aborting skips the rest and restores the formations.
 * @property {(text: string) => void} [onCaption] Told what is happening.
 * @property {(side: Side, points: number) => void} [onPoints] Told as each unit's points arrive.
 * @property {(side: Side) => Element} [scoreOf] Where points fly to.
 */
/** @typedef {Options & {board: BoardView, pace: import('./pace.js').Pace, props: HTMLElement}} Show */

/**
 * @param {BoardView} board
 * @param {Options} options
 */
export async function playCampaign(board, options) {
  const props = h('div', { class: 'props', 'aria-hidden': true });
  board.setUnits(options.units);
  board.el.append(props);
  await perform(options.signal, async (pace) => {
    const show = { ...options, board, pace, props };
    playSound('march');
    await pace.wait(350);
    for (const fight of options.campaign.rows) {
      if (fight.clashes.length > 0 || fight.through) await playRow(show, fight);
    }
    await regroup(show);
  });
  props.remove();
}

/**
 * @param {Show} show
 * @param {RowFight} fight
 */
async function playRow(show, fight) {
  const lane = show.board.lane(fight.row);
  lane?.classList.add('fighting');
  try {
    for (const [index, clash] of fight.clashes.entries()) {
      closeRanks(show, fight, index);
      await show.pace.wait(index === 0 ? 380 : 240);
      await playClash(show, fight.row, clash);
    }
    if (fight.through) {
      show.onCaption?.(rowText(fight, show.board.names));
      await breakThrough(show, fight.row, fight.through);
    }
  } finally {
    lane?.classList.remove('fighting');
  }
}

/**
 * Marches up to the middle every unit that still stands before the clash with this index.
 * @type {(show: Show, fight: RowFight, index: number) => void}
 */
function closeRanks({ board, pace }, { row, clashes, through }, index) {
  for (const side of SIDES) {
    const survivors = through?.side === side ? through.cells : [];
    const queue = new Set([...clashes.slice(index).map((clash) => clash[side]), ...survivors]);
    for (const [place, cell] of [...queue].entries()) {
      pace.animate(
        board.unit(cell),
        [{ translate: shift(board.cell(cell), board.cell(`${COLUMNS[side][place]}${row}`)) }],
        300,
      );
    }
  }
}

/** @type {(show: Show, row: number, clash: RowFight['clashes'][number]) => Promise<void>} */
async function playClash(show, row, clash) {
  const { board, pace, units } = show;
  /** @type {(side: Side) => string} */
  const element = (side) => t(`element.${units[clash[side]] ?? 'W'}`);
  const { winner } = clash;
  show.onCaption?.(
    winner
      ? t('campaign.beats', { row, winner: element(winner), loser: element(otherSide(winner)) })
      : t('campaign.tie', { row, element: element('left') }),
  );
  for (const side of SIDES) {
    const way = side === 'left' ? 1 : -1;
    const lunge = [0, -18, 38, 0].map((reach) => ({
      transform: `translateX(${way * reach}%) rotate(${(way * reach) / 3}deg)`,
    }));
    pace.animate(board.unit(clash[side]), lunge, 420);
  }
  await pace.wait(260);
  playSound('clash');
  const burst = addProp(show, h('span', { class: 'burst' }, art(['burst'])), board.lane(row) ?? board.el);
  pace.animate(burst, [{ scale: 0.3 }, { scale: 1.1, opacity: 1 }, { scale: 1.2, opacity: 0 }], 420);
  for (const side of SIDES) {
    const fall = [{ rotate: `${side === 'left' ? -80 : 80}deg`, filter: 'grayscale(1)', scale: 0.8, opacity: 0.6 }];
    pace.animate(
      board.unit(clash[side]),
      side === winner ? [{ scale: 1.3 }, { scale: 1.3 }, { scale: 1 }] : fall,
      side === winner ? 600 : 260,
    );
  }
  await pace.wait(620);
  for (const side of SIDES.filter((side) => side !== winner))
    pace.animate(board.unit(clash[side]), [{ opacity: 0 }], 160);
}

/** @type {(show: Show, row: number, through: NonNullable<RowFight['through']>) => Promise<void>} */
async function breakThrough(show, row, { side, cells, each }) {
  const { board, pace } = show;
  const base = board.base(otherSide(side), row);
  for (const cell of cells) {
    pace.animate(board.unit(cell), [{ translate: shift(board.cell(cell), base) }], 560, 'ease-in');
    pace.animate(
      board.unit(cell),
      [0, 9, -9, 9, -9, 0].map((tilt) => ({ transform: `rotate(${tilt}deg)` })),
      560,
    );
    await pace.wait(560);
    pace.animate(board.unit(cell), [{ scale: 0, opacity: 0 }], 180);
    pace.animate(base, [{ scale: 1.2 }, { scale: 1 }], 260);
    const coin = addProp(show, h('span', { class: 'coin', 'data-side': side }, `+${each}`), base);
    const [from, to] = [centreOf(base), centreOf(show.scoreOf?.(side) ?? base)];
    pace.animate(
      coin,
      [
        { translate: '0 0', scale: 1.3 },
        { translate: `${to.x - from.x}px ${to.y - from.y}px`, scale: 0.8 },
      ],
      480,
    );
    await pace.wait(480);
    coin.remove();
    playSound('score');
    show.onPoints?.(side, each);
  }
}

/** @param {Show} show */
async function regroup({ board, pace, units, onCaption }) {
  await pace.wait(300);
  onCaption?.(t('campaign.regroup'));
  pace.rewind();
  for (const cell of Object.keys(units)) {
    const home = board.base(sideOf(cell), rowOf(cell));
    const frames = [
      { translate: shift(board.cell(cell), home), opacity: 0, scale: 0.5 },
      { translate: '0 0', opacity: 1, scale: 1 },
    ];
    pace.animate(board.unit(cell), frames, 700, 'ease-out');
  }
  await pace.wait(1100);
}

/**
 * Puts a passing effect over the middle of an element.
 * @type {(show: Show, prop: HTMLElement, over: Element) => HTMLElement}
 */
function addProp({ props }, prop, over) {
  const [origin, { x, y }] = [props.getBoundingClientRect(), centreOf(over)];
  prop.style.setProperty('left', `${x - origin.left}px`);
  prop.style.setProperty('top', `${y - origin.top}px`);
  props.append(prop);
  return prop;
}
