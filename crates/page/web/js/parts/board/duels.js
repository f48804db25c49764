// A row's duels in order, as pictures. A press on a base or in the enemy's half asks for them.

import { SIDES } from '../../base/catalogue.js';
import { isBase, oneTo, otherSide, rowOf, sideOf } from '../../base/cells.js';
import { fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { rowText } from '../../base/words.js';
import { art, unitArt } from '../art/art.js';
import { cellAt } from './grid.js';

/** @import { Campaign, RowFight, Units } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @import { BoardView } from './board.js' */
/** @typedef {RowFight['clashes'][number]} Clash */
/**
 * `standing` are the units on the board, and `units` those that fight. They differ by a step that
 * is pointed at.
 * @typedef {{campaign: Campaign, standing: Units, units: Units, isProvisional: boolean}} Battle
 */

/**
 * Such as “Water douses Fire.”
 * @type {(clash: Clash, units: Units) => string}
 */
export function duelText(clash, units) {
  const element = units[clash[clash.winner ?? 'left']] ?? 'W';
  return clash.winner ? t(`duel.${element}`) : t('duel.tie', { element: t(`element.${element}`) });
}

/** @type {(fight: RowFight, battle: Battle, names: Names) => string} */
function fightText(fight, { units, isProvisional }, names) {
  const duels = fight.clashes.map((clash) =>
    clash.winner ? `${names[clash.winner]}: ${duelText(clash, units)}` : duelText(clash, units),
  );
  const caveat = isProvisional ? [t('forecast.provisional')] : [];
  return [...duels, rowText(fight, names), ...caveat].join(' ');
}

/** @type {(fight: RowFight, units: Units) => HTMLElement[]} */
function fightPictures({ clashes, through }, units) {
  /** @type {(cell: string, falls: boolean) => HTMLElement} */
  const fighter = (cell, falls) =>
    h(
      'span.fighter',
      { 'data-element': units[cell], 'data-falls': falls },
      unitArt(units[cell] ?? 'W', sideOf(cell)),
    );
  const pictures = clashes.map((clash) =>
    h(
      'span.duel',
      SIDES.map((side) => fighter(clash[side], clash.winner !== side)),
    ),
  );
  if (!through) return pictures;
  const survivors = [...through.cells].reverse().map((cell) => fighter(cell, false));
  const base = h('span.fighter', art(['tower'], otherSide(through.side)));
  const points = h('b', `+${through.points}`);
  return [...pictures, h('span.survivors', { 'data-side': through.side }, survivors, base, points)];
}

/**
 * They close at a step, and at the board's event `acted`, which tells of any other deed.
 * @param {BoardView} board
 */
export function createDuels(board) {
  const el = h('div.duels', { role: 'status' });
  /** @type {Battle | null} */
  let battle = null;
  /** The cell or base whose press has opened them, or the empty text. */
  let asked = '';
  let drawn = '';

  function draw() {
    const fight = battle?.campaign.rows.find(({ row }) => row === rowOf(asked));
    for (const row of oneTo(board.rows)) {
      board.lane(row)?.toggleAttribute('data-asked', row === fight?.row);
    }
    const text = battle && fight ? fightText(fight, battle, board.names) : '';
    if (text === drawn) return;
    drawn = text;
    if (!battle || !fight) return fill(el);
    const pictures = fightPictures(fight, battle.units);
    const row = t(pictures.length > 0 ? 'duel.row' : 'duel.empty', { row: fight.row });
    setAttributes(el, { 'data-faint': battle.isProvisional });
    const strip = h('div.duel-strip', { 'aria-hidden': true }, h('small', row), pictures);
    strip.style.setProperty('--figures', String(strip.querySelectorAll('.fighter').length));
    fill(el, strip, h('span.unseen', text));
  }

  /** @param {string} cell */
  function open(cell) {
    asked = battle ? cell : '';
    draw();
  }

  board.el.addEventListener('click', ({ target }) => {
    const cell = cellAt(target) ?? '';
    const isOwn = sideOf(cell) === board.el.dataset.editing && !isBase(cell);
    open(isOwn || cell === asked ? '' : cell);
  });
  board.el.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !asked) return;
    // The editor keeps its selection.
    event.preventDefault();
    open('');
  });
  el.addEventListener('click', () => open(''));
  board.el.addEventListener('units', () => {
    if (battle && !board.shows(battle.standing)) open('');
  });
  board.el.addEventListener('acted', () => open(''));

  return {
    el,
    /** @param {Battle | null} next */
    set(next) {
      battle = next;
      open(asked);
    },
  };
}
