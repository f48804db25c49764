// A room for a projector. It asks as an onlooker, so it can show neither a sealed turn nor the
// organiser's link.

import { COLUMNS, oneTo, sideOf } from '../../base/cells.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { unitArt } from '../../parts/art/art.js';
import { keepAwake } from '../../parts/live/awake.js';
import { watchRoom } from '../../parts/live/rooms.js';
import { addressSection } from './address.js';
import { fitList } from './pages.js';
import { byeNote, figure, headSection, podiumSection, scoreOf, section } from './sections.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Board, Pair, Room, Standing } from '../../base/types.js' */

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
    ({ pairs, bye, round, isOver }) =>
      round > 0 && !isOver && [h('ul', pairs.map(tile)), byeNote(bye)],
  );

/** Before the first heat it has only the names. */
const namesSection = () =>
  section(
    h('section.card.room-names'),
    ({ standings, round }) => [standings, round > 0],
    ({ standings, round }) => {
      /** @param {Standing} standing */
      const line = ({ player, rank, name, points, status }) =>
        h(
          'li',
          { 'data-player': player, 'data-status': status },
          round > 0 && h('span.rank', rank ?? '–'),
          h('bdi', name),
          round > 0 && h('b', figure(points)),
        );
      return [
        h('h2', t(round > 0 ? 'room.standings' : 'room.players')),
        h('ul', standings.map(line)),
      ];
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
  const parts = [headSection(), podiumSection(), boardsSection(), namesSection()];
  const address = addressSection(id, { hasTools: false });
  const title = h('h2');
  const code = h('section.card.room-code', title, address.el);
  const el = h(
    'div.room.projector',
    code,
    parts.map((part) => part.el),
  );
  const fit = () => el.querySelectorAll('ul').forEach(fitList);
  const sizes = new ResizeObserver(fit);
  for (const watched of [el, code]) sizes.observe(watched);
  signal.addEventListener('abort', () => sizes.disconnect());
  keepAwake(signal);
  return watchRoom(id, { boards: true, signal }, (room) => {
    if (!el.isConnected) fill(root, el);
    el.dataset.stage = stageOf(room);
    fill(title, codeTitle(room));
    for (const { update } of [address, ...parts]) update(room);
    fit();
  }).ended;
}
