// Puts what the backend sends into words.

import { Refused } from './backend.js';
import { ACTIONS, BONUSES, LEVELS, SIDES } from './catalogue.js';
import { hasText, language, t } from './i18n.js';

/**
 * @import {
 *   Board, Campaign, Game, Linked, Outcome, Player, RowFight, Side, Step,
 * } from './types.js'
 */
/** @typedef {Record<Side, string>} Names */
/**
 * @typedef {{
 *   players: Record<Side, Player>;
 *   seats: Side[];
 *   friend?: boolean;
 *   imported?: boolean;
 *   post?: number | null;
 *   variant?: string | null;
 * }} Seating
 */

const LONGEST_SHOWN = 18;

/** @returns {Names} */
export const sideNames = () => ({ left: t('side.left'), right: t('side.right') });

/** @type {(game: Seating) => Side | null} */
export const ownSide = ({ seats }) => (seats.length === 1 ? (seats[0] ?? null) : null);

/** @type {(game: Seating) => boolean} */
export const againstComputer = ({ players }) =>
  SIDES.some((side) => players[side].kind === 'computer');

/**
 * The level that plays a side. An imported record names it as the player.
 * @type {(game: Seating, side: Side) => string | null | undefined}
 */
export const levelOf = ({ players, imported }, side) =>
  imported ? LEVELS.find((level) => level === players[side].name) : players[side].level;

/**
 * Live or by post.
 * @type {(game: Seating) => boolean}
 */
export const isWithFriend = ({ friend, post }) => Boolean(friend) || typeof post === 'number';

/**
 * Wraps a name so that a right-to-left script cannot reverse the sentence around it.
 * @param {string} name
 */
export function isolated(name) {
  const plain = name.replace(/\p{Bidi_Control}/gu, '');
  return /^[\p{Script=Latin}\d .'…-]*$/u.test(plain) ? plain : `\u2068${plain}\u2069`;
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_SHOWN ? `${letters.slice(0, LONGEST_SHOWN - 1).join('')}…` : name;
}

/**
 * @param {Seating} game
 * @returns {Names}
 */
export function playerNames(game) {
  const names = sideNames();
  for (const side of SIDES) {
    const { name } = game.players[side];
    const level = levelOf(game, side);
    const key = `level.${level}`;
    if (side === ownSide(game)) names[side] = t('player.you');
    else if (level === 'classic' && game.variant) names[side] = t('level.variant');
    else if (hasText(key)) names[side] = t(key);
    else if (name) names[side] = isolated(shortened(name));
    else if (isWithFriend(game) && ownSide(game)) names[side] = t('player.friend');
    else names[side] = level ?? names[side];
  }
  return names;
}

/** @param {Seating} game */
export const gameTitle = (game) =>
  t(ownSide(game) === 'right' ? 'game.titleAsRight' : 'game.title', playerNames(game));

/** @type {(linked: Pick<Linked, 'players' | 'variant'>) => Seating} */
export function seatingOf({ players, variant }) {
  /** @type {(name: string | null) => Player} */
  const player = (name) => ({ kind: 'person', name, level: null });
  return {
    players: { left: player(players.left), right: player(players.right) },
    variant,
    seats: [],
    imported: true,
  };
}

/** @typedef {Pick<Board, 'bonus' | 'actions' | 'order'>} Rules */

/** @param {Rules} rules */
export const hasHouseRules = ({ bonus, actions }) => bonus !== BONUSES[0] || actions !== ACTIONS[0];

/**
 * How the house rules differ from the usual game, in one sentence.
 * @param {Rules} rules
 */
export function houseText(rules) {
  const [first = 0, second = 0] = rules.actions.split(':').map(Number);
  const unequal = rules.order === 'hidden' ? 'hidden' : 'open';
  const whose = first === second ? 'same' : unequal;
  const parts = [
    rules.bonus !== 'each' && t(`house.${rules.bonus}`),
    rules.actions !== ACTIONS[0] && t(`house.${whose}`, { first, second }),
  ];
  return hasHouseRules(rules) ? t('house.says', { rules: parts.filter(Boolean).join('; ') }) : '';
}

/** @param {number} lead Left's. */
export const headStartText = (lead) =>
  lead === 0
    ? t('settings.noHeadStart')
    : t('settings.lead', {
        side: t(lead > 0 ? 'side.left' : 'side.right'),
        points: Math.abs(lead),
      });

/**
 * @param {Pick<
 *   Board,
 *   'rounds' | 'rows' | 'order' | 'bonus' | 'actions'
 * >} settings
 * @param {number | null} headStart
 */
export const settingsText = ({ rounds, rows, order, bonus, actions }, headStart) =>
  [
    t('friend.settings', { rounds, rows, order: t(`order.${order}`) }),
    headStart && headStartText(headStart),
    houseText({ order, bonus, actions }),
  ]
    .filter(Boolean)
    .join(' · ');

/** @param {Step} step */
export function stepText(step) {
  if (step.kind === 'move') return t('step.move', { from: step.from, to: step.to });
  return t(`step.${step.kind}`, { cell: step.cell, element: t(`element.${step.element}`) });
}

/** @type {(steps: Step[]) => string} */
export const stepsText = (steps) => steps.map(stepText).join(', ');

/** @type {(fight: RowFight, names: Names) => string} */
export const rowText = ({ row, through }, names) =>
  through
    ? t('campaign.through', {
        row,
        name: names[through.side],
        units: through.cells.length,
        points: through.points,
      })
    : t('campaign.noneThrough', { row });

/** @type {(campaign: Pick<Campaign, 'points'>, names: Names) => string} */
export const gainsText = ({ points }, names) =>
  SIDES.map((side) => `${names[side]} +${points[side]}`).join(', ');

/** @type {(points: Record<Side, number>, names: Names) => string} */
export const scoreText = (points, names) =>
  SIDES.map((side) => `${names[side]} ${points[side]}`).join(', ');

/**
 * The score, or how else it ended.
 * @param {Seating &
 *   Pick<Game, 'board' | 'resigned' | 'onTime' | 'decided' | 'calledOff'> & {
 *     room?: string | null;
 *   }} game
 */
export function endingText(game, names = playerNames(game)) {
  if (game.calledOff && game.onTime) return t('result.bothLate');
  if (game.decided) return t(game.room ? 'result.byHost' : 'result.decided');
  if (game.calledOff) return t('result.calledOffNote');
  if (!game.resigned) return scoreText(game.board.points, names);
  if (game.resigned === ownSide(game)) {
    return t(game.onTime ? 'result.youLate' : 'result.youResigned');
  }
  return t(game.onTime ? 'result.late' : 'result.resigned', { name: names[game.resigned] });
}

/**
 * @param {Seating & {
 *   result: Outcome | null;
 *   calledOff: boolean;
 *   onTime: boolean;
 *   decided: Game['decided'];
 * }} game
 */
export function resultText(game, names = playerNames(game)) {
  if (game.calledOff) return t(game.decided || game.onTime ? 'result.ended' : 'result.calledOff');
  if (game.result === null || game.result === 'draw') return t('result.draw');
  if (game.result === ownSide(game)) return t('result.won');
  return t('result.winner', { name: names[game.result] });
}

/**
 * Says what help a game had, if any.
 * @param {Seating &
 *   Pick<Game, 'hints' | 'takeBacks' | 'headStart' | 'lots'>} game
 */
export function assistanceText(game, names = playerNames(game)) {
  // In a challenge, take-backs are free.
  const { hints, headStart } = game;
  const takeBacks = game.lots ? 0 : game.takeBacks;
  const favoured = names[headStart && headStart > 0 ? 'left' : 'right'];
  const helps = [
    hints > 0 && t('result.hints', { hints }),
    takeBacks > 0 && t('result.takeBacks', { takeBacks }),
  ];
  const parts = [
    helps.some(Boolean) && t('result.assisted', { helps: helps.filter(Boolean).join(', ') }),
    headStart && `${t('settings.headStart')}: ${favoured} +${Math.abs(headStart)}`,
  ];
  return parts.filter(Boolean).join(' · ') || null;
}

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof Refused)) {
    console.error(error);
    return t('error.internal');
  }
  const { error: code, cause, cell = '', element, key: name = '', line = '' } = error.refusal;
  const key = [`cause.${cause}`, `error.${code}`].find(hasText) ?? 'error.internal';
  const term = `term.${name}`;
  const named = cause?.startsWith('ratings_') && hasText(term) ? t(term) : name;
  return t(key, { cell, name: named, line, element: element ? t(`element.${element}`) : '' });
}

/**
 * With one decimal.
 * @param {number} share
 */
export const percent = (share) =>
  share.toLocaleString(language(), { style: 'percent', minimumFractionDigits: 1 });

/** @type {(value: number) => string} */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
