// A board as text. No form of it relies on runs of spaces, which chats and forums swallow.

import { BASE_COLUMN, COLUMNS, oneTo } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { houseText } from '../../base/words.js';
import { asText } from '../links/copy.js';
import { caption } from '../links/subjects.js';

/** @import { Subject } from '../links/subjects.js' */

/**
 * A chat gets emoji, which are equally wide in any font. A forum gets letters in a code block,
 * since it may not know emoji. None of the signs has a meaning in Markdown.
 */
const STYLES = {
  chat: { W: '💧', F: '🔥', P: '🌱', free: '⬜', base: '🏰', breached: '💥', river: '🟦', gap: '' },
  forum: { W: 'W', F: 'F', P: 'P', free: '·', base: 'B', breached: 'x', river: '|', gap: ' ' },
};
const LEFT = [...COLUMNS.left].reverse();

/** @type {(subject: Subject, style: keyof typeof STYLES, link: string) => string} */
export function diagram(subject, style, link) {
  const { units, breaches, rows } = subject.board;
  const signs = STYLES[style];
  /** @param {number} row */
  function line(row) {
    const cells = (/** @type {string[]} */ columns) =>
      columns.map((column) => signs[units[column + row] ?? 'free']);
    const base = (/** @type {number[]} */ broken) =>
      broken.includes(row) ? signs.breached : signs.base;
    return [
      base(breaches.right),
      ...cells(LEFT),
      signs.river,
      ...cells(COLUMNS.right),
      base(breaches.left),
    ].join(signs.gap);
  }
  const letters = [BASE_COLUMN.left, ...LEFT, '|', ...COLUMNS.right, BASE_COLUMN.right].join(' ');
  const board =
    style === 'chat'
      ? oneTo(rows).map(line)
      : ['[code]', letters, ...oneTo(rows).map((row) => `${line(row)} ${row}`), '[/code]'];
  const needsKey = subject.board.toPlay && breaches.left.length + breaches.right.length > 0;
  const doubles = subject.board.bonus === 'each' ? ` ${t('share.doubles')}` : '';
  const key = needsKey && t('share.breached', { sign: signs.breached }) + doubles;
  const names = { left: asText(subject.names.left), right: asText(subject.names.right) };
  return [
    `Feldzug · ${caption({ ...subject, names })}`,
    ...board,
    key,
    houseText(subject.board),
    link,
  ]
    .filter(Boolean)
    .join('  \n');
}
