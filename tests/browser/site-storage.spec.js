// The site's games in IndexedDB: old formats, other tabs, and storage that fails.
import { readdirSync, readFileSync } from 'node:fs';
import { backUp, chooseFile, restored } from './support/backup.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import {
  hurry,
  inPhase,
  openGame,
  playToEnd,
  playTurn,
  stored,
  storeGame,
  unitOn,
} from './support/play.js';
import { share } from './support/share.js';
import { askCore, inStore } from './support/site.js';

// The fixtures' days are those of UTC.
test.use({ timezoneId: 'UTC' });
test.beforeEach(({ context }) => hurry(context));

const FIXTURES = new URL('../site-fixtures/', import.meta.url);
const unkept = (page) => page.locator('[data-notice="unkept"]');

/** Runs in the page. */
const makeDatabase = ([version, finishes, facts]) =>
  new Promise((resolve) => {
    const opening = indexedDB.open('feldzug', version);
    opening.onupgradeneeded = () => {
      const [games, store] = ['games', 'finishes'].map((name) =>
        opening.result.createObjectStore(name, { keyPath: 'id' }),
      );
      if (version >= 5) {
        const store = opening.result.createObjectStore('facts', { keyPath: ['topic', 'number'] });
        for (const fact of facts) store.put(fact);
      }
      if (version >= 4) {
        games.createIndex('latest', ['shelf', 'updatedAt']);
        games.createIndex('keys', 'keys', { multiEntry: true });
      }
      for (const finish of finishes) store.put(finish);
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });

for (const name of readdirSync(FIXTURES)) {
  test(`the games of ${name} open whole, and can be played on @site`, async ({ page }) => {
    const { entries, finishes, facts, expected } = JSON.parse(
      readFileSync(new URL(name, FIXTURES), 'utf8'),
    );
    // A page of the site's origin that is not the game, so that the game finds the old format when
    // it starts.
    await page.goto('./manifest.json');
    if (finishes) await page.evaluate(makeDatabase, [Number(name.match(/\d+/)), finishes, facts]);
    for (const entry of entries) await inStore(page, 'put', entry);
    await page.goto('./#/games/files');
    await expect(page.locator('.stored li')).toHaveCount(entries.length);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download all' }).click(),
    ]);
    const unnamed = (text) => text.replace(/\[(Left|Right) "Player"\]\n/g, '');
    expect(unnamed(readFileSync(await download.path(), 'utf8'))).toBe(unnamed(expected.records));
    await chooseFile(page, expected.records);
    await expect(page.locator('.library-status')).toContainText(
      `0 games imported. ${entries.length} games were`,
    );
    await page.goto(`./#/review/${expected.reviewed}`);
    await expect(page.locator('.turn-list .grade')).toHaveText(expected.grades);
    await expect(page.locator('.review')).toContainText(expected.help);
    if (finishes) {
      for (const { id } of entries) {
        const { result, unwatched } = await askCore([await inStore(page, 'get', id)], 'game', {
          id,
        });
        if (result && unwatched) await page.goto(`./#/game/${id}`).then(() => playToEnd(page));
      }
      await page.goto('./#/record');
      await expect(page.locator('.results tbody tr')).toHaveText(expected.results);
    }
    if (facts) {
      await page.goto('./#/puzzles/medium');
      await expect(page.locator('[data-solved] b')).toContainText(expected.solved);
    }
    await page.goto(`./#/game/${expected.running}`);
    await playToEnd(page);
  });
}

/**
 * Runs in the page: while `window.full` is set, writes fail as they do when the quota is used up.
 */
function allowFilling() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value) {
    const request = put.call(this, value);
    if (window.full) request.addEventListener('success', () => this.transaction.abort());
    return request;
  };
}

test('with storage full, play goes on and says so, and is saved once there is room @site', async ({
  page,
}) => {
  await page.addInitScript(allowFilling);
  await openGame(page, { opponent: 'local' });
  await page.evaluate('window.full = true');
  await playTurn(page, 'W@e1');
  await expect(unkept(page)).toContainText('not saving your games');
  await expectUsable(page);
  await expect(page.locator('[data-to-play="right"]')).toBeVisible();
  expect((await stored(page)).turns).toEqual([]);
  await page.evaluate('window.full = false');
  await playTurn(page, 'F@f1');
  await inPhase(page, 'campaign-ready');
  expect((await stored(page)).turns).toEqual(['W@e1', 'F@f1']);
  await expect(unkept(page)).toHaveCount(0);
});

const GAMES = (count) =>
  Array.from({ length: count }, (_, index) => `[Event "${index}"]\n1. W@e1 F@f1\n`).join('\n');

test('with storage full, an import keeps nothing and says so, and a game is saved untouched once there is room @site', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value) {
      if (window.room-- <= 0) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value);
    };
  });
  await page.goto('./#/games');
  await page.evaluate('window.room = 35');
  await chooseFile(page, GAMES(60));
  await expect(page.locator('#import-fault')).toContainText('would not store this');
  await page.goto('./#/');
  await action(page, 'play').click();
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  await page.goto('./#/games');
  await expect(page.locator('[data-keeping]')).toContainText('once there is room');
  expect(await inStore(page, 'count')).toBe(0);
  expect(await backUp(page)).toContain('W@e1');

  await page.evaluate('window.room = Infinity');
  await expect.poll(() => inStore(page, 'count')).toBe(1);
  await chooseFile(page, GAMES(60));
  await expect(page.locator('.library-status')).toHaveText('60 games imported.');
});

test('rows that cannot be read are counted and kept, and all else works @site', async ({
  page,
}) => {
  const [sound, spoilt] = [await storeGame(page, {}), await storeGame(page, { rounds: 3 })];
  const entry = await inStore(page, 'get', spoilt);
  await inStore(page, 'put', { ...entry, game: { ...entry.game, events: 'spoilt events' } });
  await inStore(page, 'put', { id: 'stray', words: 'no game at all', number: 7n });
  await page.goto('./#/games');
  await expect(page.locator('[data-notice="damage"]')).toContainText(
    '2 stored games cannot be read',
  );
  await expect(page.locator('.stored .game-link')).toHaveId(`game-${sound}`);
  await expectUsable(page);
  await chooseFile(page, GAMES(2));
  await expect(page.locator('.stored li')).toHaveCount(3);
  const file = await backUp(page);
  expect(file).toMatch(/spoilt events.*\n(.*\n)*.*no game at all/);
  await chooseFile(page, file);
  await expect(restored(page)).toContainText(/Nothing was added.*2 items could not be read/);
  await page.goto(`./#/game/${spoilt}`);
  await expect(page.getByRole('heading')).toContainText('cannot be read');
  expect(await inStore(page, 'count')).toBe(5);
});

test('a newer database is read as far as it can be, and never written to @site', async ({
  page,
}) => {
  await storeGame(page, { opponent: 'local' }, ['W@e1']);
  await inStore(page, 'put', {
    id: 'later',
    shelf: 'people',
    updatedAt: 5,
    words: 'of a later format',
  });
  await page.goto('./manifest.json');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('feldzug', 1000);
        opening.onupgradeneeded = () =>
          opening.transaction.objectStore('games').deleteIndex('latest');
        opening.onsuccess = () => resolve(opening.result.close());
      }),
  );
  const before = await inStore(page, 'getAll');
  await page.goto('./#/games');
  await expect(page.locator('.stored li')).toHaveCount(1);
  await expect(page.locator('[data-notice="damage"]')).toContainText('1 stored game');
  await expect(page.locator('[data-keeping]')).toContainText('A newer Feldzug');
  expect(await backUp(page)).toMatch(/W@e1(.*\n)*.*of a later format/);
  await chooseFile(page, GAMES(2));
  await expect(page.locator('#import-fault')).toContainText('cannot add to it');
  await page.locator('.stored .game-link').click();
  await playTurn(page, 'F@f1');
  await inPhase(page, 'campaign-ready');
  await expect(unkept(page)).toBeVisible();
  expect(await inStore(page, 'getAll')).toEqual(before);
});

test('a read that fails is no empty list and no empty backup @site', async ({ page }) => {
  await storeGame(page, {});
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('failing', 'UnknownError');
    };
  });
  await page.goto('./#/games');
  await expect(page.locator('[data-notice="damage"]')).toContainText(
    'does not let its storage be read',
  );
  await expect(page.getByText('No games yet')).toBeHidden();
  await action(page, 'backup').click();
  await expect(page.locator('[data-notice="error"]')).toContainText(
    'does not let its storage be read',
  );
});

for (const way of ['the browser', 'a script']) {
  test(`when ${way} clears the storage in mid-game, the game goes on and is stored again @site`, async ({
    page,
  }) => {
    await openGame(page);
    await playTurn(page, 'W@e1');
    await inPhase(page, 'campaign-ready');
    const [{ turns }, origin] = [await stored(page), new URL(page.url()).origin];
    const tools = await page.context().newCDPSession(page);
    if (way === 'the browser')
      await tools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    else
      await page.evaluate(() =>
        new Promise((onsuccess) =>
          Object.assign(indexedDB.deleteDatabase('feldzug'), { onsuccess }),
        ).then(() => {}),
      );
    await action(page, 'main').click();
    await expect(page.locator('[data-notice="cleared"]')).toBeVisible();
    await playTurn(page, 'W@e2');
    await inPhase(page, 'campaign-ready');
    expect((await stored(page)).turns).toEqual([...turns, 'W@e2']);
  });
}

test('a worker that dies without a word is replaced, and if all do, the page says so @site', async ({
  page,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.deaths-- > 0) this.terminate();
      else post.call(this, message);
    };
  });
  await openGame(page, { opponent: 'expert' });
  await page.evaluate('window.deaths = 1');
  await playTurn(page, 'W@e1');
  await expect.poll(() => page.evaluate('window.deaths')).toBe(0);
  await page.clock.fastForward(6000);
  await inPhase(page, 'campaign-ready');
  await page.evaluate('window.deaths = 3');
  await page.goto('./#/puzzles/easy/1');
  await expect(async () => {
    await page.evaluate('window.deaths = 3');
    await page.clock.fastForward(6000);
    await expect(page.locator('body')).toContainText('keeps stopping', { timeout: 100 });
  }).toPass();
});

test('with storage refused, a game is played, listed and exported @site', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('refused', 'SecurityError');
    };
  });
  await page.goto('./');
  await action(page, 'play').click();
  await expect(unkept(page)).toBeVisible();
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  await page.goto('./#/games');
  await share(page, 'record');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/1\. W@e1 \S/);
  await expect(page.getByRole('dialog')).toContainText('not saving your games');
});

test('a turn is shown as played only once it is stored @site', async ({ page }) => {
  await openGame(page, { opponent: 'local' });
  await inPhase(page, 'editing');
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value) {
      const linger = () => {
        if (!window.released) this.count().onsuccess = linger;
      };
      linger();
      document.body.setAttribute('data-writing', '');
      return put.call(this, value);
    };
  });
  await playTurn(page, 'W@e1');
  await expect(page.locator('body')).toHaveAttribute('data-writing');
  await expect(page.locator('.prompt')).toHaveText('Your turn is on its way …');
  await page.evaluate('window.released = true');
  await expect(page.locator('[data-to-play="right"]')).toBeVisible();
});

test('an old tab lets a newer version upgrade, and then changes nothing @site', async ({
  context,
  page,
}) => {
  await openGame(page, { opponent: 'local' }, ['W@e1']);
  await inPhase(page, 'editing');
  const newer = await context.newPage();
  await newer.goto('./manifest.json');
  await newer.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('feldzug', 1000).onsuccess = resolve;
      }),
  );
  await expect(action(page, 'update')).toBeVisible();
  await playTurn(page, 'F@f1');
  await expect(page.locator('[data-notice="error"]')).toContainText('A newer Feldzug');
  await expect(unitOn(page, 'f1')).toBeVisible();
  expect((await stored(page)).turns).toEqual(['W@e1']);
});

for (const granted of [true, false]) {
  test(`persistent storage is asked for, and a backup is offered after a game unless it is granted: ${granted} @site`, async ({
    page,
  }) => {
    await page.addInitScript((granted) => {
      let persisted = false;
      navigator.storage.persist = async () => (persisted = granted);
      navigator.storage.persisted = async () => persisted;
    }, granted);
    await openGame(page, { rounds: 1 });
    await playToEnd(page);
    await page.goto('./#/');
    if (!granted) {
      await expect(page.locator('.backup-offer')).toContainText('No backup has been made');
      await expectUsable(page);
      await backUp(page);
    }
    await page.goto('./#/games');
    await expect(page.locator('.stored li')).toHaveCount(1);
    await expect(page.locator('[data-keeping]')).toHaveText(granted ? '' : /seven days/);
    await expect(page.locator('[data-last-backup]')).toContainText(
      granted ? 'No backup' : 'Last backup',
    );
    await page.goto('./#/');
    await expect(page.locator('.backup-place')).toBeAttached();
    await expect(page.locator('.backup-offer')).toHaveCount(0);
  });
}
