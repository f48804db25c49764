// The site's games in IndexedDB: old formats, other tabs, and storage that fails.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { hurry, inPhase, openGame, playToEnd, playTurn, stored, unitOn } from './support/play.js';
import { share } from './support/share.js';
import { inStore } from './support/site.js';

test.beforeEach(({ context }) => hurry(context));

const FIXTURES = new URL('../site-fixtures/', import.meta.url);
const unkept = (page) => page.locator('[data-notice="unkept"]');

/** Runs in the page. */
const makeDatabase = ([version, finishes]) =>
  new Promise((resolve) => {
    const opening = indexedDB.open('feldzug', version);
    opening.onupgradeneeded = () => {
      const [, store] = ['games', 'finishes'].map((name) => opening.result.createObjectStore(name, { keyPath: 'id' }));
      for (const finish of finishes) store.put(finish);
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });

for (const name of readdirSync(FIXTURES)) {
  test(`the games of ${name} open whole, and can be played on @site`, async ({ page }) => {
    const { entries, finishes, expected } = JSON.parse(readFileSync(new URL(name, FIXTURES), 'utf8'));
    // A page of the site's origin that is not the game, so that the game finds the old format when it starts.
    await page.goto('./manifest.json');
    if (finishes) await page.evaluate(makeDatabase, [Number(name.match(/\d+/)), finishes]);
    for (const entry of entries) await inStore(page, 'put', entry);
    await page.goto('./#/games');
    await expect(page.locator('.stored li')).toHaveCount(entries.length);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download all' }).click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(expected.records);
    await page.goto(`./#/review/${expected.reviewed}`);
    await expect(page.locator('.turn-table .grade')).toHaveText(expected.grades);
    await expect(page.locator('.review')).toContainText(expected.help);
    if (finishes) {
      await page.goto('./#/record');
      await expect(page.locator('.results tbody tr')).toHaveText(expected.results);
    }
    await page.goto(`./#/game/${expected.running}`);
    await playToEnd(page);
  });
}

/** Runs in the page: while `window.full` is set, writes fail as they do when the quota is used up. */
function allowFilling() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value) {
    const request = put.call(this, value);
    if (window.full) request.addEventListener('success', () => this.transaction.abort());
    return request;
  };
}

test('with storage full, play goes on and says so, and is saved once there is room @site', async ({ page }) => {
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

test('an old tab lets a newer version upgrade, and then changes nothing @site', async ({ context, page }) => {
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
  test(`persistent storage is asked for, and the export warns unless it is granted: ${granted} @site`, async ({
    page,
  }) => {
    await page.addInitScript((granted) => {
      let persisted = false;
      navigator.storage.persist = async () => (persisted = granted);
      navigator.storage.persisted = async () => persisted;
    }, granted);
    await openGame(page, { rounds: 1 });
    await playToEnd(page);
    await page.goto('./#/games');
    await expect(page.locator('.stored li')).toHaveCount(1);
    await expect(page.locator('[data-keeping]')).toHaveText(granted ? '' : /seven days/);
  });
}
