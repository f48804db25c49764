// Saves games as a file.

import { ask } from '../../base/backend.js';
import { LARGEST_PART } from '../../base/catalogue.js';
import { zone } from '../../base/days.js';
import { t } from '../../base/i18n.js';
import { save } from '../files/save.js';
import { showOffer } from '../shell/notices.js';
import { withProgressBar } from '../shell/progress-bar.js';
import { finishDeleting } from './deleting.js';

/**
 * Has the whole library written, a part at a time. A game that has just been deleted is no part of
 * it.
 * @param {'export' | 'backup'} kind
 */
export const collect = (kind) =>
  withProgressBar(async (report) => {
    await finishDeleting();
    const left = await ask('contents', {}, { patient: true });
    const common = { zone: zone() };
    const total = left.length;
    const file = { parts: /** @type {Blob[]} */ ([]), items: 0, unreadable: 0 };
    while (left.length > 0) {
      report(t('backup.writing'), 1 - left.length / total);
      const fields = { ...common, ids: left.splice(0, LARGEST_PART), items: file.items };
      const { text, items, unreadable, rest } = await ask(kind, fields, { patient: true });
      left.unshift(...rest);
      file.parts.push(new Blob([text]));
      file.items = items;
      file.unreadable += unreadable;
    }
    return file;
  });

export async function downloadAll() {
  const { parts, unreadable } = await collect('export');
  if (unreadable > 0) showOffer('unreadable', t('export.unreadable', { games: unreadable }));
  save(parts, 'games.fzg');
}
