// Plays one row's duels. Each element wins in its own way, so that watching teaches who beats whom.

import { SIDES } from '../../base/catalogue.js';
import { COLUMNS, otherSide } from '../../base/cells.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { playSound } from '../../base/sound.js';
import { art, DEEDS } from '../art/art.js';
import { duelText } from '../board/duels.js';
import { shift } from './pace.js';
import { addProp } from './props.js';

/** @import { RowFight, Side } from '../../base/types.js' */
/** @import { Show } from './campaign-player.js' */

/** The beats at normal speed, in milliseconds. */
const BEAT = { closeRanks: 130, lunge: 90, fall: 380 };
export const CLASH_MS = BEAT.closeRanks + BEAT.lunge + BEAT.fall;

/**
 * How the loser looks in the end. `way` is 1 if it faces right, and -1 otherwise.
 * @type {Record<'douse' | 'burn' | 'drink' | 'clash', (way: number) => string>}
 */
const FALLS = {
  douse: () => 'translateY(22%) scale(1.1, 0.1)',
  burn: () => 'translateY(-25%) scale(0.2, 1.1)',
  drink: (way) => `translateX(${way * 70}%) scale(0.1)`,
  clash: (way) => `translateX(${way * -30}%) rotate(${way * -80}deg) scale(0.8)`,
};

/** @param {Side} side */
const wayOf = (side) => (side === 'left' ? 1 : -1);

/** @type {(show: Show, fight: RowFight) => Promise<void>} */
export async function playFight(show, fight) {
  for (const [index, clash] of fight.clashes.entries()) {
    closeRanks(show, fight, index);
    await show.pace.wait(BEAT.closeRanks);
    await playClash(show, fight.row, clash);
  }
}

/**
 * Marches up to the middle every unit that still stands before the clash with this index.
 * @type {(show: Show, fight: RowFight, index: number) => void}
 */
function closeRanks({ board, pace }, { row, clashes, through }, index) {
  const moves = SIDES.flatMap((side) => {
    /** @param {number} from */
    const queueAt = (from) => [
      ...new Set([
        ...clashes.slice(from).map((clash) => clash[side]),
        ...(through?.side === side ? through.cells : []),
      ]),
    ];
    const queue = queueAt(index);
    if (index > 0 && queue.length === queueAt(index - 1).length) return [];
    return queue.map((cell, place) => ({
      cell,
      translate: shift(board.cell(cell), board.cell(`${COLUMNS[side][place]}${row}`)),
    }));
  });
  for (const { cell, translate } of moves) {
    pace.animate(board.unit(cell), [{ translate }], BEAT.closeRanks);
  }
}

/** @type {(show: Show, row: number, clash: RowFight['clashes'][number]) => Promise<void>} */
async function playClash({ board, pace, props, units, onCaption }, row, clash) {
  const { winner } = clash;
  const deed = winner ? DEEDS[units[clash[winner]] ?? 'W'] : 'clash';
  onCaption?.(`${t('duel.row', { row })}: ${duelText(clash, units)}`);
  for (const side of winner ? [winner] : SIDES) {
    const lunge = [0, 32, 0].map((reach) => ({
      transform: `translateX(${wayOf(side) * reach}%) scale(${1 + reach / 200})`,
    }));
    pace.animate(board.unit(clash[side]), lunge, 2.5 * BEAT.lunge);
  }
  await pace.wait(BEAT.lunge);

  playSound(deed);
  const picture = art([deed === 'clash' ? 'burst' : deed], winner ?? undefined);
  const place = winner ? board.cell(`${COLUMNS[otherSide(winner)][0]}${row}`) : board.lane(row);
  const effect = addProp(
    props,
    h('span.effect', { 'data-deed': deed }, picture),
    place ?? board.el,
  );
  const growth = [{ scale: 0.3 }, { scale: 1.05, offset: 0.4 }, { scale: 1.1 }];
  pace.animate(effect, growth, BEAT.fall, 'ease-out');
  for (const side of SIDES.filter((side) => side !== winner)) {
    const fall = [{ transform: FALLS[deed](wayOf(side)), opacity: 0 }];
    pace.animate(board.unit(clash[side]), fall, BEAT.fall, 'ease-in');
  }
  await pace.wait(BEAT.fall);
  effect.remove();
}
