// Saves games as a file.

import { ask } from '../backend.js';
import { h } from '../dom.js';
import { t } from '../i18n.js';
import { showNote } from '../shell/notices.js';
import { finishDeleting } from './deleting.js';

const DOWNLOAD_MS = 60_000;

/** @type {(parts: string[], name: string) => void} */
export function save(parts, name) {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  h('a', { href, download: `feldzug-${name}.fzg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** A game that has just been deleted is no part of it. */
export async function downloadAll() {
  await finishDeleting();
  const parts = [];
  for (let skip = 0, games = 1; games > 0; skip += games) {
    parts.push(await ask('export', { skip }, { patient: true }));
    games = parts.at(-1)?.games ?? 0;
  }
  const missing = parts.reduce((sum, { unreadable }) => sum + unreadable, 0);
  if (missing > 0) showNote('unreadable', t('export.unreadable', { games: missing }));
  save(
    parts.map(({ text }) => text),
    'games',
  );
}
