// A player's progress: from the old keys, in several tabs, and when it cannot be stored.
import { readFileSync } from 'node:fs';
import { backUp, chooseFile, restored } from './support/backup.js';
import { answer } from './support/exercise.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, threadField } from './support/hands.js';
import { hurry, inPhase } from './support/play.js';

const fixture = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const STORAGE = JSON.parse(fixture('storage-fixtures/version-1-progress.json'));
const CHALLENGE = './#/g/200q0107classic50174EjytA';
const OLD_KEYS = ['puzzles', 'learning', 'challenges'].map((name) => `feldzug.${name}.v1`);

test.use({ timezoneId: 'UTC' });
test.beforeEach(async ({ context }) => {
  await hurry(context);
  await context.clock.setFixedTime(new Date('2026-12-29T12:00Z'));
});

const store = (page, keys) => page.evaluate((keys) => void Object.assign(localStorage, keys), keys);
const oldKeysLeft = (page) =>
  page.evaluate((keys) => keys.filter((key) => key in localStorage), OLD_KEYS);
const solved = (page, series) => page.locator(`[data-solved="${series}"] b`);
const notice = (page, name) => page.locator(`[data-notice="${name}"]`);

async function openWithOldKeys(page, keys = STORAGE) {
  await page.goto('./');
  await store(page, keys);
  await page.reload();
}

async function expectTheFixturesProgress(page) {
  await page.goto('./#/');
  await expect(page.locator('.streak')).toContainText('3');
  await expect(page.locator('[data-place="practice"]')).toContainText('4');
  await expect(page.locator('[data-place="tutorial"]')).toHaveCount(0);
  await page.goto('./#/puzzles/medium');
  await expect(page).toHaveURL(/medium\/11$/);
  await expect(solved(page, 'medium')).toHaveText('8');
  await page.goto('./#/tutorial');
  await expect(page).toHaveURL(/tutorial\/4$/);
  await page.goto(CHALLENGE);
  await expect(page.locator('.standings tbody tr')).toHaveCount(4);
}

async function solveFirstLesson(page) {
  await page.goto('./#/tutorial/1');
  await answer(page, 'W@e2', 'solved');
}

async function expectNextLesson(page, number) {
  await page.goto('./#/tutorial');
  await expect(page).toHaveURL(new RegExp(`tutorial/${number}$`));
}

test('the storage of the last release arrives whole, and so does what an old tab adds @both', async ({
  page,
}) => {
  await openWithOldKeys(page);
  await expectTheFixturesProgress(page);
  await expect(page.locator('.standings tbody bdi')).toHaveText(['Zoë', 'Ada', 'Mia', 'Ben']);
  expect(await oldKeysLeft(page)).toEqual([]);
  expect(await page.evaluate(() => localStorage['feldzug.rooms.v1'])).toBe(
    STORAGE['feldzug.rooms.v1'],
  );

  await store(page, STORAGE);
  await expectTheFixturesProgress(page);
  await store(page, { 'feldzug.puzzles.v1': '{"medium.11":"solved","medium.solved":1}' });
  await page.goto('./#/puzzles/medium');
  await expect(solved(page, 'medium')).toHaveText('9');
});

test('one button erases the progress, and a backup of either version brings it back @both', async ({
  page,
}) => {
  await page.goto('./#/games/files');
  await chooseFile(page, fixture('backup-fixtures/version-1-progress.jsonl'));
  await expect(restored(page)).toContainText('your progress');
  await expectTheFixturesProgress(page);

  await page.goto('./#/games/files');
  const file = await backUp(page);
  await expect(action(page, 'erase-progress')).toBeVisible();
  await expectUsable(page);
  await action(page, 'erase-progress').press('Enter');
  await page.getByRole('dialog').locator('.primary').press('Enter');
  await expect(notice(page, 'erased')).toBeVisible();
  await expectNextLesson(page, 1);

  await page.goto('./#/games/files');
  await chooseFile(page, file);
  await expect(restored(page)).toHaveText('Restored: your progress.');
  await expectTheFixturesProgress(page);
});

test('two tabs that write at the same moment lose nothing @both', async ({ page, context }) => {
  const links = Object.keys(JSON.parse(STORAGE['feldzug.challenges.v1']))
    .filter((key) => key.startsWith('entry.'))
    .map((key) => key.replace('entry.', '#/g/'));
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(CHALLENGE);
    await (await threadField(tab)).fill(links.slice(2 * index, 2 * index + 2).join('\n'));
  }
  await Promise.all(tabs.map((tab) => action(tab, 'add-entries').press('Enter')));
  for (const tab of tabs) await expect(tab.locator('[name="thread"]')).toHaveValue('');
  await page.reload();
  await expect(page.locator('.standings tbody tr')).toHaveCount(4);
});

test('what a server cannot store is told and tried again, and old keys stay until then', async ({
  page,
}) => {
  const full = { status: 507, json: { error: 'storage', message: 'the disk is full' } };
  await page.route(/ask\/(noteLesson|convertOldKey)/, (route) => route.fulfill(full));
  await openWithOldKeys(page, { 'feldzug.learning.v1': '{"lesson.queues":true}' });
  await solveFirstLesson(page);
  await expect(notice(page, 'unnoted')).toContainText('not saved yet');
  expect(await oldKeysLeft(page)).toEqual(['feldzug.learning.v1']);

  await page.unrouteAll();
  await expect(notice(page, 'unnoted')).toHaveCount(0);
  await expectNextLesson(page, 3);
  expect(await oldKeysLeft(page)).toEqual([]);
});

test('what the browser cannot store counts at once, and is stored later @site', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      if (sessionStorage.full) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await page.goto('./');
  await page.evaluate(() => sessionStorage.setItem('full', 'yes'));
  await store(page, { 'feldzug.learning.v1': '{"lesson.queues":true}' });
  await solveFirstLesson(page);
  await expect(notice(page, 'unkept')).toBeVisible();
  await expectNextLesson(page, 3);
  expect(await oldKeysLeft(page)).toEqual(['feldzug.learning.v1']);

  await page.evaluate(() => sessionStorage.removeItem('full'));
  await expect(notice(page, 'unkept')).toHaveCount(0);
  await page.reload();
  await expectNextLesson(page, 3);
});

test('an old key that changes while it is converted stays, and is converted again', async ({
  page,
}) => {
  const change = async (route) => {
    await store(page, { 'feldzug.learning.v1': '{"lesson.triangle":true,"lesson.queues":true}' });
    await route.continue();
  };
  await page.goto('./#/designer');
  await page.route(/convertOldKey/, change, { times: 1 });
  await store(page, { 'feldzug.learning.v1': '{"lesson.triangle":true}' });
  await expectNextLesson(page, 2);
  await expectNextLesson(page, 3);
});

test('past the limit a write is refused once, and play goes on', async ({ page }) => {
  const refusal = { status: 409, json: { error: 'too_many_facts', message: 'too many' } };
  await page.route(/ask\/note/, (route) => route.fulfill(refusal));
  await solveFirstLesson(page);
  await expect(notice(page, 'too-many-facts')).toContainText('100,000');
  await notice(page, 'too-many-facts').getByRole('button').press('Enter');
  await page.goto('./#/puzzles/easy');
  await inPhase(page, 'editing');
  await action(page, 'skip').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puzzle 2 · Easy');
  await expect(notice(page, 'too-many-facts')).toHaveCount(0);
});

test('an exercise that cannot be read and an odd variant block nothing', async ({ page }) => {
  const odd = { 'exercise.0': { position: 'nonsense', turn: 'W@e1', day: '2026-01-01' } };
  const learning = JSON.stringify({ ...odd, ...JSON.parse(STORAGE['feldzug.learning.v1']) });
  await openWithOldKeys(page, { 'feldzug.learning.v1': learning });
  await page.goto('./#/practice');
  await expect(action(page, 'solution')).toBeVisible();
  await page.goto('./#/games/files');
  await expect(page.locator('.progress-card')).toContainText('1 note of it cannot be read');

  for (const code of [{ toString: 1 }, 'x'.repeat(20_000), '\ud800']) {
    await store(page, { 'feldzug.workshop.v1': JSON.stringify({ code }) });
    await page.goto('./#/games/files');
    await page.goto('./#/workshop');
    await expect(page.locator('[name="rating-0"]')).toHaveValue('100');
  }
});
