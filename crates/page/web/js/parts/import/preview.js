// The games of a pasted text, as they will be stored.

import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { recordedEnding } from '../../base/recorded-ending.js';
import {
  endingText,
  playerNames,
  resultText,
  scoreText,
  seatingOf,
  settingsText,
} from '../../base/words.js';
import { endingControl, inclusionControl, settingControls } from './controls.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Asked, Pasted, Previewed } from '../../base/types.js' */
/** @import { Answering } from './answers.js' */
/** @import { Amend } from './controls.js' */

const SHOWN_REMARKS = 30;

/** @param {Previewed} game */
const seatingIn = ({ players }) => seatingOf({ players, variant: null });

/** @type {(name: 'settings' | 'turns' | 'result' | 'remarks', value: Child | Child[]) => Child} */
const part = (name, value) =>
  h('div', { 'data-part': name }, h('dt', t(`paste.${name}`)), h('dd', value));

/** @type {(game: Previewed, amend: Amend) => Child} */
function settingsView(game, amend) {
  if (game.stated) return settingControls(game, amend);
  const settings = settingsText(game.board, game.headStart);
  return game.headStart === null ? `${settings} · ${t('paste.setUp')}` : settings;
}

/** @param {Previewed} game */
function turnsView({ turns }) {
  if (turns.length === 0) return t('paste.none');
  const parts = turns.flatMap(([round, turn], index) => {
    const beginsRound = round !== turns[index - 1]?.[0];
    const number = index === 0 ? `${round}.` : `\n${round}.`;
    return [beginsRound && number, ' ', h('span', turn)];
  });
  return h('code', parts);
}

/** @type {(game: Previewed, amend: Amend) => Child | Child[]} */
function resultView(game, amend) {
  const { board, refusedAt } = game;
  if (refusedAt) return h('b.refused', t('paste.refusedAt', { line: refusedAt }));
  const seating = { ...seatingIn(game), ...recordedEnding(game) };
  if (game.offersEnding) {
    const names = playerNames(seating);
    return [endingControl(game, names, amend), h('small', scoreText(board.points, names))];
  }
  const outcome = seating.result ? resultText(seating) : t('library.unfinished');
  return `${outcome} · ${endingText(seating)}`;
}

/**
 * The remarks leave out the lines that are still in question.
 * @type {(game: Previewed, asked: Asked[]) => Child}
 */
function remarksPart({ notes }, asked) {
  const title = notes.tags.filter(([name]) => name === 'Title');
  const remarks = [...title, ...notes.comments]
    .filter(([, text]) => !asked.some((question) => question.text === text))
    .slice(0, SHOWN_REMARKS)
    .map(([, text]) => h('li', { dir: 'auto' }, text));
  return remarks.length > 0 && part('remarks', h('ul', remarks));
}

/** @type {(game: Previewed, gameCount: number, amend: Amend) => Child} */
function titleView(game, gameCount, amend) {
  const { players, number, leftOut } = game;
  const pairing = (players.left || players.right) && t('game.title', playerNames(seatingIn(game)));
  if (gameCount === 1 && !leftOut) return pairing && h('b', pairing);
  const title = [t('paste.game', { number }), pairing, leftOut && t('paste.leftOut')];
  return inclusionControl(game, title.filter(Boolean).join(' · '), amend);
}

/** @type {(game: Previewed, pasted: Pasted, answering: Answering) => HTMLElement} */
function gameView(game, { count, questions }, answering) {
  /** @type {Amend} */
  const amend = (change) => answering.amend(game.line, change);
  return h(
    'section',
    { 'data-left-out': game.leftOut },
    titleView(game, count, amend),
    !game.leftOut &&
      h(
        'dl.tags',
        part('settings', settingsView(game, amend)),
        part('turns', turnsView(game)),
        part('result', resultView(game, amend)),
        remarksPart(game, questions),
      ),
  );
}

/** @type {(pasted: Pasted, answering: Answering) => Child[]} */
export function gamesView(pasted, answering) {
  const { games, count, questions, fault } = pasted;
  if (games.length === 0) return [];
  const isClear = questions.length === 0 && !fault;
  const more = { id: 'more-games', 'data-action': 'more-games', onclick: answering.showMore };
  return [
    h('h3', { tabindex: -1 }, t(isClear ? 'paste.understood' : 'paste.soFar')),
    ...games.map((game) => gameView(game, pasted, answering)),
    count > games.length && button(more, t('paste.more', { games: count - games.length })),
  ];
}
