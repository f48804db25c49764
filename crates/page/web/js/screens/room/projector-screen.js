// A room for a projector. It asks as an onlooker, so it can show neither a sealed turn nor the
// organiser's link.

import { COLUMNS, oneTo, sideOf } from '../../base/cells.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { unitArt } from '../../parts/art/art.js';
import { watchRoom } from '../../parts/live/following.js';
import { createLiveLink } from '../../parts/live/live-link.js';
import { headSection, podiumSection, scoreOf, section, standingsSection } from './sections.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Board, Pair, Room } from '../../base/types.js' */

const LETTERS = [...[...COLUMNS.left].reverse(), ...COLUMNS.right];

/** @param {Board} board */
function smallBoard({ rows, units }) {
  const cells = oneTo(rows).flatMap((row) => LETTERS.map((letter) => letter + row));
  const draw = (/** @type {string} */ cell) =>
    h('span', units[cell] && unitArt(units[cell], sideOf(cell)));
  return h('div.small-board', { 'aria-hidden': true }, cells.map(draw));
}

/** @param {Pair} pair */
function tile(pair) {
  const { board, names, result } = pair;
  const player = (/** @type {'left' | 'right'} */ side) =>
    h(
      'p',
      {
        'data-side': side,
        'data-active': !result && board?.order !== 'hidden' && board?.toPlay === side,
      },
      h('bdi', names[side]),
      h('b', board?.points[side]),
    );
  const state =
    result || !board
      ? scoreOf(pair)
      : h(
          'span.pair-score',
          h('small', t('score.round', { round: board.round, rounds: board.rounds })),
        );
  return h('li.card', player('left'), board && smallBoard(board), player('right'), state);
}

const boardsSection = () =>
  section(
    h('section.room-boards'),
    ({ pairs, bye, isOver }) => [pairs, bye, isOver],
    ({ pairs, bye, round, isOver }) => {
      const tiles = h('ul', pairs.map(tile));
      tiles.style.setProperty(
        '--across',
        String(Math.max(2, Math.ceil(Math.sqrt(1.3 * pairs.length)))),
      );
      return round > 0 && !isOver && [tiles, bye && h('p', t('room.bye', { name: isolated(bye) }))];
    },
  );

/** @param {Room} room */
function stageOf({ isOver, round }) {
  if (isOver) return 'over';
  return round > 0 ? 'playing' : 'lobby';
}

/**
 * What the QR code is good for now.
 * @param {Room} room
 */
function codeTitle({ isOver, isOpen }) {
  if (isOver) return t('room.toLook');
  return t(isOpen ? 'room.toJoin' : 'cause.room_closed');
}

/** @type {Screen} */
export function projectorScreen(root, { params: [id = ''], signal }) {
  const head = headSection();
  const podium = podiumSection();
  const boards = boardsSection();
  const standings = standingsSection();
  const title = h('h2');
  const code = h(
    'section.card.panel.room-code',
    title,
    createLiveLink(t('room.toJoin'), async () => `/room/${id}`).el,
  );
  const el = h('div.room.projector', head.el, code, podium.el, boards.el, standings.el);
  return watchRoom(id, { boards: true, signal }, (room) => {
    if (!el.isConnected) fill(root, el);
    el.dataset.stage = stageOf(room);
    el.style.setProperty('--players', String(room.standings.length));
    fill(title, codeTitle(room));
    for (const { update } of [head, podium, boards, standings]) update({ ...room, own: null });
  }).ended;
}
