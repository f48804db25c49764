// The designer's pages, and the head start.
import { readFileSync } from 'node:fs';
import { PHONE } from './support/browser.js';
import { expect, expectUsable } from './support/fixtures.js';
import { shownLink, test } from './support/friends.js';
import { action, cell } from './support/hands.js';
import {
  deleteLatest,
  expectDeleted,
  hurry,
  inPhase,
  openGame,
  playToEnd,
  playUnseen,
  stored,
} from './support/play.js';
import { choose, share } from './support/share.js';

test.beforeEach(({ context }) => hurry(context));

const POSITION = '...W:..../....:...F/....:..../....:.... 2/8 r 0:0 -:- right-first';
const rating = (page, index) => page.locator(`[name="rating-${index}"]`);
const ratingOn = (page, name) => cell(page, name).locator('[class*="mark-rating"]');
const load = (page, text) =>
  page
    .locator('[type="file"]')
    .setInputFiles({ name: 'ratings.toml', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('one link leads to his rules, the workshop and the guide, also on a German phone', async ({
  newcomer,
}) => {
  for (const [options, words] of [
    [{}, 'Original rules'],
    [{ ...PHONE, locale: 'de-DE' }, 'Originalregeln'],
  ]) {
    const page = await newcomer(options);
    await page.goto('./');
    await action(page, 'designer').click();
    await expect(page.locator('[data-answer]')).toHaveCount(5);
    await expectUsable(page);
    await page.locator('.tabs [href="#/rules"]').click();
    await expect(page.locator('.manual > p').first()).toContainText(/Matt.*Rätsel \+ Denksport/);
    await expect(page.locator('.manual')).toContainText(words);
    await expectUsable(page);
    for (const [place, part] of [
      ['workshop', '.ratings-form'],
      ['original', '.medals'],
    ]) {
      await page.locator(`.tabs [href="#/${place}"]`).click();
      await expect(page.locator(part)).toBeVisible();
      await expectUsable(page);
    }
  }
});

test('the verdict fits two screens, is copied whole, and each kind of figure is found again', async ({
  newcomer,
}) => {
  const page = await newcomer({ locale: 'de-DE', viewport: { width: 393, height: 660 } });
  await page.goto('./#/designer');
  await expect(page.locator('[data-habit]')).toHaveCount(3);
  await action(page, 'copy').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
    2 * 660,
  );
  await action(page, 'copy').click();
  await expect(page.getByText('Kopiert.')).toBeVisible();
  const posted = await page.locator('textarea').inputValue();
  for (const figure of await page.locator('.figure').allTextContents())
    expect(posted).toContain(figure);

  const share = async (found) =>
    Math.round(Number((await found.textContent()).match(/(\d+,\d)\s%/)[1].replace(',', '.')));
  const line = page.locator('[data-answer="better"] .figure').first();
  const promised = Number.parseInt(await line.textContent(), 10);
  await line.click();
  await expect(page.locator('[data-finding="stronger"]')).toBeVisible({ timeout: 120_000 });
  expect(await share(page.locator('[data-finding] + p'))).toBe(promised);
  await expect(rating(page, 16)).toHaveValue('-50');

  await page.goto('./#/');
  await page.locator('[name="link"]').fill(posted.replaceAll('\n', ' '));
  await action(page, 'open-link').click();
  const hidden = page.locator('[data-order="hidden"] .figure');
  const wins = Number.parseInt(await hidden.textContent(), 10);
  await hidden.click();
  await expect(page.locator('[data-games="1000"]')).toBeVisible({ timeout: 120_000 });
  expect(await share(page.locator('[data-wins="left"] b'))).toBe(wins);
});

test('a preset counts the enemies that get through, on the board, and a wrong number is told in German', async ({
  newcomer,
}) => {
  const page = await newcomer({ locale: 'de-DE' });
  await page.goto(`./#/workshop//${POSITION.replaceAll(' ', '_')}`);
  await page.locator('[data-preset="oneLine"]').click();
  await expect(ratingOn(page, 'e1')).toHaveText('−50');
  await expect(page.locator('.prompt')).toContainText('zusammen 50.');
  await rating(page, 16).fill('5000');
  await expect(page.locator('.ratings-form + .fault')).toContainText('„Gegner, der durchkommt“');
});

test('its thinking is drawn on the cells, and follows an edit at once', async ({ page }) => {
  await page.goto(`./#/analysis/${POSITION.replaceAll(' ', '_')}`);
  await action(page, 'to-workshop').click();
  await expect(ratingOn(page, 'i2')).toHaveText('100');
  await action(page, 'forward').click();
  await expect(page.locator('.prompt')).toContainText(
    'Best of 15 options: i2 moved to f2 (100 → 100).',
  );
  await expect(page.locator('[class*="mark-rating"]')).toHaveCount(15);
  await expect(ratingOn(page, 'f1')).toHaveText('45');
  await expect(ratingOn(page, 'f2')).toHaveClass(/rating-best/);
  await rating(page, 9).fill('500');
  await expect(ratingOn(page, 'f1')).toHaveText('495');
  await expect(ratingOn(page, 'f1')).toHaveClass(/rating-best/);
  await expect(page.locator('.chosen-turn')).toContainText(
    /It plays: i2 moved to f1.*With Matt’s ratings: i2 moved to f2/,
  );
  await rating(page, 9).fill('5000');
  await expect(page.locator('.ratings-form + .fault')).toContainText('Disadvantaged, always');
  await expect(rating(page, 9)).toHaveAttribute('aria-invalid', 'true');
  for (const name of ['trial', 'play-variant']) await expect(action(page, name)).toBeDisabled();
  await action(page, 'reset').click();
  await expect(rating(page, 9)).toHaveValue('50');
  await expect(action(page, 'trial')).toBeEnabled();
  await page.locator('[name="pass"]').check();
  await expect(page.locator('.prompt')).toContainText('So it passes.');
  for (const _ of [1, 2]) await action(page, 'forward').click();
  await expect(page.locator('.mark-rating-best')).toHaveText('205');
  await choose(page, 'options', 'W');
  await expect(ratingOn(page, 'f1')).toHaveText('170');
});

test('a variant is loaded, saved, linked, matched and played against', async ({
  page,
  newcomer,
}) => {
  await page.goto('./#/workshop');
  await load(page, 'evn = [1, 2, 3]');
  await expect(page.getByText(/unknown name.*evn = /)).toBeVisible();
  await load(page, 'advantage = [-100, 0, 0]');
  await expect(rating(page, 0)).toHaveValue('-100');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    action(page, 'save').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /^advantage = \[-100, 0, 0\]\nextra_tie = \[70, 30, 20\]/,
  );
  await action(page, 'trial').click();
  await expect(page.locator('[data-finding="weaker"]')).toBeVisible({ timeout: 120_000 });
  await expectUsable(page);

  await action(page, 'link').click();
  const other = await newcomer();
  await other.goto(`${await shownLink(page.getByRole('dialog'))}).`);
  await expect(rating(other, 0)).toHaveValue('-100');
  await other.evaluate(() =>
    localStorage.setItem('feldzug.preferences.v1', '{"rounds": 2, "speed": "fast"}'),
  );
  await action(other, 'play-variant').click();
  await inPhase(other, 'editing');
  expect((await stored(other)).board.rounds).toBe(8);
  await playUnseen(other);
  await expect(other.locator('.scoreboard')).toContainText('Variant');
  await action(other, 'review').click();
  await expect(action(other, 'to-variant')).toHaveAttribute('href', /workshop\/-100_0_0_70/);
  await expect((await share(other, 'record')).locator('textarea')).toHaveValue(
    /\[Ratings "-100_0_0_70_/,
  );
  await other.goto('./#/record');
  await expect(other.locator('[data-level="variants"] td')).toHaveText(['1', '0', '0', '0']);
  await expect(other.locator('[data-level="classic"] td')).toHaveText(['0', '0', '0', '0']);
});

test('the Original rules keep a best margin that outlasts the game, and name the next medal', async ({
  page,
}) => {
  await page.goto('./#/original');
  await action(page, 'original').click();
  await inPhase(page, 'editing');
  await playUnseen(page);
  const { id, board } = await stored(page);
  const { left, right } = board.points;
  const next = right - left > 15 ? 'Bronze: lose by 15 or less' : 'Silver: lose by 6 or less';
  await expect(page.locator('.medals p')).toContainText(`is −${right - left}. Next is ${next}.`);
  await expectUsable(page);
  await deleteLatest(page);
  await page.reload();
  await expectDeleted(page, id);
  await page.goto('./#/record');
  await expect(page.locator('[data-level="original"] td')).toHaveText(['0', '0', '1', '0']);
  await expect(page.locator('.medals p')).toContainText(`−${right - left}`);
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('button', { name: 'Deutsch' }).click();
  await expect(page.locator('.results h2')).toHaveText('Deine Bilanz');
  expect(
    await page.locator('.results').evaluate((card) => card.scrollWidth - card.clientWidth),
  ).toBe(0);
});

test('a head start is set, named on the button, and on the scoreboard', async ({ page }) => {
  await page.goto('./#/ladder');
  await page.locator('.settings > summary').click();
  await page.locator('[name="headStartPreset"][value="5"]').check();
  await expect(action(page, 'play')).toContainText('Left starts with 5 points');
  await page.locator('[name="headStart"]').fill('30');
  await page.locator('[name="favoured"][value="right"]').check();
  await expect(page.locator('[name="headStartPreset"]:checked')).toHaveCount(0);
  await expect(action(page, 'play')).toContainText('Right starts with 30 points');
  await expect(page.locator('.fairness')).toContainText('Your head start was not measured.');
  await action(page, 'play').click();
  await inPhase(page, 'editing');
  expect((await stored(page)).board.points).toEqual({ left: 0, right: 30 });
  await expect(page.locator('.scoreboard')).toContainText('30');
  await openGame(page, { rounds: 1, headStart: 10 });
  await playToEnd(page);
  await expect(page.locator('.verdict .assisted')).toHaveText('Head start: You +10');
});
