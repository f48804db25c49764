// What a room's screens have in common: its state in words, the pairings, the standings, the podium
// and its files.

import { ask } from '../../base/backend.js';
import { zone } from '../../base/days.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { isolated, settingsText, signed } from '../../base/words.js';
import { unitArt } from '../../parts/art/art.js';
import { save } from '../../parts/files/save.js';
import { timesText } from '../../parts/live/times.js';
import { showError } from '../../parts/shell/notices.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Pair, Room, Standing } from '../../base/types.js' */

const SCORES = { left: '1 : 0', right: '0 : 1', draw: '½ : ½', nobody: '0 : 0' };

/**
 * A part of a screen that is drawn anew only when what it `shows` has changed, so that a field or a
 * focus in it stays.
 * @param {HTMLElement} el
 * @param {(room: Room) => unknown} shows
 * @param {(room: Room) => Child | (Child | Child[])[]} draw
 */
export function section(el, shows, draw) {
  let shown = '';
  /** @param {Room} room */
  function update(room) {
    const next = JSON.stringify([shows(room)]);
    if (next === shown) return;
    shown = next;
    fill(el, [draw(room)].flat(2));
    el.hidden = !el.firstChild;
  }
  return { el, update };
}

/** @param {Room} room */
function stateText({ round, rounds, isOver, isRunning, isStopped, standings }) {
  if (isOver) return t('room.over', { rounds: round });
  if (round === 0) {
    return t('room.lobby', { players: standings.filter(({ status }) => status !== 'left').length });
  }
  if (isStopped) return t('room.stopped', { round, rounds });
  return t(isRunning ? 'room.running' : 'room.between', { round, rounds });
}

export const headSection = () =>
  section(
    h('header.room-head'),
    (room) => [stateText(room), room.clock],
    (room) => [
      h('h1', room.name),
      h('p', { role: 'status', 'data-room-round': room.round }, h('b', stateText(room))),
      h(
        'p.note',
        [room.clock && timesText(room.clock), settingsText(room.start, room.headStart)]
          .filter(Boolean)
          .join(' · '),
      ),
    ],
  );

/** @param {number} points */
export const figure = (points) => points.toLocaleString(language());

/** @param {Pair} pair */
export const scoreOf = ({ result }) =>
  result
    ? h(
        'span.pair-score',
        h('b', SCORES[result.winner]),
        result.by !== 'points' && h('small', t(`room.by.${result.by}`)),
      )
    : h('span.pair-score', h('small', t('room.playing')));

/**
 * A pair, as a link to its game. `progress` stands in for the word that it is being played.
 * @type {(pair: Pair, progress?: Child) => HTMLElement}
 */
export const pairLink = (pair, progress) =>
  h(
    'a.pair',
    { href: `#/game/${pair.game}` },
    h('bdi', pair.names.left),
    progress || scoreOf(pair),
    h('bdi', pair.names.right),
  );

/** @param {string | null} bye */
export const byeNote = (bye) => bye && h('p', t('room.bye', { name: isolated(bye) }));

export const pairsSection = () =>
  section(
    h('section.card.panel'),
    ({ pairs, bye }) => [pairs, bye],
    ({ pairs, bye, round }) =>
      round > 0 && [
        h('h2', t('room.pairs', { round })),
        h(
          'ul.pairs',
          pairs.map((pair) => h('li', pairLink(pair))),
        ),
        byeNote(bye),
      ],
  );

/**
 * The standings. `tool` gives the organiser's button in place of each name.
 * @param {(standing: Standing) => Child} [tool]
 */
export const standingsSection = (tool) =>
  section(
    h('section.card.panel.room-standings'),
    ({ standings, own, round }) => [standings, own?.player, round > 0],
    ({ standings, own, round }) => {
      const heads = /** @type {const} */ (['rank', 'name', 'points', 'opponents', 'margin']);
      const row = (/** @type {Standing} */ it) =>
        h(
          'tr',
          { 'data-player': it.player, 'aria-current': it.player === own?.player ? 'true' : null },
          h('td', round > 0 && (it.rank ?? '–')),
          h(
            'th',
            { scope: 'row' },
            tool?.(it) ?? h('bdi', it.name),
            it.status !== 'playing' && h('small', ` ${t(`room.status.${it.status}`)}`),
          ),
          [figure(it.points), figure(it.opponents), it.margin ? signed(it.margin) : '0'].map(
            (text) => h('td', round > 0 && text),
          ),
        );
      const head = h(
        'tr',
        heads.map((name) =>
          round > 0 || name === 'name'
            ? h('th', { scope: 'col' }, t(`room.column.${name}`))
            : h('td'),
        ),
      );
      return (
        standings.length > 0 && [
          h('h2', t(round > 0 ? 'room.standings' : 'room.players')),
          h('table.standings', h('thead', head), h('tbody', standings.map(row))),
          round > 0 && h('p.note', t('room.tieBreak')),
        ]
      );
    },
  );

/** The first three ranks. Players of equal rank stand together. */
export const podiumSection = () =>
  section(
    h('section.podium'),
    ({ isOver, standings }) => isOver && standings,
    ({ isOver, round, standings }) =>
      isOver &&
      round > 0 &&
      /** @type {const} */ (['F', 'W', 'P']).map((element, index) => {
        const names = standings
          .filter(({ rank }) => rank === index + 1)
          .map(({ name }) => h('li', h('bdi', name)));
        return (
          names.length > 0 &&
          h(
            'div',
            { 'data-rank': index + 1 },
            h('ul', names),
            h('b', unitArt(element, 'left'), index + 1),
          )
        );
      }),
  );

/** @param {string} id */
export function filesSection(id) {
  /** @type {(kind: 'standings' | 'records', name: string) => HTMLElement} */
  const file = (kind, name) =>
    onceButton(
      () =>
        ask('roomFiles', { id, zone: zone(), language: language() }, { patient: true }).then(
          (files) => save([files[kind]], name),
          showError,
        ),
      { 'data-action': `save-${kind}` },
      t(`room.save.${kind}`),
    );
  return section(
    h('div.button-row'),
    ({ round }) => round > 0,
    ({ round }) => [file('standings', 'standings.csv'), round > 0 && file('records', 'room.fzg')],
  );
}
