// The lines that the player has to settle, and the ways out of a refusal.

import { SIDES } from '../../base/catalogue.js';
import { h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isAboutWholeText } from './fault.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Asked, LineChoice, Pasted, SomeSettings } from '../../base/types.js' */
/** @import { Answering, Answers } from './answers.js' */

/**
 * Whether a doubtful line may be a turn. A chat's log has many such lines.
 * @param {Asked} question
 */
export const isAboutTurns = ({ doubt }) => doubt === 'words' || doubt === 'apart';

/** @param {SomeSettings} settings */
function someSettingsText({ rounds, rows, order }) {
  const parts = [
    rounds && t('paste.rounds', { rounds }),
    rows && t('paste.rows', { rows }),
    order && t(`order.${order}`),
  ];
  return parts.filter(Boolean).join(' · ');
}

/**
 * The answers by which a line counts, each with its label.
 * @type {(question: Asked) => [LineChoice, string][]}
 */
function waysToCount({ doubt, settings }) {
  if (settings) return [['setting', someSettingsText(settings)]];
  if (doubt === 'ending') {
    return SIDES.map((side) => [
      `${side}-resigned`,
      t('result.resigned', { name: t(`side.${side}`) }),
    ]);
  }
  if (doubt === 'result') return [['turn', t('paste.asResult')]];
  const isSetting = ['setting', 'tag_below', 'swallowed'].includes(doubt);
  return [['turn', t(isSetting ? 'paste.asSetting' : 'paste.asTurn')]];
}

/** @type {(question: Asked, gameCount: number, answering: Answering) => HTMLElement} */
function questionView(question, gameCount, { choose }) {
  const { game, line, text, doubt, opening } = question;
  /** @type {(choice: LineChoice, label: string) => HTMLElement} */
  const answer = (choice, label) =>
    onceButton(() => choose(line, choice), { 'data-choice': choice }, label);
  const place = t(gameCount > 1 ? 'paste.lineOfGame' : 'paste.line', { game, line });
  return h(
    'li',
    { 'data-line': line },
    h('p.note', place, ' ', t(`doubt.${doubt}`)),
    h('code', { dir: 'auto' }, text),
    h(
      'div.button-row',
      opening && answer('opening', t('paste.only', { steps: opening })),
      waysToCount(question).map(([choice, label]) => answer(choice, label)),
      answer('remark', t('paste.asRemark')),
    ),
  );
}

/** @type {(pasted: Pasted, answering: Answering) => Child[]} */
export function questionsView({ questions, count }, answering) {
  if (questions.length === 0) return [];
  const all =
    questions.filter(isAboutTurns).length > 1 &&
    onceButton(answering.takeAllAsTurns, { 'data-action': 'all-turns' }, t('paste.allTurns'));
  const heading = h('h3', { tabindex: -1 }, t('paste.questions', { lines: questions.length }));
  const items = questions.map((question) => questionView(question, count, answering));
  return [h('div.library-head', heading, all), h('ul.questions', items)];
}

/**
 * Offers the settings that the turns fit, and to take the line with the fault as a remark.
 * @type {(pasted: Pasted, answers: Answers, answering: Answering) => Child}
 */
export function remediesView({ fault, remedy }, { choices }, { choose, amend }) {
  const line = fault?.line;
  if (!line || isAboutWholeText(fault)) return null;
  const fits = remedy?.fits.map((settings) => {
    const accept = () => amend(remedy.line, { settings });
    return onceButton(accept, { 'data-action': 'fit' }, someSettingsText(settings));
  });
  const asRemark = () => choose(line, 'remark');
  const remark =
    choices.get(line) !== 'remark' &&
    onceButton(asRemark, { 'data-choice': 'remark' }, t('paste.lineAsRemark', { line }));
  return h('div.remedies', fits && [h('p', t('paste.fits')), h('div.button-row', fits)], remark);
}
