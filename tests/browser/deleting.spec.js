// What may happen while a deletion can still be undone.
import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { resign } from './support/friends.js';
import { action } from './support/hands.js';
import {
  deleteLatest,
  expectDeleted,
  inPhase,
  openGame,
  stored,
  storeGame,
} from './support/play.js';

test('a deletion holds through a reload, and the result stays @both', async ({ page }) => {
  await openGame(page);
  await resign(page);
  const { id } = await stored(page);
  await inPhase(page, 'over');
  await deleteLatest(page);
  await page.reload();
  await expect(page.getByText('No games yet')).toBeVisible();
  await expectDeleted(page, id);
  await page.goto('./#/record');
  await expect(page.locator('[data-level="classic"] [data-count="lost"]')).toHaveText('1');
});

test('a deletion holds when its tab is closed, whichever screen is opened next @both', async ({
  page,
  context,
}) => {
  const id = await storeGame(page, {});
  await deleteLatest(page);
  await page.goto('about:blank');
  await page.close();
  const next = await context.newPage();
  await next.goto('./#/analysis');
  await expectDeleted(next, id);
});

test('another tab that opens does not end the time to undo', async ({ page, context }) => {
  await page.clock.install();
  const id = await storeGame(page, {});
  await page.goto('./#/games');
  await expect(action(page, 'delete')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await deleteLatest(page);
  const other = await context.newPage();
  await other.goto('./#/games');
  await expect(other.locator(`#game-${id}`)).toBeVisible();
  await action(page, 'undo-delete').press('Enter');
  await expect(page.locator(`#game-${id}`)).toBeVisible();
});

test('a game that has just been deleted is imported again, not skipped @both', async ({ page }) => {
  const buffer = Buffer.from('[Rounds "2"]\n1. W@e1 F@f1\n\n[Rounds "3"]\n1. W@e2 F@f2\n');
  const choose = () =>
    page.locator('[type="file"]').setInputFiles({ name: 'a.fzg', mimeType: 'text/plain', buffer });
  await page.goto('./#/games');
  await choose();
  await expect(page.locator('.library-status')).toHaveText('2 games imported.');
  await deleteLatest(page);
  await choose();
  await expect(page.locator('.library-status')).toContainText('1 game imported.');
  await expect(page.locator('.stored li')).toHaveCount(2);
});

test('a rematch that has just been deleted is begun anew, and an undone deletion brings Continue back @both', async ({
  page,
}) => {
  await openGame(page);
  await resign(page);
  await inPhase(page, 'over');
  const first = page.url();
  await action(page, 'main').click();
  await inPhase(page, 'editing');
  const { id } = await stored(page);
  await deleteLatest(page);
  await page.goto(first);
  await action(page, 'main').click();
  await inPhase(page, 'editing');
  await expectDeleted(page, id);
  expect((await stored(page)).id).not.toBe(id);

  await page.clock.install();
  await page.goto('./#/games');
  await page.reload();
  await expect(page.locator('.stored li')).toHaveCount(2);
  await deleteLatest(page);
  await page.goto('./#/');
  await action(page, 'undo-delete').press('Enter');
  await expect(action(page, 'continue')).toBeVisible();
});

test('"Download all" waits for a deletion that is on its way', async ({ page }) => {
  await page.clock.install();
  await storeGame(page, { rounds: 2 });
  await storeGame(page, { rounds: 3 });
  await deleteLatest(page);
  const held = new Promise((resolve) => page.route(/ask\/delete/, resolve));
  await page.clock.fastForward(60_000);
  const deletion = await held;
  await action(page, 'files').press('Enter');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download all' }).press('Enter');
  // A request that is sent later has its answer, so an export that did not wait would have had its
  // own.
  await page.evaluate(() => fetch('/healthz'));
  await deletion.continue();
  expect(readFileSync(await (await download).path(), 'utf8').match(/\[Rounds /g)).toHaveLength(1);
});

test('after a deletion its Undo has the focus', async ({ page }) => {
  await storeGame(page, {});
  await deleteLatest(page);
  await expect(action(page, 'undo-delete')).toBeFocused();
});
