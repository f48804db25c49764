// A board as text. No form of it relies on runs of spaces, which chats and forums swallow.

import { BASE_COLUMN, COLUMNS, oneTo } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { houseText } from '../../base/words.js';
import { asText } from '../links/copy.js';
import { caption } from '../links/subjects.js';

/** @import { Subject } from '../links/subjects.js' */

/**
 * Emoji are all as wide in any font. Letters are in a forum's code block, and reach one that knows
 * no emoji. No sign means anything in Markdown, where two spaces end a line.
 */
const STYLES = {
  chat: { W: '💧', F: '🔥', P: '🌱', free: '⬜', base: '🏰', breached: '💥', river: '🟦', gap: '' },
  forum: { W: 'W', F: 'F', P: 'P', free: '·', base: 'B', breached: 'x', river: '|', gap: ' ' },
};
const LEFT = [...COLUMNS.left].reverse();

/** @type {(subject: Subject, style: keyof typeof STYLES, link: string) => string} */
export function diagram(subject, style, link) {
  const [{ units, breaches, rows }, signs] = [subject.board, STYLES[style]];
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
  const key =
    subject.board.toPlay && breaches.left.length + breaches.right.length > 0
      ? [
          t('share.breached', { sign: signs.breached }) +
            (subject.board.bonus === 'each' ? ` ${t('share.doubles')}` : ''),
        ]
      : [];
  const names = { left: asText(subject.names.left), right: asText(subject.names.right) };
  return [
    `Feldzug · ${caption({ ...subject, names })}`,
    ...board,
    ...key,
    houseText(subject.board),
    link,
  ]
    .filter(Boolean)
    .join('  \n');
}
