// Plays a campaign on a board: all rows at once, or at the slow speed row by row.

import { SIDES } from '../../base/catalogue.js';
import { COLUMNS, otherSide, rowOf, sideOf } from '../../base/cells.js';
import { centreOf, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { rowText } from '../../base/words.js';
import { art } from '../art/art.js';
import { perform, shift, speed } from './pace.js';

/** @import { Campaign, RowFight, Side, Units } from '../../base/types.js' */
/** @import { BoardView } from '../board/board.js' */
/** @import { Pace } from './pace.js' */

/**
 * @typedef {object} Options
 * @property {Units} units The formations that march.
 * @property {Campaign} campaign
 * @property {AbortSignal} signal Aborting skips the rest and restores the formations.
 * @property {(text: string) => void} [onCaption] Told what is happening.
 * @property {(side: Side, points: number) => void} [onPoints] Told as each unit's points arrive.
 * @property {(side: Side) => Element} [scoreOf] Where points fly to.
 */
/**
 * @typedef {Options & {board: BoardView, pace: Pace, props: HTMLElement}} Show
 */

/** The beats at normal speed, in milliseconds. */
const BEAT = { closeRanks: 200, lunge: 200, fall: 400, follow: 200, march: 500, coin: 400 };
/** The rows never take longer together. A crowded one plays faster to keep to that. */
const MOST_MS = 3300;

/** @param {RowFight} fight */
const lengthOf = ({ clashes, through }) =>
  clashes.length * (BEAT.closeRanks + BEAT.lunge + BEAT.fall) +
  (through ? (through.cells.length - 1) * BEAT.follow + BEAT.march + BEAT.coin : 0);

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
    await pace.wait(150);
    const fights = options.campaign.rows.filter(lengthOf);
    if (speed() === 'slow') {
      for (const fight of fights) await playRow(show, fight);
    } else {
      pace.hurry(Math.min(1, MOST_MS / Math.max(1, ...fights.map(lengthOf))));
      // Several rows cannot share the one caption.
      await Promise.all(
        fights.map((fight) =>
          playRow(fights.length > 1 ? { ...show, onCaption: undefined } : show, fight),
        ),
      );
      pace.hurry(1);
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
      await show.pace.wait(BEAT.closeRanks);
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
        BEAT.closeRanks,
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
    pace.animate(board.unit(clash[side]), lunge, 1.6 * BEAT.lunge);
  }
  await pace.wait(BEAT.lunge);
  playSound('clash');
  const burst = addProp(show, h('span.burst', art(['burst'])), board.lane(row) ?? board.el);
  pace.animate(
    burst,
    [{ scale: 0.3 }, { scale: 1.1, opacity: 1 }, { scale: 1.2, opacity: 0 }],
    BEAT.fall,
  );
  for (const side of SIDES) {
    const fall = [
      {
        rotate: `${side === 'left' ? -80 : 80}deg`,
        filter: 'grayscale(1)',
        scale: 0.8,
        opacity: 0.6,
      },
    ];
    pace.animate(
      board.unit(clash[side]),
      side === winner ? [{ scale: 1.3 }, { scale: 1.3 }, { scale: 1 }] : fall,
      side === winner ? BEAT.fall : BEAT.fall / 2,
    );
  }
  await pace.wait(BEAT.fall);
  for (const side of SIDES.filter((side) => side !== winner)) {
    pace.animate(board.unit(clash[side]), [{ opacity: 0 }], 160);
  }
}

/** @type {(show: Show, row: number, through: NonNullable<RowFight['through']>) => Promise<void>} */
async function breakThrough(show, row, { side, cells, scores }) {
  const { board, pace } = show;
  const base = board.base(otherSide(side), row);
  /** @type {(cell: string, place: number) => Promise<void>} */
  const arrive = async (cell, place) => {
    const each = scores[place] ?? 1;
    await pace.wait(place * BEAT.follow);
    pace.animate(
      board.unit(cell),
      [{ translate: shift(board.cell(cell), base) }],
      BEAT.march,
      'ease-in',
    );
    pace.animate(
      board.unit(cell),
      [0, 9, -9, 9, -9, 0].map((tilt) => ({ transform: `rotate(${tilt}deg)` })),
      BEAT.march,
    );
    await pace.wait(BEAT.march);
    pace.animate(board.unit(cell), [{ scale: 0, opacity: 0 }], 180);
    pace.animate(base, [{ scale: 1.2 }, { scale: 1 }], 260);
    const coin = addProp(show, h('span.coin', { 'data-side': side }, `+${each}`), base);
    const from = centreOf(base);
    const to = centreOf(show.scoreOf?.(side) ?? base);
    pace.animate(
      coin,
      [
        { translate: '0 0', scale: 1.3 },
        { translate: `${to.x - from.x}px ${to.y - from.y}px`, scale: 0.8 },
      ],
      BEAT.coin,
    );
    await pace.wait(BEAT.coin);
    coin.remove();
    playSound('score');
    show.onPoints?.(side, each);
  };
  await Promise.all(cells.map(arrive));
}

/** @param {Show} show */
async function regroup({ board, pace, units, onCaption }) {
  await pace.wait(100);
  onCaption?.(t('campaign.regroup'));
  pace.rewind();
  for (const cell of Object.keys(units)) {
    const home = board.base(sideOf(cell), rowOf(cell));
    const frames = [
      { translate: shift(board.cell(cell), home), opacity: 0, scale: 0.5 },
      { translate: '0 0', opacity: 1, scale: 1 },
    ];
    pace.animate(board.unit(cell), frames, 500, 'ease-out');
  }
  await pace.wait(650);
}

/**
 * Puts a passing effect over the middle of an element.
 * @type {(show: Show, prop: HTMLElement, over: Element) => HTMLElement}
 */
function addProp({ props }, prop, over) {
  const origin = props.getBoundingClientRect();
  const { x, y } = centreOf(over);
  prop.style.setProperty('left', `${x - origin.left}px`);
  prop.style.setProperty('top', `${y - origin.top}px`);
  props.append(prop);
  return prop;
}
