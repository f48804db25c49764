// The verdict on the designer's game and his opponent: five questions, and their answers.

import { SIDES } from '../../base/catalogue.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { face } from '../../parts/art/faces.js';
import { FIGURES } from '../../parts/designer/figures.js';
import { designerTabs } from '../../parts/designer/frame.js';
import { copyButton } from '../../parts/links/copy.js';
import { linkBox } from '../../parts/links/link-box.js';
import { workshopAddress } from '../../parts/study/workshop-address.js';
import {
  answers,
  marginOf,
  orderName,
  QUESTIONS,
  scoreOf,
  valueRows,
  verdictText,
  winsOf,
} from './answers.js';
import { habitPicture } from './habit-picture.js';
import { readingButtons } from './readings.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Figure } from './answers.js' */

/** @param {Figure} figure */
const figureLink = ({ text, href }) => h('a.figure', { href }, text);

function habitList() {
  const items = FIGURES.habits.map((habit) =>
    h(
      'li',
      { 'data-habit': habit.name },
      h('p', t(`habit.${habit.name}`), ` ${t('verdict.mended')} `, figureLink(scoreOf(habit))),
      habitPicture(habit, workshopAddress(habit.code, habit.position)),
    ),
  );
  return h('ol.habits', items);
}

function sidesList() {
  const items = FIGURES.sides.map((each) => {
    const bars = SIDES.map((side) => {
      const bar = h('span', { 'data-side': side });
      bar.style.setProperty('width', `${100 * each[side]}%`);
      return bar;
    });
    const name = h('span', orderName(each.order));
    return h(
      'li',
      { 'data-order': each.order },
      name,
      h('span.wins-bar', bars),
      figureLink(winsOf(each)),
    );
  });
  return h('ul.sides', items);
}

function valuesTable() {
  const rows = valueRows();
  const lengths = [...new Set(FIGURES.values.map(({ rounds }) => rounds))].sort((a, b) => a - b);
  const heads = [t('settings.rounds'), ...lengths].map((name) => h('th', { scope: 'col' }, name));
  const lines = rows.map(({ name, values }) => {
    const cells = lengths.map((rounds) => {
      const value = values.find((each) => each.rounds === rounds);
      return h('td', value ? figureLink(marginOf(value)) : '?');
    });
    return h('tr', h('th', { scope: 'row' }, name), cells);
  });
  return h('table.values', h('thead', h('tr', heads)), h('tbody', lines));
}

/** @type {import('../../base/navigation.js').Screen} */
export function verdictScreen(root, { signal }) {
  const said = answers();
  /** @type {Record<(typeof QUESTIONS)[number], Child[]>} */
  const pictures = {
    mine: [readingButtons(signal)],
    good: [],
    weak: [habitList()],
    better: [],
    fair: [sidesList(), h('p', t('verdict.proved')), valuesTable()],
  };
  const sections = QUESTIONS.map((name) => {
    const words = said[name].map((piece) =>
      typeof piece === 'string' ? piece : figureLink(piece),
    );
    return h(
      'section',
      { 'data-answer': name },
      name === 'good' && face('classic', 'right'),
      h('h2', t(`verdict.${name}`)),
      h('p', words),
      pictures[name],
    );
  });
  const copy = linkBox('/designer', (link) =>
    copyButton(`${verdictText()}\n${link}`, t('verdict.copy')),
  );
  const head = h('header', h('h1', t('designer.title')), h('p.note', t('home.credit')));
  const foot = h('footer', { 'data-brief': true }, h('p.note', t('verdict.method')), copy);
  fill(root, designerTabs('designer'), h('article.answers-card.card', head, sections, foot));
}
