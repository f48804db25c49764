// "Your games": every game of this browser, with the backup, import, export and deleting.

import { ask, backend } from '../../base/backend.js';
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { backupCard } from '../../parts/backup/make.js';
import { createImport } from '../../parts/import/import.js';
import { deleteSoon, finishDeleting, isDeleted } from '../../parts/library/deleting.js';
import { downloadAll } from '../../parts/library/download.js';
import { showError, showNote } from '../../parts/shell/notices.js';
import { gameItem } from './list-item.js';
import { progressCard } from './progress-card.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { GameSummary, Imported } from '../../base/types.js' */

/** @param {AbortSignal} signal */
function createList(signal) {
  const list = h('ul');
  const status = h('p.library-status', { role: 'status', tabindex: -1 });
  const empty = h('p.note', { hidden: true }, t('library.empty'));
  const all = button(
    { hidden: true, onclick: () => downloadAll().catch(showError) },
    t('library.exportAll'),
  );
  const secret = h('p.warning', { 'data-notice': 'secret', hidden: true }, t('export.secretAll'));
  const more = button(
    { hidden: true, 'data-action': 'more', onclick: showMore },
    t('library.more'),
  );
  const damage = h('p.warning', { 'data-notice': 'damage' });
  let unreadable = 0;
  let isWhole = true;

  function describe() {
    all.hidden = list.childElementCount === 0 && more.hidden;
    empty.hidden = !all.hidden || unreadable > 0 || !isWhole;
  }

  /** @param {GameSummary} game */
  function item(game) {
    const el = gameItem(game, () => {
      const neighbour = el.nextElementSibling ?? el.previousElementSibling;
      el.remove();
      describe();
      (neighbour?.querySelector('a') ?? status).focus({ preventScroll: true });
      deleteSoon(game.id);
    });
    return el;
  }

  /** Shows what follows the first `kept` games. */
  async function show(kept = 0) {
    try {
      if (kept > 0) await finishDeleting();
      const before = kept > 0 ? unreadable : 0;
      const { games, ...found } = await ask(
        'list',
        { imported: true, skip: kept + before },
        { signal },
      );
      isWhole = !['closed', 'newer'].includes(await backend.keeping());
      unreadable = before + found.unreadable;
      fill(damage, unreadable > 0 && t('library.unreadable', { games: unreadable }));
      fill(
        list,
        [...list.children].slice(0, kept),
        games.filter(({ id }) => !isDeleted(id)).map(item),
      );
      more.hidden = !found.more;
      if (kept === 0) secret.hidden = true;
      if (games.some((game) => game.hasSecret)) secret.hidden = false;
      describe();
    } catch (error) {
      if (!signal.aborted) fill(damage, errorText(error));
    }
  }

  async function showMore() {
    const kept = list.childElementCount;
    await show(kept);
    (list.children[kept] ?? list.lastElementChild)?.querySelector('a')?.focus();
  }

  return {
    el: h('section.stored', damage, status, empty, list, more),
    exporting: h('div.share', secret, all),
    isEmpty: () => all.hidden,
    show,
    status,
  };
}

/** @type {Screen} */
export async function libraryScreen(root, { params: [part], signal }) {
  const list = createList(signal);

  /** @param {Imported} imported */
  async function onImported({ ids, skipped }) {
    if (ids.length === 1) {
      if (skipped > 0) showNote('imported', t('import.had'));
      location.hash = `#/${skipped > 0 ? 'game' : 'review'}/${ids[0]}`;
      return;
    }
    await list.show();
    fill(
      list.status,
      t('import.done', { games: ids.length - skipped }),
      skipped > 0 && ` ${t('import.skipped', { skipped })}`,
    );
    list.status.focus();
  }

  const importing = createImport(onImported, signal);
  const files = h(
    'details.files.card',
    h('summary', { 'data-action': 'files' }, t('library.files')),
    backupCard(importing.chooseFile),
    list.exporting,
    importing.el,
    progressCard(signal),
  );
  files.firstElementChild?.addEventListener('click', () =>
    setTimeout(() => files.scrollIntoView()),
  );
  const analysis = h(
    'a.button',
    { href: '#/analysis', 'data-place': 'analysis' },
    t('home.analysis'),
  );
  const head = h('div.library-head', h('h1', t('home.games')), analysis);
  fill(root, h('div.library', head, list.el, files));
  files.open = part === 'files';
  await list.show();
  if (list.isEmpty()) files.open = true;
  if (part === 'files') files.scrollIntoView();
  addEventListener('undeleted', () => list.show(), { signal });
}
