// What a released version has left in the browser's local storage still means the same.
import { readFileSync } from 'node:fs';
import { expect } from './support/fixtures.js';
import { invite, seatTwo, shownLink, test } from './support/friends.js';
import { action } from './support/hands.js';
import { expectDeleted, inPhase, playTurn, storeGame } from './support/play.js';
import { share } from './support/share.js';

const FIXTURE = readFileSync(
  new URL('../storage-fixtures/version-1.json', import.meta.url),
  'utf8',
);

/** `GAME` and `DELETED` in the fixture stand for the ids of games. */
async function restore(page, { game = 'none', deleted = 'none' } = {}) {
  const items = JSON.parse(FIXTURE.replace('GAME', game).replace('DELETED', deleted));
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
  await page.reload();
}

test('the settings, puzzles, variant and public address of version 1 hold', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2026-12-25T12:00'));
  await page.goto('./');
  await restore(page);
  await expect(action(page, 'play')).toContainText(
    /5 rounds against Expert.*Right starts with 7 points/,
  );

  const title = page.getByRole('heading', { level: 1 });
  await page.goto('./#/puzzles/daily/2026-12-22');
  await expect(title).toContainText(/December.*solved/);
  for (const [shelf, count] of Object.entries({ daily: '3', streak: '2', easy: '1' })) {
    await expect(page.locator(`[data-solved="${shelf}"] b`)).toHaveText(count);
  }
  await page.goto('./#/puzzles/easy');
  await expect(title).toHaveText('Puzzle 4 · Easy');
  for (const text of ['Puzzle 3 · Easy', 'Puzzle 2 · Easy', /Puzzle 1 .*solved/]) {
    await action(page, 'earlier').press('Enter');
    await expect(title).toHaveText(text);
  }

  await page.goto('./#/workshop');
  await expect(page.locator('[name="rating-0"]')).toHaveValue('-100');
  await expect(page.locator('[name="rating-9"]')).toHaveValue('500');
  await expect(page.locator('[name="pass"]')).toBeChecked();

  await storeGame(page, { opponent: 'local' }, ['F@d2']);
  await page.goto('./#/games/files');
  expect(await shownLink(await share(page))).toMatch(
    /^https:\/\/spiele\.example\/feldzug\/#\/g\/\w+$/,
  );
});

test('a deletion that version 1 has begun is ended, and only that one', async ({ page }) => {
  await page.goto('./#/games/files');
  const [deleted, other] = [await storeGame(page, {}), await storeGame(page, {})];
  await restore(page, { deleted });
  await expectDeleted(page, deleted);
  await expect(page.locator('.stored .game-link')).toHaveId(`game-${other}`);
  await expect.poll(() => page.evaluate(() => localStorage['feldzug.deleting.v1'])).toBe('{}');
});

test('the name of version 1 is offered, and an answer that was told is not told again', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer);
  await playTurn(ada, 'W@e1');
  await inPhase(ben, 'editing');
  await action(ada, 'take-back').click();
  await action(ben, 'decline').click();
  await expect(action(ada, 'read')).toBeVisible();
  await restore(ada, { game: ada.url().split('/').at(-1) });
  await inPhase(ada, 'waiting');
  await expect(ada.locator('.offer')).toBeEmpty();

  await ada.goto(await invite(ben));
  await expect(ada.locator('[name="name"]')).toHaveValue('Zoë');
});
