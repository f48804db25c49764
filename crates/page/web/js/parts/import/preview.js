// What was understood of a pasted text, and the lines that the player has to settle.

import { otherSide } from '../../base/cells.js';
import { h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { endingText, playerNames, resultText, seatingOf, settingsText } from '../../base/words.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Asked, LineChoice, Pasted, Understood } from '../../base/types.js' */

const SHOWN_REMARKS = 30;

/**
 * Whether a doubtful line may be a turn. A chat's log has many such lines.
 * @param {Asked} question
 */
export const isAboutTurns = ({ doubt }) => doubt === 'words' || doubt === 'apart';

/** @param {Asked['doubt']} doubt */
function countAsKey(doubt) {
  if (doubt === 'result') return 'paste.asResult';
  if (['setting', 'tag_below', 'swallowed'].includes(doubt)) return 'paste.asSetting';
  return 'paste.asTurn';
}

/** @type {(question: Asked, choose: (line: number, choice: LineChoice) => void) => HTMLElement} */
function questionView({ line, text, doubt, opening }, choose) {
  /** @type {(choice: LineChoice, label: string) => HTMLElement} */
  const answer = (choice, label) =>
    onceButton(() => choose(line, choice), { 'data-choice': choice }, label);
  return h(
    'li',
    { 'data-line': line },
    h('p.note', t('paste.line', { line }), ' ', t(`doubt.${doubt}`)),
    h('code', { dir: 'auto' }, text),
    h(
      'div.button-row',
      opening && answer('opening', t('paste.only', { steps: opening })),
      answer('turn', t(countAsKey(doubt))),
      answer('remark', t('paste.asRemark')),
    ),
  );
}

/**
 * One game as it was understood. Its remarks leave out the lines that are still in question.
 * @type {(game: Understood, asked: Asked[]) => HTMLElement}
 */
function gameView({ players, headStart, turns, board, resigned, onTime, notes }, asked) {
  const seating = {
    ...seatingOf({ players, variant: null }),
    board,
    resigned,
    onTime,
    calledOff: false,
  };
  const result = resigned ? otherSide(resigned) : board.result;
  const outcome = result ? resultText({ ...seating, result }) : t('library.unfinished');
  const rounds = [...new Set(turns.map(([round]) => round))];
  /** @param {number} round */
  const played = (round) => turns.flatMap(([its, turn]) => (its === round ? [turn] : [])).join(' ');
  const title = notes.tags.filter(([name]) => name === 'Title');
  const remarks = [...title, ...notes.comments]
    .filter(([, text]) => !asked.some((question) => question.text === text))
    .slice(0, SHOWN_REMARKS)
    .map(([, text]) => h('li', { dir: 'auto' }, text));
  /** @type {(name: 'settings' | 'turns' | 'result' | 'remarks', value: Child) => HTMLElement} */
  const part = (name, value) =>
    h('div', { 'data-part': name }, h('dt', t(`paste.${name}`)), h('dd', value));
  return h(
    'section',
    (players.left || players.right) && h('b', t('game.title', playerNames(seating))),
    h(
      'dl.tags',
      part(
        'settings',
        settingsText(board, headStart) + (headStart === null ? ` · ${t('paste.setUp')}` : ''),
      ),
      part(
        'turns',
        turns.length > 0
          ? h('code', rounds.map((round) => `${round}. ${played(round)}`).join('\n'))
          : t('paste.none'),
      ),
      part('result', `${outcome} · ${endingText(seating)}`),
      remarks.length > 0 && part('remarks', h('ul', remarks)),
    ),
  );
}

/**
 * @type {(
 *   pasted: Pasted,
 *   choose: (line: number, choice: LineChoice) => void,
 *   takeAll: () => void,
 * ) => Child[]}
 */
export function previewOf({ questions, games, count }, choose, takeAll) {
  const all =
    questions.filter(isAboutTurns).length > 1 &&
    onceButton(takeAll, { 'data-action': 'all-turns' }, t('paste.allTurns'));
  return [
    questions.length > 0 &&
      h(
        'div.library-head',
        h('h3', { tabindex: -1 }, t('paste.questions', { lines: questions.length })),
        all,
      ),
    questions.length > 0 &&
      h(
        'ul.questions',
        questions.map((question) => questionView(question, choose)),
      ),
    games.length > 0 &&
      h('h3', { tabindex: -1 }, t(questions.length > 0 ? 'paste.soFar' : 'paste.understood')),
    ...games.map((game) => gameView(game, questions)),
    count > games.length &&
      games.length > 0 &&
      h('p.note', t('paste.more', { games: count - games.length })),
  ];
}
