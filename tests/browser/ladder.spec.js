// The first screen, and the ladder that Play follows.
import { expect, expectUsable, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { hurry, inPhase, openGame, playUnseen, stored } from './support/play.js';

test.beforeEach(({ context }) => hurry(context));

async function resign(page) {
  await inPhase(page, 'editing');
  await action(page, 'resign').click();
  await page.getByRole('dialog').locator('.primary').click();
  await inPhase(page, 'over');
}

async function expectPlay(page, rung, words) {
  await page.goto('./#/');
  await expect(action(page, 'play')).toContainText(words);
  expect(await action(page, 'play').getAttribute('data-rung')).toBe(rung);
}

async function storePreferences(page, preferences) {
  await page.goto('./');
  await page.evaluate((text) => {
    localStorage['feldzug.preferences.v1'] = text;
  }, JSON.stringify(preferences));
  await page.reload();
}

test.describe('on a German phone', () => {
  test.use({ locale: 'de-DE', viewport: { width: 393, height: 660 } });

  test('a newcomer has at most 11 controls and 60 words, all in sight @both', async ({ page }) => {
    await page.goto('./');
    await expect(action(page, 'play')).toHaveAttribute('data-rung', '5');
    await expect(page.locator('[data-place="puzzles"]')).toContainText('Einstieg');
    const controls = await page.locator('main :is(a, button, input, summary):visible').all();
    expect(controls.length).toBeLessThanOrEqual(11);
    for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
    const placeholder = await page.locator('[name="link"]').getAttribute('placeholder');
    const text = `${await page.locator('.page').innerText()} ${placeholder}`;
    expect(text.split(/\s+/).length).toBeLessThanOrEqual(60);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(660);

    await action(page, 'dismiss').click();
    await page.reload();
    await expect(action(page, 'play')).toHaveAttribute('data-rung', '5');
    await expect(page.locator('[data-place="tutorial"]')).toHaveCount(0);
  });
});

test('each loss leads a rung down, and the same rung stays one tap away @both', async ({
  page,
}) => {
  await page.goto('./');
  await action(page, 'play').click();
  await resign(page);
  await expect(page.locator('.verdict [data-face="classic"]')).toHaveAttribute(
    'data-look',
    'pleased',
  );
  await expect(action(page, 'main')).toHaveText('Next: Classic, head start +2');
  await action(page, 'main').click();
  await inPhase(page, 'editing');
  await expect(page.locator('.scoreboard [data-face]')).toHaveAttribute('data-look', 'calm');
  await resign(page);
  await expect(action(page, 'main')).toHaveText('Next: Classic, head start +5');
  await action(page, 'again').click();
  await inPhase(page, 'editing');
  await expect(page.locator('[data-score]')).toHaveText(['2', '0']);
  await expectPlay(page, '3', 'Classic, head start +5');
  await expect(page.locator('[data-place="tutorial"]')).toBeVisible();
});

test('a win earns a tick, retires the tutorial, and shows on the ladder', async ({ page }) => {
  await openGame(page, { opponent: 'novice', side: 'right' });
  await playUnseen(page);
  await expect(page.locator('[data-tick]')).toContainText('Novice is ticked off');
  await expect(page.locator('.verdict [data-face]')).toHaveAttribute('data-look', 'put-out');
  const { left, right } = (await stored(page)).board.points;
  await page.goto('./#/');
  await expect(action(page, 'play')).toContainText('Classic, head start');
  await expect(page.locator('[data-place="tutorial"]')).toHaveCount(0);
  await action(page, 'ladder').click();
  const novice = page.locator('[data-opponent="novice"]');
  await expect(novice.locator('.tick')).toBeVisible();
  await expect(novice.locator('[data-best]')).toContainText(`+${right - left}`);
  await expect(page.locator('.rung:has(.star)')).toHaveAccessibleName(/^Novice, no head start/);
  await expectUsable(page);
});

test('a stored level only says where to begin, and against the master the player is right', async ({
  page,
}) => {
  await storePreferences(page, { opponent: 'master', side: 'left' });
  await expectPlay(page, '16', 'Master, no head start');
  await action(page, 'play').click();
  await expect(page).toHaveURL(/game/);
  expect((await stored(page)).seats).toEqual(['right']);
  await resign(page);
  await expectPlay(page, '15', 'Master, head start +2');
});

test('settings by hand are kept until the player goes back, and a friend’s are not Play’s', async ({
  page,
}) => {
  await storePreferences(page, { opponent: 'adept', rows: 5 });
  await expectPlay(page, null, '8 rounds against Adept · 5 rows');
  await action(page, 'play').click();
  await resign(page);
  await expect(action(page, 'main')).toHaveText('Rematch');
  await expectPlay(page, null, '5 rows');
  await action(page, 'ladder').click();
  await action(page, 'to-ladder').click();
  await expectPlay(page, '8', 'Adept, head start +2');
  await action(page, 'friend').click();
  await page.getByText('Settings').click();
  await page.locator('[name="rows"][value="3"]').check();
  await page.reload();
  await expect(page.locator('.terms')).toContainText('3 rows');
  await expectPlay(page, '8', 'Adept, head start +2');
});

test('a week’s challenge is called by its week on Continue, and has no empty table', async ({
  page,
}) => {
  await page.goto('./#/challenge/2026-12-28');
  await expect(page.locator('.thread')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Table' })).toBeHidden();
  await action(page, 'try').click();
  await inPhase(page, 'editing');
  await page.goto('./#/');
  await expect(action(page, 'continue')).toContainText('Challenge of the week of Dec 28, 2026');
});
