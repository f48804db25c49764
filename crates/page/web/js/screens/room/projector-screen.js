// A room for a projector. It asks as an onlooker, so it can show neither a sealed turn nor the
// host's link.

import { COLUMNS, oneTo, sideOf } from '../../base/cells.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated } from '../../base/words.js';
import { unitArt } from '../../parts/art/art.js';
import { watchRoom } from '../../parts/live/following.js';
import { createLiveLink } from '../../parts/live/live-link.js';
import { headPart, part, podiumPart, scoreOf, standingsPart } from './sections.js';

/** @import { Board, Pair } from '../../base/types.js' */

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

const boardsPart = () =>
  part(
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

/** @type {import('../../base/navigation.js').Screen} */
export function projectorScreen(root, { params: [id = ''], signal }) {
  const [head, podium, boards, standings] = [
    headPart(),
    podiumPart(),
    boardsPart(),
    standingsPart(),
  ];
  const title = h('h2');
  const code = h(
    'section.card.panel.room-code',
    title,
    createLiveLink(t('room.toJoin'), async () => `/room/${id}`).el,
  );
  const el = h('div.room.projector', head.el, code, podium.el, boards.el, standings.el);
  return watchRoom(id, { boards: true, signal }, (room) => {
    if (!el.isConnected) fill(root, el);
    el.dataset.stage = room.isOver ? 'over' : room.round > 0 ? 'playing' : 'lobby';
    el.style.setProperty('--players', String(room.standings.length));
    fill(title, t(room.isOver ? 'room.toLook' : room.isOpen ? 'room.toJoin' : 'cause.room_closed'));
    for (const { update } of [head, podium, boards, standings]) update({ ...room, own: null });
  }).ended;
}
